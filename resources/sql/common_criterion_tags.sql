-- The ? commonest tags on criteria that no model wrote, and that may be sent to one.
SELECT value
    FROM (SELECT tags, count(*) AS uses FROM live_criterion
        WHERE rubric IN (SELECT r.id FROM rubric r JOIN rater a ON a.id = r.author LEFT JOIN task t ON t.id = r.task
            WHERE a.kind <> 'model' AND t.never_send IS NOT 1)
        GROUP BY tags) c, json_each(c.tags)
    GROUP BY value ORDER BY sum(uses) DESC, value LIMIT ?
