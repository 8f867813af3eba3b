"""Paper and pictures: worksheets, booklets, the print preview and the export menus."""
