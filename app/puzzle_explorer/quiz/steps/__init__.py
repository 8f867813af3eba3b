"""Deduction for quizzes: what is known, the techniques that find out more, and their sentences."""
