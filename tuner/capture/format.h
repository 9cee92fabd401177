// What the writer and the reader of a capture agree on. After its first line a capture is a JSON object. Readers skip
// members that they do not know, so members can be added within a version:
//
//   kernel, device, capability  the linkage name, and the GPU that it ran on
//   grid, block, shared         the launch, with `cooperative` and, if it has one, `cluster`
//   attributes                  the launch's, each as CUDA's `id` and the bytes of its `value`
//   carveout, registers         the kernel's preferred carve-out, and the registers of a thread
//   stack, heap                 the context's limits
//   arguments                   the bytes of each, in hexadecimal
//   cubin, package              `bytes` and `chunks` of the binary that ran, and of the fat binary or the PTX that it
//                               came from, if any
//   memory                      for each allocation or `variable`: its `address`, its `bytes`, and its chunks `before`
//                               and `after` the launch
//
// A chunk is a file of up to CHUNK_BYTES, named by its XXH3-128 hash in hexadecimal, so equal contents are stored once.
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
