"""Modules that students import and read. Each stands alone."""
