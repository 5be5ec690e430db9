-- Where edit ? settled a conflict: each settling change, with each value that it put out of use.
SELECT c.entity, c.row, c.field, c.id, p.new
    FROM change c JOIN change p ON p.row = c.row AND p.field = c.field AND p.id = c.follows
    WHERE c.edit = ? AND p.new IS NOT c.old AND c.row IN (SELECT row FROM conflict)
    GROUP BY c.id, p.new
