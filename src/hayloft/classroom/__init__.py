"""What a teacher keeps: pupils, word lists, photos and recordings, practice and progress."""
