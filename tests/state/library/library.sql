BEGIN TRANSACTION;
CREATE TABLE puzzles (
    number INTEGER PRIMARY KEY AUTOINCREMENT, put_away TEXT,
    kind TEXT, title TEXT, size TEXT, progress TEXT, difficulty TEXT, source TEXT, work TEXT
);
INSERT INTO "puzzles" VALUES(1,'2026-12-29T05:48:41','queens','Five','5 × 5','1 mark in 1:15','Several solutions','','{"puzzle": "format = 2\nkind = \"queens\"\ntitle = \"Five\"\nsize = 5\n\n[play]\nactive = true\nmarks = [\"queen(0, 0)\"]\nseconds = 75\n", "modified": true, "path": null, "text": ""}');
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('puzzles',1);
COMMIT;
