"""The pages that every kind has: Steps and Solutions."""
