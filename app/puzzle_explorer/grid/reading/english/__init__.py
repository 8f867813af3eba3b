"""Reads a logic grid written in English, by rules.

The stages, in order: `layout` finds the lists and clues, `inventory` works out missing lists, `mentions` and `cues`
turn a clue into symbols, `grammar` turns symbols into a rule, and `choice` settles doubtful readings.
"""
