"""Reasoning from equations, for numbers that are too many to try one by one."""
