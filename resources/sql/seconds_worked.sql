-- For each person, the sum of the gaps between their edits, leaving out those of over five minutes.
SELECT coalesce(r.combined_into, r.id), sum(gap) / 1e6
    FROM (SELECT author, created - lag(created) OVER (PARTITION BY author ORDER BY created) AS gap FROM edit)
    JOIN rater r ON r.id = author
    WHERE gap <= 300000000
    GROUP BY 1
