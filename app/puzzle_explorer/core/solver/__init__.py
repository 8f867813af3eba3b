"""What z3 answers: solutions, diagnosis, comparison and offered clues."""
