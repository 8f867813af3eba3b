"""Pages for a class: a walkthrough, a search, the templates and the falling count."""
