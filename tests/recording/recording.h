// `tuner record` as a user sees it, on the stand-in driver. programs/app.h describes the program that is recorded.
#ifndef RECORDING_RECORDING_H
#define RECORDING_RECORDING_H

#include "standin/standin.h"

#define FOLDER "app.recording"
// Lines for a spec, which then needs only `params`. The source says what each block size does.
#define OWN_SOURCE                                                 \
  "source: ../variants.cu\nkernel: scale\ndefault: {block: 128}\n" \
  "launch: {grid: \"ceil_div(threads, block)\", block: block}\n"

// As use_standin, and puts `app` and variants.cu here.
void use_app(void);
// Records ./app into FOLDER. It fails the test unless the output and the exit status are as without tuner.
Result record(const char *options, const char *scenarios);
// The names of FOLDER's specs, sorted and between spaces.
const char *recorded_specs(void);
// With runs of spaces made one, so that a table's rows can be looked for.
const char *squeezed(const char *text);
// These two take the name of one of FOLDER's specs.
const char *read_spec(const char *spec);
void extend_spec(const char *spec, const char *lines);
// Sweeps FOLDER, and fails the test unless each of its specs has been measured and found right.
void assert_replays(void);

#endif
