-- A clause on rubrics. Each line takes two arguments, of which the first switches it off: a tag, tasks, authors, and an
-- author's name.
WHERE (task IS NULL OR (
        task IN (SELECT id FROM task t WHERE NOT archived
            AND (? = '' OR EXISTS (SELECT 1 FROM json_each(t.tags) WHERE value = ?)))
        AND (? OR task IN (SELECT value FROM json_each(?)))))
    AND (? OR author IN (SELECT value FROM json_each(?)))
    AND (? = '' OR author IN (SELECT id FROM live_rater WHERE name = ?))
ORDER BY created
