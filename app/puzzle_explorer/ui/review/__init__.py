"""The one dialog through which a pasted, dropped or opened puzzle of any kind is checked and mended."""
