"""The forms that a grid's clue can take.

Each is one subclass of `form.Form`, in `matches` or `orders`, and is listed in the `catalogue`. It has its term, its
sentence, its `patterns` with blanks for the builder, and its `recipes` for drawing one at random. The rule language,
the wording, the builder, the generator and the offered clues all follow from those.
"""
