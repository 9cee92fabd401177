// `tuner record` as a user sees it, on the stand-in driver. programs/app.h describes the program that is recorded.
#ifndef RECORDING_RECORDING_H
#define RECORDING_RECORDING_H

#include "standin/standin.h"

#define FOLDER "app.recording"

// As use_standin, and puts `app` and variants.cu here.
void use_app(void);
// Records ./app into FOLDER. It fails the test unless the output and the exit status are as without tuner.
Result record(const char *options, const char *scenarios);
// The names of FOLDER's specs, sorted and between spaces.
const char *recorded_specs(void);
// With runs of spaces made one, so that a table's rows can be looked for.
const char *squeezed(const char *text);
void extend_spec(const char *spec, const char *lines);
// Sweeps FOLDER, and fails the test unless each of its specs has been measured and found right.
void assert_replays(void);

#endif
