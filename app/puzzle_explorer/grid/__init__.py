"""Logic grids: categories of items, matched up into rows."""
