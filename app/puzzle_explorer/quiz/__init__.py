"""Self-referential quizzes."""
