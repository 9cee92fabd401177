// A `tuner` whose CUDA back end and compiler do as a script says, on a clock that only the script moves. So what a
// sweep decides depends neither on the machine nor on its load, and an hour's budget takes no time. Not for the daemon.
//
// The source only declares the kernel, as `scripted(int *out, int n, int knob)`. That fills its first buffer with 0, 1,
// 2, ... The script is the file `script`, which results do not depend on. Its lines are `rule: expression`:
//   time            of a run, in ns; 10,000 unless given. The host spends another half millisecond on it
//   wrong           the last element is
//   overrun         the element after the last is written
//   refuse          the driver will not launch it
//   fault           the driver reports an illegal address
//   die             the worker is killed
//   hang            the run never ends
//   signal          the number of one that the sweep gets during the run
//   busy            from this run to the next, NVML sees another process at work
//   no_counters     the driver denies them
//   suggested       the occupancy API's block size
//   room            bytes of device memory that others leave, with nothing to go by
//   is_cpu          the device is one, likewise
//   compile_time, compile_error, compile_die, compile_hang
//                   of a compile, with only the macros and the compiler's age to go by
//   own_compile_time  of tuner's own kernels, with nothing to go by
// Expressions are a spec's. They may use the kernel's `int` parameters and the macros by name, and:
//   block, grid     threads and blocks
//   run             how often this very launch has run before in this sweep
//   visit           how often the sweep has come back to it from another: 0 in the first pass
//   streak          how often it has just run with no other between
//   age             how many runs this worker has made
//   timed, counted  whether the run is timed, or read for counters
#ifndef SCRIPTED_SCRIPTED_H
#define SCRIPTED_SCRIPTED_H

#include "support/test.h"

// From here on `tuner` is that one. It writes the script, scripted.cu and scripted.yaml, which has n: 100, `knob` with
// these values, and no default. The source mentions the macros KNOB and N, for a spec to define. It skips the test in a
// build without CUDA.
void use_script(const char *knobs, const char *script);
// Adds lines to scripted.yaml.
void add_to_spec(const char *lines);
void set_sizes(const char *values);

// Of scripted.yaml, with two compilers on any machine.
Result sweep_expecting(int status, const char *options);
Result sweep(const char *options);
// The winners as "n|knob", in the order of n.
const char *winners(void);
// The values of `knob` in the results that meet an SQL condition, ascending.
const char *knobs_where(const char *condition);
// What a query is answered, as "nearest 3" or "miss".
const char *answer_at(int n);

#endif
