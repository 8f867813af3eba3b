"""New logic grids.

`drafts` draws true clues about a hidden solution, and `setter` chooses among them, guided by the `pencil`. `themes`
has the settings and their items, `phrasing` varies its voice, and `making` puts a puzzle together.
"""
