-- The changes that others follow, and that are not in the log. A lookup for each would read its field's whole history.
SELECT count(*) FROM (SELECT row, field, follows FROM change WHERE follows EXCEPT SELECT row, field, id FROM change)
