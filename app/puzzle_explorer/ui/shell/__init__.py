"""The main window, and what belongs to no one tab: menus, files and kept work."""
