"""What all kinds of puzzle share: formulas, clues, solving, deduction and diagnosis."""
