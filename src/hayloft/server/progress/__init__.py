"""Each child's practice record. docs/progress.md says what the figures mean."""
