#include "measure/protocol.h"

#include <math.h>
#include <stdio.h>

#include "measure/problem.h"

static void code_follow(Wire *wire, void *record) {
  CandidateCode *code = record;
  WIRE_ITEMS(wire, code->units, code->unit_count, compiled_follow);
}

void request_follow(Wire *wire, void *record) {
  Request *request = record;
  WIRE_ITEMS(wire, request->candidates, request->count, code_follow);
  WIRE_ITEMS(wire, request->problem, 1, problem_follow);
}

void reply_follow(Wire *wire, void *record) {
  Reply *reply = record;
  WIRE_ITEMS(wire, reply->outcomes, reply->outcome_count, NULL);
  WIRE_ITEMS(wire, reply->devices, reply->device_count, NULL);
}

Outcome outcome_blank(Status status, const char *message) {
  Outcome outcome = {.status = status,
                     .limit_ns = -1,
                     .time = summarize(NULL, 0),
                     .fastest_ns = NAN,
                     .first_run_ns = NAN,
                     .figures = figures_unknown()};
  snprintf(outcome.message, sizeof outcome.message, "%s", message);
  return outcome;
}
