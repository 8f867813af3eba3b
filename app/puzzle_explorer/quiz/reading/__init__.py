"""Quizzes and knights and knaves from their text."""
