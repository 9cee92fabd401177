-- Sizes that applications have asked the daemon for. Those that are waiting are its queue. The latest
-- failures stay too, so that they are not tried over and over.
CREATE TABLE requests (
  kernel TEXT NOT NULL,
  device TEXT NOT NULL,    -- a model, as "cuda:NAME (132 SMs)"
  sizes TEXT NOT NULL,     -- JSON
  wanted INTEGER NOT NULL, -- about how many queries have had no exact answer
  state TEXT NOT NULL,     -- waiting or failed
  note TEXT,
  changed_at INTEGER NOT NULL, -- in milliseconds since 1970
  PRIMARY KEY (kernel, device, sizes)
);

-- What the daemon last said of itself, for `tuner status`.
CREATE TABLE daemon (id INTEGER PRIMARY KEY CHECK (id = 1), state TEXT NOT NULL /* JSON */);
