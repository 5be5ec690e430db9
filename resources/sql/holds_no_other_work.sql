-- Whether `theirs` is a copy of this project with no edit and no verdict of its own. ? is the id of the project's id.
SELECT (SELECT value FROM theirs.setting WHERE id = ?) IN (SELECT value FROM main.setting)
    AND NOT EXISTS (SELECT id FROM theirs.edit EXCEPT SELECT id FROM main.edit)
    AND NOT EXISTS (SELECT id FROM theirs.verdict EXCEPT SELECT id FROM main.verdict)
