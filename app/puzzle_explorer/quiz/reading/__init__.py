"""Quizzes and answers from what people paste and type."""
