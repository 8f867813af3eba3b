"""From words to trees. A phrase grammar finds relations and traits, and a clause grammar puts them together."""
