"""What a kind's importers give, and what the user can tell them in return."""
