"""The logic grid's boards and dialogs."""
