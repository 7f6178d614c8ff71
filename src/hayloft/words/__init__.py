"""Words and pictures for the games whose rules know only syllable counts."""
