-- The first ?3 of the tasks in the list ?1 that lie in one of the scopes in the list ?2.
SELECT t.id FROM json_each(?1) s CROSS JOIN task t ON t.id = s.value
    WHERE EXISTS (SELECT 1 FROM json_each(?2) WHERE value = '' OR value IN (SELECT value FROM json_each(t.tags)))
    LIMIT ?3
