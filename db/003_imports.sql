-- 1 while the picks are those of an import, and not of a sweep into this database.
ALTER TABLE tunings ADD COLUMN imported INTEGER NOT NULL DEFAULT 0;
-- JSON: the parameters that a sweep must serve as `best` and as `plain`, whatever wins. When the spec changes it moves
-- to the size's new row.
ALTER TABLE tunings ADD COLUMN pin TEXT;
-- JSON: the recipe of a row that would be current, had it not lost to another in an import. It stays in the running,
-- so that the order of imports does not matter, until the kernel's next sweep.
ALTER TABLE tunings ADD COLUMN displaced TEXT;

-- So that a summary reads neither the slow configurations nor any row just to count it.
CREATE INDEX measurements_by_time ON measurements (tuning_id, median_ns IS NULL, median_ns) WHERE listed;
CREATE INDEX measurements_by_status ON measurements (tuning_id, status, listed);
