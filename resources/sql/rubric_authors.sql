-- A clause on raters: people by how many rubrics they wrote, then models by age, then those who only merged others'.
JOIN (SELECT author, count(*) AS written, min(created) AS since, min(extra ->> 'merged-from' IS NOT NULL) AS only_merged
        FROM live_rubric GROUP BY author)
    ON author = id
ORDER BY only_merged, kind = 'model', iif(kind = 'model', since, -written), since
