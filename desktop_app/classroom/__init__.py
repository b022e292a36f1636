"""What students and teachers keep on disk."""
