"""The Queens tab."""
