-- Each question of Verify, with the reviewer's decision, once for each rater who has answered it.
SELECT p.id, p.design, p.label, p.operator, p.severity, u.answer, f.rater, r.kind, f.answer, f.answer_at_reveal
    FROM live_perturbation p
    LEFT JOIN ruling u ON u.design = p.design AND u.label = p.label AND NOT u.deleted
    LEFT JOIN finding f ON f.design = p.design AND f.label = p.label AND NOT f.deleted AND f.batch NOT IN hidden_batch
    LEFT JOIN rater r ON r.id = f.rater
    ORDER BY p.id
