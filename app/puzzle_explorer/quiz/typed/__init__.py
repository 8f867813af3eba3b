"""Answers as people type them: a whole sheet, or one box of the form."""
