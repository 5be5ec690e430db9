SELECT EXISTS (SELECT 1 FROM live_task WHERE batch = ?1) OR EXISTS (SELECT 1 FROM live_response WHERE batch = ?1)
