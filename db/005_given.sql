-- A hash of the sources, the launch and the arguments behind the recipe. The compiler, the driver, the reference and
-- the data are not in it. NULL if the recipe came from an export or from release 0.1.0.
ALTER TABLE kernels ADD COLUMN code TEXT;
-- Only for a sweep on given data: the kernel's `code` at that time. The row's failures count while that is the same.
ALTER TABLE tunings ADD COLUMN given_code TEXT;
CREATE INDEX given_tunings ON tunings (kernel_id) WHERE given_code IS NOT NULL;
