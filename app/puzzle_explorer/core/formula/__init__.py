"""The rule language: formulas, their values, and the terms that they are lowered to."""
