"""Reasoning that a person can follow: steps, hints, "Why?" and the rating."""
