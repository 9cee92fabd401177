// A live handle's answers. A configuration names its variant by fingerprint, so any edition that has it will do.
#include <stdlib.h>
#include <string.h>

#include "client/live.h"

static void report(LiveKernel *live, const int64_t *sizes, size_t count, uint32_t generation, int64_t now_ns) {
  if (live->search.narrowing.default_only || !signature_takes(&live->signature, count)) return;
  Request request = {.signature = &live->signature, .size_count = count};
  if (!live->signature.device && !(request.model = current_model())) return;
  for (size_t k = 0; k < count; k++) request.sizes[k] = sizes[k];
  wants_note(&live->table->live->wants, &request, generation, now_ns);
}

static __attribute__((noinline)) tuner_match ask_edition(LiveKernel *live, const int64_t *sizes, size_t count,
                                                         tuner_config *config, int64_t now_ns) {
  atomic_int *pin = NULL;
  const Snapshot *snapshot = snapshot_pin(&live->snapshots, &pin);
  const Edition *edition = snapshot->editions[0];
  uint32_t generation = snapshot->generation;
  tuner_match match = edition->kernel.binding_count ? kernel_query(&edition->kernel, sizes, count, config) : TUNER_MISS;
  if (match) {
    uint64_t *tail = config->reserved;
    tail[TAIL_VARIANT] = edition_fingerprint(edition, tail[TAIL_BINDING], tail[TAIL_VARIANT]);
    tail[TAIL_BINDING] = (uintptr_t)live;
  }
  snapshot_unpin(pin);
  if (match != TUNER_EXACT) report(live, sizes, count, generation, now_ns);
  return match;
}

tuner_match live_query(LiveKernel *live, const int64_t *sizes, size_t size_count, tuner_config *config) {
  if (size_count && !sizes) return TUNER_MISS;
  // On every query: counting queries instead would leave a program that rarely asks with an old table.
  int64_t now_ns = live_now_ns();
  if (now_ns >= RELAXED(live->due_ns)) live_do_chores(live, now_ns);
  if (!memo_answer(&live->memo, sizes, size_count, config)) return ask_edition(live, sizes, size_count, config, now_ns);
  config->reserved[TAIL_BINDING] = (uintptr_t)live;
  return TUNER_EXACT;
}

Answer live_recall(LiveKernel *live, const tuner_config *config) {
  Answer answer = {0};
  if (config->reserved[TAIL_BINDING] != (uintptr_t)live) return answer;
  atomic_int *pin = NULL;
  const Snapshot *snapshot = snapshot_pin(&live->snapshots, &pin);
  for (int k = 0; k < snapshot->count && !answer.variant; k++) {
    answer = edition_find(snapshot->editions[k], config->reserved[TAIL_VARIANT]);
    if (answer.variant && !snapshot->editions[k]->was_recalled) snapshot->editions[k]->was_recalled = true;
  }
  answer.pin = pin;
  return answer;
}

const char *live_keep_text(LiveKernel *live, const char *text) {
  for (const KeptText *kept = live->texts; kept; kept = kept->next)
    if (strcmp(kept->text, text) == 0) return kept->text;
  KeptText *kept = malloc(sizeof *kept + strlen(text) + 1);
  if (!kept) return NULL;
  memcpy(kept->text, text, strlen(text) + 1);
  kept->next = live->texts;
  while (!atomic_compare_exchange_weak(&live->texts, &kept->next, kept)) continue;
  return kept->text;
}
