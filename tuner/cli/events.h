// The events of `sweep --json` (docs/formats.md), a line each on standard output.
#ifndef CLI_EVENTS_H
#define CLI_EVENTS_H

#include "cli/cli.h"
#include "cli/progress.h"

// New events and members need no new version, as readers pass over those that they do not know.
enum { EVENTS_VERSION = 1 };

typedef struct {
  Store *store;
  Arena arena;
  const Workload *workload;  // whose kernel has been loaded
  Kernel kernel;
} EventSource;

void event_start(void);
void event_device(const DeviceInfo *device);
void event_progress(const ProgressBar *bar, const Progress *progress);
// A note or a warning.
void event_message(const char *event, const char *text);
bool event_result(EventSource *source, const SweptSize *size, Error *error);
void event_end(int status);

// As `report`; with --json it is an event too.
int report_with_event(const Arguments *arguments, const Error *error);

#endif
