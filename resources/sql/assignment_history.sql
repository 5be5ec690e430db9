-- As much of the history of the rows in `assigned` as a merge needs, into `pack`.

-- The chain of changes goes whole, so that an edit made in the assignment has its place in it. Earlier values do not.
INSERT INTO pack.change (id, edit, follows, depth, entity, row, field, erasures, new)
    SELECT c.id, edit, follows, depth, c.entity, row, field, erasures, iif(field <> 'deleted' AND c.id IN
        (SELECT follows FROM assigned CROSS JOIN main.change ON row = assigned.id), NULL, new)
    FROM assigned CROSS JOIN main.change c ON c.row = assigned.id AND c.entity = assigned.entity
    WHERE field <> 'batch' AND NOT EXISTS (SELECT 1 FROM placeholder WHERE row = c.row AND field = c.field)
    ORDER BY sequence;

INSERT INTO pack.withheld SELECT row, field FROM placeholder;

-- A label can name an imported file, and so a source.
INSERT INTO pack.edit SELECT id, author, created, NULL, '' FROM main.edit WHERE id IN (SELECT edit FROM pack.change);
