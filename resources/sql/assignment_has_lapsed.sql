-- A condition on an assignment: its label, task or design has been deleted, archived or taken back.
(label IS NOT NULL AND label NOT IN (SELECT id FROM live_label)
    OR NOT (EXISTS (SELECT 1 FROM live_task WHERE id = subject AND NOT archived)
        OR EXISTS (SELECT 1 FROM live_design WHERE id = subject)))
