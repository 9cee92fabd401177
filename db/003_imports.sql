-- 1 while the picks are those of an import, and not of a sweep into this database.
ALTER TABLE tunings ADD COLUMN imported INTEGER NOT NULL DEFAULT 0;
-- JSON: the parameters that a sweep must serve as `best` and as `plain`, whatever wins. When the spec changes it moves
-- to the size's new row.
ALTER TABLE tunings ADD COLUMN pin TEXT;
-- JSON: the recipe of a row that would be current, had it not lost to another in an import. It stays in the running,
-- so that the order of imports does not matter, until the kernel's next sweep.
ALTER TABLE tunings ADD COLUMN displaced TEXT;
-- For finding out whether a winner has failed at another size.
CREATE INDEX failures ON measurements (key) WHERE status != 'ok' OR any_size = 0;
