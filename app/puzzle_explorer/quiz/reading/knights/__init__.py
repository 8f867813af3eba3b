"""Knights and knaves from their text: the tribes, the people, and who says what."""
