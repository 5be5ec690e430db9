-- The imports that brought task ?1 or one of its responses.
SELECT id FROM batch
    WHERE id > 0 AND id IN (SELECT batch FROM task WHERE id = ?1 UNION SELECT batch FROM response WHERE task = ?1)
