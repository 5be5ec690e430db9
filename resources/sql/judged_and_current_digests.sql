-- For each verdict in the list ?: the digests of what was judged, those of the same rows now, and whether one is gone.
SELECT v.task_digest, v.response_digest, v.criterion_digest, t.digest, r.digest, c.digest,
        NOT EXISTS (SELECT 1 FROM live_verdict WHERE id = v.id)
    FROM verdict v
    CROSS JOIN response r ON r.id = v.response
    CROSS JOIN task t ON t.id = r.task
    CROSS JOIN criterion c ON c.id = v.criterion
    WHERE v.id IN (SELECT value FROM json_each(?))
