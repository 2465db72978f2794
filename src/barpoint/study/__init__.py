"""Stored reviews, the jobs that make them, practice and progress."""
