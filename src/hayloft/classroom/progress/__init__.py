"""Each child's practice record. docs/teachers/progress.md says what the figures mean."""
