-- The rubrics that may have been edited since their last revision. Changes that a merge brought are logged row by row,
-- and not in the order that they were made, so for those the time of the edit tells.
SELECT r.id FROM live_rubric r WHERE (batch = 0 OR r.id IN (SELECT rubric FROM live_revision)) AND (
    SELECT edited.sequence > coalesce(revised.sequence, 0) OR edited.created >= revised.created
    FROM (SELECT max(sequence) AS sequence, max(e.created) AS created FROM change JOIN edit e ON e.id = edit
            WHERE row IN (SELECT r.id UNION SELECT id FROM criterion WHERE rubric = r.id)) edited,
        (SELECT max(sequence) AS sequence, max(e.created) AS created FROM change JOIN edit e ON e.id = edit
            WHERE row IN (SELECT id FROM live_revision WHERE rubric = r.id)) revised)
