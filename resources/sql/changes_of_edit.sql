-- The first ?2 fields that edit ?1 gave another value. That its author joined the project comes last.
SELECT DISTINCT entity, row, field, old, new FROM change WHERE edit = ?1 AND old IS NOT new AND entity <> 'revision'
    ORDER BY entity = 'rater' AND field = 'deleted' LIMIT ?2
