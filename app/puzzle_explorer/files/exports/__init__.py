"""A puzzle as text for other programs and for people."""
