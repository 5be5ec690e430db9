-- A clause on raters: those who have given a verdict, a rating or a finding.
WHERE id IN (SELECT rater FROM verdict WHERE NOT deleted AND batch NOT IN hidden_batch
    UNION SELECT rater FROM rating WHERE NOT deleted AND batch NOT IN hidden_batch
    UNION SELECT rater FROM finding WHERE NOT deleted AND batch NOT IN hidden_batch)
ORDER BY name, id
