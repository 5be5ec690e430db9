-- Every entity table starts with the same three columns:
--   id       unique across all copies of all projects
--   batch    the import that added the row, or 0; negative for a row that was lent to an assignment
--   deleted  a tombstone; rows are never removed by an edit
-- Lists and nested values are JSON. Short columns come first, so that a scan need not read past the long texts.

CREATE TABLE batch (
    id INTEGER PRIMARY KEY, batch INTEGER NOT NULL, deleted INTEGER NOT NULL,
    pending INTEGER NOT NULL, created INTEGER NOT NULL, rows INTEGER NOT NULL, name TEXT NOT NULL
) STRICT;

CREATE TABLE setting (
    id INTEGER PRIMARY KEY, batch INTEGER NOT NULL, deleted INTEGER NOT NULL,
    key TEXT NOT NULL, value TEXT NOT NULL
) STRICT;

CREATE TABLE rater (
    id INTEGER PRIMARY KEY, batch INTEGER NOT NULL, deleted INTEGER NOT NULL,
    combined_into INTEGER, kind TEXT NOT NULL, name TEXT NOT NULL, details TEXT NOT NULL
) STRICT;

CREATE TABLE task (
    id INTEGER PRIMARY KEY, batch INTEGER NOT NULL, deleted INTEGER NOT NULL,
    digest INTEGER NOT NULL, archived INTEGER NOT NULL, never_send INTEGER NOT NULL, created INTEGER NOT NULL,
    external_id TEXT NOT NULL,
    tags TEXT NOT NULL, title TEXT NOT NULL, images TEXT NOT NULL, conversation TEXT NOT NULL,
    reference TEXT NOT NULL, extra TEXT NOT NULL
) STRICT;
CREATE INDEX task_order ON task (created, deleted, batch, archived, never_send, tags, digest);
-- A search reads this, and so passes over the references and kept fields, which are most of a task.
CREATE INDEX task_words ON task (created, external_id, title, conversation);
CREATE INDEX task_external_id ON task (external_id);

CREATE TABLE response (
    id INTEGER PRIMARY KEY, batch INTEGER NOT NULL, deleted INTEGER NOT NULL,
    task INTEGER NOT NULL REFERENCES task, digest INTEGER NOT NULL, length INTEGER NOT NULL,
    archived INTEGER NOT NULL, created INTEGER NOT NULL, source TEXT NOT NULL, tags TEXT NOT NULL,
    files TEXT NOT NULL, text TEXT NOT NULL, extra TEXT NOT NULL
) STRICT;
CREATE INDEX response_task ON response (task);

CREATE TABLE rubric (
    id INTEGER PRIMARY KEY, batch INTEGER NOT NULL, deleted INTEGER NOT NULL,
    task INTEGER REFERENCES task, author INTEGER NOT NULL REFERENCES rater, created INTEGER NOT NULL,
    rule TEXT NOT NULL, scope TEXT NOT NULL, name TEXT NOT NULL, category_weights TEXT NOT NULL, extra TEXT NOT NULL
) STRICT;
CREATE INDEX rubric_task ON rubric (task);

CREATE TABLE criterion (
    id INTEGER PRIMARY KEY, batch INTEGER NOT NULL, deleted INTEGER NOT NULL,
    rubric INTEGER NOT NULL REFERENCES rubric, parent INTEGER REFERENCES criterion, digest INTEGER NOT NULL,
    origin INTEGER, position TEXT NOT NULL, weight REAL NOT NULL, category TEXT NOT NULL, tags TEXT NOT NULL,
    levels TEXT NOT NULL, title TEXT NOT NULL, text TEXT NOT NULL, guidance TEXT NOT NULL,
    pass_example TEXT NOT NULL, fail_example TEXT NOT NULL, extra TEXT NOT NULL
) STRICT;
CREATE INDEX criterion_rubric ON criterion (rubric);

CREATE TABLE revision (
    id INTEGER PRIMARY KEY, batch INTEGER NOT NULL, deleted INTEGER NOT NULL,
    rubric INTEGER NOT NULL REFERENCES rubric, author INTEGER NOT NULL REFERENCES rater, created INTEGER NOT NULL,
    content INTEGER NOT NULL, parents TEXT NOT NULL, note TEXT NOT NULL, state TEXT NOT NULL
) STRICT;
CREATE INDEX revision_rubric ON revision (rubric);

CREATE TABLE verdict (
    id INTEGER PRIMARY KEY, batch INTEGER NOT NULL, deleted INTEGER NOT NULL,
    response INTEGER NOT NULL REFERENCES response, criterion INTEGER NOT NULL REFERENCES criterion,
    rater INTEGER NOT NULL REFERENCES rater, repeat INTEGER NOT NULL, answer TEXT NOT NULL, level REAL NOT NULL,
    task_digest INTEGER NOT NULL, response_digest INTEGER NOT NULL, criterion_digest INTEGER NOT NULL,
    created INTEGER NOT NULL, explanation TEXT NOT NULL, extra TEXT NOT NULL
) STRICT;
CREATE INDEX verdict_response ON verdict (response, criterion);

CREATE TABLE rating (
    id INTEGER PRIMARY KEY, batch INTEGER NOT NULL, deleted INTEGER NOT NULL,
    response INTEGER NOT NULL REFERENCES response, rater INTEGER NOT NULL REFERENCES rater,
    repeat INTEGER NOT NULL, value REAL NOT NULL, lowest REAL NOT NULL, highest REAL NOT NULL,
    task_digest INTEGER NOT NULL, response_digest INTEGER NOT NULL, rubric_digest INTEGER NOT NULL,
    measure TEXT NOT NULL
) STRICT;
CREATE INDEX rating_response ON rating (response);

CREATE TABLE equivalence (
    id INTEGER PRIMARY KEY, batch INTEGER NOT NULL, deleted INTEGER NOT NULL,
    earlier INTEGER NOT NULL, later INTEGER NOT NULL
) STRICT;

CREATE TABLE design (
    id INTEGER PRIMARY KEY, batch INTEGER NOT NULL, deleted INTEGER NOT NULL,
    source INTEGER REFERENCES design, created INTEGER NOT NULL, width INTEGER NOT NULL, height INTEGER NOT NULL,
    name TEXT NOT NULL, image TEXT NOT NULL, elements TEXT NOT NULL, extra TEXT NOT NULL
) STRICT;
CREATE INDEX design_order ON design (created, deleted, batch, source, name);
CREATE INDEX design_name ON design (name);

CREATE TABLE label (
    id INTEGER PRIMARY KEY, batch INTEGER NOT NULL, deleted INTEGER NOT NULL,
    key TEXT NOT NULL, position TEXT NOT NULL, name TEXT NOT NULL, dimension TEXT NOT NULL, colour TEXT NOT NULL,
    shortcut TEXT NOT NULL, explanation TEXT NOT NULL
) STRICT;

CREATE TABLE finding (
    id INTEGER PRIMARY KEY, batch INTEGER NOT NULL, deleted INTEGER NOT NULL,
    design INTEGER NOT NULL REFERENCES design, label INTEGER NOT NULL REFERENCES label,
    rater INTEGER NOT NULL REFERENCES rater, answer TEXT NOT NULL, answer_at_reveal TEXT NOT NULL, note TEXT NOT NULL
) STRICT;
CREATE INDEX finding_design ON finding (design, label);

CREATE TABLE box (
    id INTEGER PRIMARY KEY, batch INTEGER NOT NULL, deleted INTEGER NOT NULL,
    finding INTEGER NOT NULL REFERENCES finding, x REAL NOT NULL, y REAL NOT NULL, width REAL NOT NULL,
    height REAL NOT NULL, locked INTEGER NOT NULL, created INTEGER NOT NULL, extra TEXT NOT NULL
) STRICT;
CREATE INDEX box_finding ON box (finding);

CREATE TABLE perturbation (
    id INTEGER PRIMARY KEY, batch INTEGER NOT NULL, deleted INTEGER NOT NULL,
    design INTEGER NOT NULL REFERENCES design, baseline INTEGER NOT NULL REFERENCES design,
    label INTEGER NOT NULL REFERENCES label, seed INTEGER NOT NULL, operator TEXT NOT NULL, severity TEXT NOT NULL,
    changes TEXT NOT NULL
) STRICT;
CREATE INDEX perturbation_design ON perturbation (design);

CREATE TABLE ruling (
    id INTEGER PRIMARY KEY, batch INTEGER NOT NULL, deleted INTEGER NOT NULL,
    design INTEGER NOT NULL REFERENCES design, label INTEGER NOT NULL REFERENCES label,
    rater INTEGER NOT NULL REFERENCES rater, answer TEXT NOT NULL
) STRICT;
CREATE INDEX ruling_design ON ruling (design, label);

CREATE TABLE review (
    id INTEGER PRIMARY KEY, batch INTEGER NOT NULL, deleted INTEGER NOT NULL,
    rubric INTEGER NOT NULL REFERENCES rubric, rater INTEGER NOT NULL REFERENCES rater, content INTEGER NOT NULL,
    proposals TEXT NOT NULL
) STRICT;
CREATE INDEX review_rubric ON review (rubric);

CREATE TABLE dismissal (
    id INTEGER PRIMARY KEY, batch INTEGER NOT NULL, deleted INTEGER NOT NULL,
    rubric INTEGER NOT NULL REFERENCES rubric, rater INTEGER NOT NULL REFERENCES rater
) STRICT;
CREATE INDEX dismissal_rubric ON dismissal (rubric);

CREATE TABLE link (
    id INTEGER PRIMARY KEY, batch INTEGER NOT NULL, deleted INTEGER NOT NULL,
    one INTEGER NOT NULL REFERENCES criterion, other INTEGER NOT NULL REFERENCES criterion,
    rater INTEGER NOT NULL REFERENCES rater, linked INTEGER NOT NULL
) STRICT;

CREATE TABLE matching (
    id INTEGER PRIMARY KEY, batch INTEGER NOT NULL, deleted INTEGER NOT NULL,
    rater INTEGER NOT NULL REFERENCES rater, links TEXT NOT NULL
) STRICT;

CREATE TABLE embedding (
    id INTEGER PRIMARY KEY, batch INTEGER NOT NULL, deleted INTEGER NOT NULL,
    rater INTEGER NOT NULL REFERENCES rater, direction TEXT NOT NULL
) STRICT;

CREATE TABLE rubric_choice (
    id INTEGER PRIMARY KEY, batch INTEGER NOT NULL, deleted INTEGER NOT NULL,
    one INTEGER NOT NULL REFERENCES rubric, other INTEGER NOT NULL REFERENCES rubric,
    rater INTEGER NOT NULL REFERENCES rater, preferred INTEGER, blind INTEGER NOT NULL
) STRICT;

CREATE TABLE preference (
    id INTEGER PRIMARY KEY, batch INTEGER NOT NULL, deleted INTEGER NOT NULL,
    one INTEGER NOT NULL REFERENCES response, other INTEGER NOT NULL REFERENCES response,
    rater INTEGER NOT NULL REFERENCES rater, preferred INTEGER
) STRICT;

CREATE TABLE adjudication (
    id INTEGER PRIMARY KEY, batch INTEGER NOT NULL, deleted INTEGER NOT NULL,
    response INTEGER NOT NULL REFERENCES response, criterion INTEGER NOT NULL REFERENCES criterion,
    rater INTEGER NOT NULL REFERENCES rater, answer TEXT NOT NULL, level REAL NOT NULL, task_digest INTEGER NOT NULL,
    response_digest INTEGER NOT NULL, criterion_digest INTEGER NOT NULL, reason TEXT NOT NULL
) STRICT;
CREATE INDEX adjudication_response ON adjudication (response);

CREATE TABLE judge_prompt (
    id INTEGER PRIMARY KEY, batch INTEGER NOT NULL, deleted INTEGER NOT NULL,
    author INTEGER REFERENCES rater, created INTEGER NOT NULL, text TEXT NOT NULL
) STRICT;

CREATE TABLE remote_batch (
    id INTEGER PRIMARY KEY, batch INTEGER NOT NULL, deleted INTEGER NOT NULL,
    rater INTEGER NOT NULL REFERENCES rater, created INTEGER NOT NULL, calls INTEGER NOT NULL,
    collected INTEGER NOT NULL, server TEXT NOT NULL, file TEXT NOT NULL, name TEXT NOT NULL
) STRICT;

CREATE TABLE quiz (
    id INTEGER PRIMARY KEY, batch INTEGER NOT NULL, deleted INTEGER NOT NULL,
    design INTEGER NOT NULL REFERENCES design, label INTEGER NOT NULL REFERENCES label, flaw INTEGER NOT NULL,
    correct INTEGER NOT NULL, protocol TEXT NOT NULL, regions TEXT NOT NULL, options TEXT NOT NULL
) STRICT;

CREATE TABLE quiz_answer (
    id INTEGER PRIMARY KEY, batch INTEGER NOT NULL, deleted INTEGER NOT NULL,
    quiz INTEGER NOT NULL REFERENCES quiz, rater INTEGER NOT NULL REFERENCES rater, readable INTEGER NOT NULL,
    flaw INTEGER NOT NULL, choice INTEGER NOT NULL, task TEXT NOT NULL, box TEXT NOT NULL, explanation TEXT NOT NULL
) STRICT;

CREATE TABLE rationale (
    id INTEGER PRIMARY KEY, batch INTEGER NOT NULL, deleted INTEGER NOT NULL,
    quiz INTEGER NOT NULL REFERENCES quiz, rater INTEGER NOT NULL REFERENCES rater, task TEXT NOT NULL,
    text TEXT NOT NULL
) STRICT;
CREATE INDEX rationale_quiz ON rationale (quiz);

CREATE TABLE assignment (
    id INTEGER PRIMARY KEY, batch INTEGER NOT NULL, deleted INTEGER NOT NULL,
    rater INTEGER NOT NULL REFERENCES rater, subject INTEGER NOT NULL, label INTEGER REFERENCES label,
    work TEXT NOT NULL
) STRICT;
CREATE INDEX assignment_rater ON assignment (rater);

CREATE TABLE gold (
    id INTEGER PRIMARY KEY, batch INTEGER NOT NULL, deleted INTEGER NOT NULL,
    subject INTEGER NOT NULL, rater INTEGER NOT NULL REFERENCES rater
) STRICT;

CREATE TABLE approval (
    id INTEGER PRIMARY KEY, batch INTEGER NOT NULL, deleted INTEGER NOT NULL,
    rubric INTEGER NOT NULL REFERENCES rubric, rater INTEGER NOT NULL REFERENCES rater, content INTEGER NOT NULL,
    stage TEXT NOT NULL
) STRICT;
CREATE INDEX approval_rubric ON approval (rubric);

CREATE TABLE comment (
    id INTEGER PRIMARY KEY, batch INTEGER NOT NULL, deleted INTEGER NOT NULL,
    rubric INTEGER NOT NULL REFERENCES rubric, criterion INTEGER REFERENCES criterion,
    author INTEGER NOT NULL REFERENCES rater, created INTEGER NOT NULL, resolved INTEGER NOT NULL, text TEXT NOT NULL
) STRICT;
CREATE INDEX comment_rubric ON comment (rubric);

CREATE TABLE profile (
    id INTEGER PRIMARY KEY, batch INTEGER NOT NULL, deleted INTEGER NOT NULL,
    name TEXT NOT NULL, endpoint TEXT NOT NULL
) STRICT;

CREATE TABLE job (
    id INTEGER PRIMARY KEY, batch INTEGER NOT NULL, deleted INTEGER NOT NULL,
    rater INTEGER REFERENCES rater, created INTEGER NOT NULL, total INTEGER NOT NULL, done INTEGER NOT NULL,
    cached INTEGER NOT NULL, failed INTEGER NOT NULL, dropped INTEGER NOT NULL,
    tokens_in INTEGER NOT NULL, tokens_out INTEGER NOT NULL,
    cost REAL,
    unbilled REAL NOT NULL, budget REAL, batched INTEGER NOT NULL, submitted INTEGER NOT NULL, seconds_left REAL,
    served_by TEXT NOT NULL, kind TEXT NOT NULL, state TEXT NOT NULL, title TEXT NOT NULL, message TEXT NOT NULL,
    endpoint TEXT, options TEXT NOT NULL
) STRICT;

CREATE TABLE job_item (
    id INTEGER PRIMARY KEY, batch INTEGER NOT NULL, deleted INTEGER NOT NULL,
    job INTEGER NOT NULL REFERENCES job, subject INTEGER NOT NULL, part INTEGER NOT NULL, repeat INTEGER NOT NULL,
    attempts INTEGER NOT NULL, tokens_in INTEGER NOT NULL, tokens_out INTEGER NOT NULL, state TEXT NOT NULL,
    error TEXT NOT NULL, reply TEXT NOT NULL
) STRICT;
CREATE INDEX job_item_undone ON job_item (job) WHERE state <> 'done';

-- Images and files, once each, under the SHA-256 of their bytes.
CREATE TABLE blob (hash TEXT PRIMARY KEY, batch INTEGER NOT NULL, bytes BLOB NOT NULL) STRICT;

-- What each imported row looked like when it came in, so that it is known again even after edits.
CREATE TABLE import_key (
    key INTEGER NOT NULL, row INTEGER NOT NULL, batch INTEGER NOT NULL, PRIMARY KEY (key, row)
) STRICT, WITHOUT ROWID;

-- The change log: one edit is one action of a person, and has a change for each field that it set.
CREATE TABLE edit (
    id INTEGER PRIMARY KEY, author INTEGER, created INTEGER NOT NULL, undoes INTEGER, label TEXT NOT NULL
) STRICT;

CREATE INDEX edit_order ON edit (created);

-- A change has a row for each change that it follows, or one that follows 0. `sequence` is this copy's own order.
CREATE TABLE change (
    sequence INTEGER PRIMARY KEY, id INTEGER NOT NULL, edit INTEGER NOT NULL REFERENCES edit,
    follows INTEGER NOT NULL, depth INTEGER NOT NULL,
    entity TEXT NOT NULL, row INTEGER NOT NULL, field TEXT NOT NULL, old ANY, new ANY
) STRICT;
CREATE INDEX change_edit ON change (edit);
CREATE INDEX change_field ON change (row, field);

-- Where merges have met conflicts. The change log says whether each is still open.
CREATE TABLE conflict (
    row INTEGER NOT NULL, field TEXT NOT NULL, entity TEXT NOT NULL, PRIMARY KEY (row, field)
) STRICT, WITHOUT ROWID;

-- In an assignment, the fields that hold a stand-in for the lead's value.
CREATE TABLE withheld (row INTEGER NOT NULL, field TEXT NOT NULL, PRIMARY KEY (row, field)) STRICT, WITHOUT ROWID;

-- Counts the commits that touched each entity, so that a window notices what other writers did.
CREATE TABLE stamp (entity TEXT PRIMARY KEY, count INTEGER NOT NULL) STRICT, WITHOUT ROWID;

-- Models' valid answers, under a digest of everything that shaped them.
CREATE TABLE cached_answer (id INTEGER PRIMARY KEY, key INTEGER NOT NULL UNIQUE, text TEXT NOT NULL) STRICT;
