-- A condition on a job's item: its subject is not known to be a design, or to lie in a task that has no erasure.
NOT EXISTS (SELECT 1 FROM design WHERE id = subject)
AND coalesce(
    coalesce((SELECT id FROM task WHERE id = subject), (SELECT task FROM response WHERE id = subject),
        (SELECT task FROM rubric WHERE id = subject)) NOT IN (SELECT task FROM erasure), FALSE) IS FALSE
