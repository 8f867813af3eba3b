"""New logic grids.

`drafts` draws true clues about a hidden solution, and `setter` chooses among them, guided by the `pencil` and by
whether `rivals` are left. `themes` has the settings and their items, `phrasing` varies the voice, `question` picks what
the story asks, and `making` puts a puzzle together. `reworking` takes the user's own grid to another difficulty.
"""
