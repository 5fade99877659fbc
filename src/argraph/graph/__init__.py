"""Health, resolution and impact: pure functions of rows, results and a time."""
