-- The tasks that have a rubric of their own, and a second one or a shared one.
SELECT t.id FROM live_task t JOIN live_rubric r ON r.task = t.id WHERE NOT t.archived
    GROUP BY t.id
    HAVING count(*) > 1 OR EXISTS
        (SELECT 1 FROM live_rubric WHERE task IS NULL AND (scope = '' OR scope IN (SELECT value FROM json_each(t.tags))))
    ORDER BY t.created
