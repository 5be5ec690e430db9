-- Whether an assignment holds an erasure of its own that would take one of the lead's tasks away. Only the lead may.
SELECT 1 FROM erasure e JOIN task t ON t.id = e.task WHERE e.batch >= 0 AND e.phrases = '[]' AND t.batch < 0 LIMIT 1
