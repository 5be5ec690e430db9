-- The changes to field ?2 of row ?1 that no other change follows.
SELECT id, edit, follows, depth, field, old, new, erasures FROM change
    WHERE row = ?1 AND field = ?2 AND id NOT IN (SELECT follows FROM change WHERE row = ?1 AND field = ?2 AND follows)
