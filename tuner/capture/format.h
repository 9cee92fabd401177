// What the writer and the reader of a capture agree on (docs/formats.md).
#ifndef CAPTURE_FORMAT_H
#define CAPTURE_FORMAT_H

// A capture's first line is this word, the version and the hash of the rest, which is JSON.
#define CAPTURE_MARK "tuner-capture"
#define CAPTURE_SUFFIX ".capture"
#define RECORDING_SUFFIX ".recording"
// Within a recording: the captures, and beside them their contents in chunks that are named by their hashes.
#define CAPTURE_FOLDER "data"

enum {
  CAPTURE_VERSION = 1,
  CHUNK_BYTES = 4 << 20,
  CAPTURE_MAX_REGIONS = 4096,  // allocations and variables together
};

#endif
