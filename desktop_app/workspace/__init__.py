"""All that touches a student's disk: files, History, rescue copies and settings."""
