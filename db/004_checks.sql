-- The rule that the verdict was made by. NULL is that of release 0.1.0, whose verdicts the next sweep makes again.
ALTER TABLE measurements ADD COLUMN check_version INTEGER;
-- 1 if the check that it passed would have passed a kernel that does no work.
ALTER TABLE measurements ADD COLUMN blind INTEGER DEFAULT 0;
-- What that check could not tell.
ALTER TABLE measurements ADD COLUMN check_message TEXT;
-- Of a search that was cut short: how many configurations it tried, and about how many there are.
ALTER TABLE tunings ADD COLUMN tried INTEGER;
ALTER TABLE tunings ADD COLUMN configurations REAL;
-- The longest budget that it has had, as the share of one size. The same again has nothing to do.
ALTER TABLE tunings ADD COLUMN budget_ns INTEGER;
-- Every write of a sweep looks for these.
CREATE INDEX displaced_tunings ON tunings (kernel_id) WHERE displaced IS NOT NULL;
