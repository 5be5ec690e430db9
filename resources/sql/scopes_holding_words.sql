-- The scopes of the shared rubrics that have the words ?1 in a criterion.
SELECT DISTINCT scope FROM live_rubric r WHERE task IS NULL
    AND EXISTS (SELECT 1 FROM criterion WHERE rubric = r.id AND NOT deleted AND (holds(text, ?1) OR holds(title, ?1)))
