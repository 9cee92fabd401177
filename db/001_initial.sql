-- Times are in nanoseconds, and occupancies are fractions of 1. Columns said to be JSON can be read with
-- SQLite's json_extract. NULL is "not known".

-- Changes whenever the table file would, so that a table that is behind can be told.
CREATE TABLE publication (stamp INTEGER NOT NULL);
INSERT INTO publication VALUES (random());

-- A device model: identical GPUs share a row.
CREATE TABLE devices (
  id INTEGER PRIMARY KEY,
  backend TEXT NOT NULL,
  name TEXT NOT NULL,
  sm_count INTEGER NOT NULL,
  facts TEXT NOT NULL, -- JSON: the limits that launches are checked against
  peak_bytes_per_s REAL,
  peak_flops REAL,     -- in FP32
  UNIQUE (backend, name, sm_count)
);

-- A spec on a device model.
CREATE TABLE kernels (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  device_id INTEGER NOT NULL REFERENCES devices,
  spec_path TEXT NOT NULL,
  recipe TEXT NOT NULL, -- JSON: how to work out a launch at any size
  UNIQUE (name, device_id)
);

-- A kernel at one size, with what its results depend on. When any of that changes the row stops being
-- current, and it is taken up again if the change is undone.
CREATE TABLE tunings (
  id INTEGER PRIMARY KEY,
  kernel_id INTEGER NOT NULL REFERENCES kernels,
  sizes TEXT NOT NULL,  -- JSON
  setup TEXT NOT NULL,  -- a hash of the launch, the arguments, the data, the compiler and the driver
  oracle TEXT NOT NULL, -- a hash of what gives the right answer
  current INTEGER NOT NULL,
  compiler TEXT NOT NULL,
  driver TEXT NOT NULL,
  checked_against TEXT NOT NULL, -- expect, reference, default or first
  settled TEXT,         -- a hash of the measurements that the picks were made from
  default_is_right INTEGER,
  ties INTEGER,         -- how many other configurations tied with the best
  conditions TEXT,      -- of the finals, as in measurements
  search_ns INTEGER NOT NULL DEFAULT 0,
  bytes REAL,           -- what one run moves and computes, as the spec says
  flops REAL,
  tuned_at TEXT,
  UNIQUE (kernel_id, sizes, setup)
);

-- Every configuration that was tried, failures too. The ids are in the order of first trying.
CREATE TABLE measurements (
  id INTEGER PRIMARY KEY,
  tuning_id INTEGER NOT NULL REFERENCES tunings,
  key TEXT NOT NULL,       -- a hash of the parameters, and of the sources, headers and options that they select
  params TEXT NOT NULL,    -- JSON
  listed INTEGER NOT NULL, -- 1 while it is in the spec's space, or is its default
  status TEXT NOT NULL,    -- ok, wrong, out_of_bounds, unstable, crashed, timeout, compile_failed, unlaunchable
  message TEXT,
  limit_ns INTEGER,        -- the time limit that it ran into; 0 for a failure that may not be its own
  median_ns REAL,
  spread_ns REAL,          -- from the 10th to the 90th percentile
  low_ns REAL,             -- the median's 99% confidence interval
  high_ns REAL,
  samples INTEGER NOT NULL,
  queued_ns REAL,          -- OpenCL: from being queued to starting
  timer TEXT,              -- cupti, events or opencl
  conditions TEXT,         -- any of: throttled, busy, load_unknown
  finalist INTEGER NOT NULL,
  any_size INTEGER,        -- whether it passed at awkward sizes
  any_size_message TEXT,
  -- Of several launches, the rest describe the one with the most threads.
  launches INTEGER,
  grid TEXT,               -- JSON
  block TEXT,              -- JSON
  dynamic_shared_bytes INTEGER,
  static_shared_bytes INTEGER,
  registers INTEGER,
  spill_bytes INTEGER,
  occupancy REAL,
  limited_by TEXT,         -- any of: warps, registers, shared_memory, blocks
  waves REAL,
  achieved_occupancy REAL,
  sm_imbalance REAL,       -- 1 - the mean SM's active cycles over the busiest one's
  profiled_ns REAL,        -- one run by the hardware counters, as Nsight Compute times it
  measured_at TEXT NOT NULL,
  UNIQUE (tuning_id, key)
);

-- What the table file is made from. `result` is the measurement as it was when picked, so that a sweep in
-- progress does not change what is served.
CREATE TABLE picks (
  tuning_id INTEGER NOT NULL REFERENCES tunings,
  role TEXT NOT NULL,   -- best; plain, the best for an unchanged launch; default; occupancy, that baseline
  key TEXT NOT NULL,
  result TEXT NOT NULL, -- JSON
  steps TEXT NOT NULL,  -- JSON: each step's binary, function and limits
  PRIMARY KEY (tuning_id, role)
);

-- The binaries of the picks.
CREATE TABLE binaries (key TEXT PRIMARY KEY, image BLOB NOT NULL);

-- A row for each current configuration and size.
CREATE VIEW results AS
SELECT k.name AS kernel, d.backend, d.name AS device, d.sm_count, t.sizes, m.id, m.params, m.status, m.message,
  m.median_ns / 1e6 AS time_ms, m.median_ns, m.spread_ns, m.low_ns, m.high_ns, m.samples, m.queued_ns, m.timer,
  m.conditions, m.finalist, m.any_size, m.any_size_message, m.launches, m.grid, m.block, m.dynamic_shared_bytes,
  m.static_shared_bytes, m.registers, m.spill_bytes, m.occupancy, m.limited_by, m.waves, m.achieved_occupancy,
  m.sm_imbalance, m.profiled_ns, m.measured_at
FROM measurements m
JOIN tunings t ON t.id = m.tuning_id
JOIN kernels k ON k.id = t.kernel_id
JOIN devices d ON d.id = k.device_id
WHERE t.current AND m.listed;

-- A row for each tuned size.
CREATE VIEW winners AS
SELECT k.name AS kernel, d.backend, d.name AS device, d.sm_count, t.sizes,
  json_extract(best.result, '$.params') AS params,
  json_extract(best.result, '$.median_ns') / 1e6 AS time_ms,
  json_extract(best.result, '$.occupancy') AS occupancy,
  json_extract(untuned.result, '$.median_ns') / json_extract(best.result, '$.median_ns') AS speedup,
  t.ties, t.tuned_at
FROM tunings t
JOIN kernels k ON k.id = t.kernel_id
JOIN devices d ON d.id = k.device_id
JOIN picks best ON best.tuning_id = t.id AND best.role = 'best'
LEFT JOIN picks untuned ON untuned.tuning_id = t.id AND untuned.role = 'default'
WHERE t.current;
