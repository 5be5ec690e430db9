-- Fills `lent` with the rows that go into the assignment of the person in `borrower`, and `stand_in` with what
-- replaces the fields that only some rows withhold. Tombstones go along, so that an update can delete.
INSERT INTO lent SELECT 'assignment', id FROM assignment WHERE rater IN borrower;
INSERT INTO lent SELECT 'label', id FROM label WHERE batch NOT IN hidden_batch
    OR id IN (SELECT label FROM assignment WHERE rater IN borrower);

INSERT INTO lent SELECT 'task', id FROM live_task
    WHERE id IN (SELECT subject FROM live_assignment WHERE rater IN borrower);
INSERT INTO lent SELECT 'response', id FROM response
    WHERE task IN (SELECT id FROM lent WHERE entity = 'task') AND batch NOT IN pending_batch;

-- Someone who writes a rubric sees nobody else's.
INSERT INTO lent SELECT 'rubric', id FROM rubric
    WHERE task IN (SELECT id FROM lent WHERE entity = 'task') AND batch NOT IN pending_batch AND (author IN borrower
    OR task IN (SELECT subject FROM live_assignment WHERE rater IN borrower AND work = 'grade'));
INSERT INTO lent SELECT 'rubric', id FROM rubric r WHERE task IS NULL AND batch NOT IN pending_batch
    AND (author IN borrower OR EXISTS (SELECT 1 FROM live_assignment a JOIN task t ON t.id = a.subject
        WHERE a.rater IN borrower AND a.work = 'grade'
        AND (r.scope = '' OR r.scope IN (SELECT value FROM json_each(t.tags)))));
INSERT INTO lent SELECT 'criterion', id FROM criterion WHERE rubric IN (SELECT id FROM lent WHERE entity = 'rubric');

INSERT INTO lent SELECT 'own rubric', id FROM rubric
    WHERE id IN (SELECT id FROM lent WHERE entity = 'rubric') AND author IN borrower;
INSERT INTO lent SELECT 'revision', id FROM revision WHERE rubric IN (SELECT id FROM lent WHERE entity = 'own rubric');
INSERT INTO lent SELECT 'approval', id FROM approval WHERE rubric IN (SELECT id FROM lent WHERE entity = 'own rubric');
INSERT INTO lent SELECT 'comment', id FROM comment WHERE rubric IN (SELECT id FROM lent WHERE entity = 'own rubric');

INSERT INTO lent SELECT 'verdict', id FROM verdict v
    WHERE response IN (SELECT id FROM lent WHERE entity = 'response') AND +rater IN borrower
    AND batch NOT IN hidden_batch AND EXISTS (SELECT 1 FROM lent WHERE entity = 'criterion' AND id = v.criterion);
INSERT INTO lent SELECT 'rating', id FROM rating
    WHERE response IN (SELECT id FROM lent WHERE entity = 'response') AND rater IN borrower
    AND batch NOT IN hidden_batch;
INSERT INTO lent SELECT 'equivalence', id FROM equivalence;

INSERT INTO lent SELECT 'design', id FROM live_design
    WHERE id IN (SELECT subject FROM live_assignment WHERE rater IN borrower);
INSERT INTO lent SELECT 'finding', id FROM finding
    WHERE design IN (SELECT id FROM lent WHERE entity = 'design') AND rater IN borrower
    AND batch NOT IN hidden_batch AND label IN (SELECT id FROM lent WHERE entity = 'label');
INSERT INTO lent SELECT 'box', id FROM box
    WHERE finding IN (SELECT id FROM lent WHERE entity = 'finding') AND batch NOT IN hidden_batch;

INSERT INTO lent SELECT 'rater', id FROM (SELECT id FROM rater WHERE id IN borrower OR combined_into IN borrower
    UNION SELECT author FROM rubric WHERE id IN (SELECT id FROM lent WHERE entity = 'rubric')
    UNION SELECT author FROM revision WHERE id IN (SELECT id FROM lent WHERE entity = 'revision')
    UNION SELECT author FROM comment WHERE id IN (SELECT id FROM lent WHERE entity = 'comment')
    UNION SELECT rater FROM approval WHERE id IN (SELECT id FROM lent WHERE entity = 'approval'));

-- A model that wrote a rubric may also be the source of a response.
INSERT INTO stand_in SELECT id, 'name', printf('#%04x', id % 65536) FROM rater
    WHERE id IN (SELECT id FROM lent WHERE entity = 'rater') AND kind <> 'person';
INSERT INTO stand_in SELECT id, 'name', '' FROM rubric WHERE id IN (SELECT id FROM lent WHERE entity = 'rubric')
    AND author NOT IN (SELECT id FROM rater WHERE kind = 'person');
-- An id that a table gave may hold the name of a source.
INSERT INTO stand_in SELECT l.id, value, '' FROM lent l, json_each('["reference", "external_id"]') WHERE entity = 'task'
    AND l.id NOT IN (SELECT subject FROM live_assignment WHERE rater IN borrower AND work = 'author');

-- An import that was taken back travels as tombstones, and a tombstone without its words.
INSERT INTO stand_in SELECT id, 'deleted', 1 FROM response
    WHERE id IN (SELECT id FROM lent WHERE entity = 'response') AND batch IN hidden_batch;
INSERT INTO stand_in SELECT id, 'deleted', 1 FROM rubric
    WHERE id IN (SELECT id FROM lent WHERE entity = 'rubric') AND batch IN hidden_batch;
INSERT INTO stand_in SELECT r.id, key, value FROM response r CROSS JOIN json_each('{"text": "", "files": "[]"}')
    WHERE r.id IN (SELECT id FROM lent WHERE entity = 'response') AND (deleted OR batch IN hidden_batch);
INSERT INTO stand_in SELECT c.id, key, value FROM criterion c CROSS JOIN json_each(
    '{"title": "", "text": "", "guidance": "", "pass_example": "", "fail_example": "", "levels": "[]"}')
    WHERE c.id IN (SELECT id FROM lent WHERE entity = 'criterion')
    AND rubric NOT IN (SELECT id FROM lent WHERE entity = 'own rubric')
    AND NOT EXISTS (SELECT 1 FROM live_criterion WHERE id = c.id);
-- A name would tell a perturbed copy from a control.
INSERT INTO stand_in SELECT id, 'name', printf('%06x', id % 16777216) FROM design
    WHERE id IN (SELECT id FROM lent WHERE entity = 'design')
    AND (source IS NOT NULL OR id IN (SELECT subject FROM live_assignment WHERE rater IN borrower AND work = 'verify'));
