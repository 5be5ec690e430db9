-- Of the tasks in the list ?1, which run from task ?4 to task ?5: those with the words ?2 in their prompt or criteria.
-- ?3 is the words as JSON has them, for a quick look at a conversation before it is unpacked.
SELECT id FROM task t
    WHERE created BETWEEN (SELECT created FROM task WHERE id = ?4) AND (SELECT created FROM task WHERE id = ?5)
    AND (holds(title, ?2) OR holds(external_id, ?2) OR (holds(conversation, ?3)
        AND EXISTS (SELECT 1 FROM json_each(t.conversation) m WHERE holds(m.value ->> 'content', ?2))))
UNION ALL
SELECT r.task FROM json_each(?1) s CROSS JOIN rubric r ON r.task = s.value
    WHERE EXISTS (SELECT 1 FROM criterion c
        WHERE c.rubric = r.id AND (holds(c.text, ?2) OR (c.title <> '' AND holds(c.title, ?2))) AND NOT c.deleted)
    AND NOT r.deleted AND r.batch NOT IN hidden_batch
