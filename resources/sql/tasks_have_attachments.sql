-- Whether one of the tasks in the list ?, or one of their responses, has a picture or a file.
SELECT 1 FROM live_task t WHERE id IN (SELECT value FROM json_each(?))
    AND (images <> '[]' OR EXISTS (SELECT 1 FROM live_response WHERE task = t.id AND files <> '[]'))
    LIMIT 1
