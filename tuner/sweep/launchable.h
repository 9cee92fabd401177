// A table for a program that has the spec at hand, as Python has. Unlike the published one it holds nothing that an
// edit has made stale, has the binaries that an import lacked, and can have a default that was never swept. Nothing is
// run.
#ifndef SWEEP_LAUNCHABLE_H
#define SWEEP_LAUNCHABLE_H

#include "executor/executor.h"
#include "store/store.h"

// It has the winners; or if there are none, or with `only_default`, the default as it is at these sizes.
bool launchable_table(Executor *executor, Store *store, const Spec *spec, const Sizes *sizes, bool only_default,
                      Bytes *table, Error *error);

#endif
