-- What goes into `pack` besides the rows in `lent`: their files, and as much of their history as a merge needs.
INSERT OR IGNORE INTO pack.blob SELECT hash, -1, bytes FROM main.blob WHERE hash IN (
    SELECT value ->> 'hash' FROM pack.task t, json_each(t.images)
    UNION SELECT value ->> 'hash' FROM pack.response r, json_each(r.files));

-- The chain of changes goes whole, so that an edit made in the assignment has its place in it. Earlier values do not.
INSERT INTO pack.change (id, edit, follows, depth, entity, row, field, new)
    SELECT c.id, edit, follows, depth, c.entity, row, field, iif(field <> 'deleted' AND EXISTS
        (SELECT 1 FROM main.change WHERE row = c.row AND field = c.field AND follows = c.id), NULL, new)
    FROM lent CROSS JOIN main.change c ON c.row = lent.id AND c.entity = lent.entity
    WHERE field <> 'batch' AND NOT EXISTS (SELECT 1 FROM stand_in WHERE row = c.row AND field = c.field)
    ORDER BY sequence;

INSERT INTO pack.withheld SELECT row, field FROM stand_in;

-- A label can name an imported file, and so a source.
INSERT INTO pack.edit SELECT id, author, created, NULL, '' FROM main.edit WHERE id IN (SELECT edit FROM pack.change);
