#include "client/wants.h"

#include "client/caller.h"

// A size is asked for again after 1 s, then 2 s and so on up to 64 s.
enum { FIRST_PAUSE_NS = 1000000000, MAX_DOUBLINGS = 6 };

#define STORE(atomic, value) atomic_store_explicit(&(atomic), value, memory_order_relaxed)

static uint64_t key_of(const Request *request) {
  uint64_t key = (uintptr_t)request->signature ^ (uint64_t)(uintptr_t)request->model << 24;
  for (size_t k = 0; k <= request->size_count; k++) {
    key *= 0x9e3779b97f4a7c15U;
    key = (key ^ key >> 32) + (k < request->size_count ? (uint64_t)request->sizes[k] : 0);
  }
  return key | UINT64_C(1) << 63;
}

static bool claim(Want *want) { return !atomic_exchange(&want->is_busy, true); }

// The slot must be claimed.
static COLD bool send_want(Wants *wants, int slot, int64_t now_ns) {
  Want *want = &wants->wants[slot];
  Caller caller = caller_save();
  bool sent = request_send(&wants->daemon, &want->request, MAX(wants->counters[slot].hits, 1U));
  caller_restore(caller);
  if (!sent) {
    // When there is room again, it must go to the most wanted and not to the newest.
    wants->allowance = 0;
    return false;
  }
  wants->counters[slot].hits = 0;
  want->due_ns = now_ns + ((int64_t)FIRST_PAUSE_NS << want->times_sent);
  want->times_sent = MIN(want->times_sent + 1, MAX_DOUBLINGS);
  return true;
}

static void count_hit(Wants *wants, HitCounter *counter, uint32_t generation) {
  uint32_t hits = counter->hits;
  // Past the limit nothing is written, so threads that all ask for one size do not slow each other.
  if (hits < WANT_MAX_HITS) STORE(counter->hits, hits + 1);
  if (counter->generation != generation) STORE(counter->generation, generation);
  if (!wants->has_hits) wants->has_hits = true;
}

// As in Misra and Gries's count of frequent items, a newcomer to a full set wears down its weakest member, and only
// replaces one that is worn out. So a size that is often asked for gets in, and passing ones cannot push it out.
static void admit(Wants *wants, int first, uint64_t key, const Request *request, uint32_t generation, int64_t now_ns) {
  int slot = first;
  int64_t weakest = INT64_MAX;
  for (int way = first; way < first + WANT_WAYS; way++) {
    const HitCounter *counter = &wants->counters[way];
    int64_t strength = counter->key ? (int64_t)counter->hits : -1;
    if (strength < weakest) slot = way, weakest = strength;
  }
  HitCounter *counter = &wants->counters[slot];
  Want *want = &wants->wants[slot];
  // Halving lets a newcomer in soon even where all the members have been counted for long.
  if (weakest > 0) STORE(counter->hits, (uint32_t)(weakest / 2));
  if (weakest > 1 || !claim(want)) return;
  want->request = *request;
  want->times_sent = 0;
  want->due_ns = 0;
  STORE(counter->key, key);
  STORE(counter->hits, 0);
  count_hit(wants, counter, generation);
  if (wants->allowance > 0 && wants->allowance-- > 0) send_want(wants, slot, now_ns);
  want->is_busy = false;
}

void wants_note(Wants *wants, const Request *request, uint32_t generation, int64_t now_ns) {
  uint64_t key = key_of(request);
  int first = (int)(key % (WANT_SLOTS / WANT_WAYS)) * WANT_WAYS;
  // Without a branch for each way, as which one it is cannot be predicted.
  int found = 0;
  for (int way = 0; way < WANT_WAYS; way++) found |= (wants->counters[first + way].key == key) << way;
  if (found)
    count_hit(wants, &wants->counters[first + __builtin_ctz((unsigned)found)], generation);
  else
    admit(wants, first, key, request, generation, now_ns);
}

// A size that was requested, and has not been missed since the table changed, has probably been tuned.
static bool is_due(Wants *wants, int slot, uint32_t generation, int64_t now_ns) {
  Want *want = &wants->wants[slot];
  if (!claim(want)) return false;
  bool due = now_ns >= want->due_ns && (want->times_sent == 0 || wants->counters[slot].generation == generation);
  want->is_busy = false;
  return due;
}

typedef struct {
  uint32_t hits;
  int slot;
} Ranked;

// Fills `ranking`, most hits first. Places that are left have none.
static void rank(Wants *wants, uint32_t generation, int64_t now_ns, Ranked ranking[WANTS_A_FLUSH]) {
  bool has_hits = false;
  for (int slot = 0; slot < WANT_SLOTS; slot++) {
    uint32_t hits = wants->counters[slot].hits;
    has_hits |= hits > 0;
    int place = WANTS_A_FLUSH - 1;
    if (hits <= ranking[place].hits || !is_due(wants, slot, generation, now_ns)) continue;
    for (; place > 0 && ranking[place - 1].hits < hits; place--) ranking[place] = ranking[place - 1];
    ranking[place] = (Ranked){hits, slot};
  }
  if (has_hits) wants->has_hits = true;
}

COLD void wants_flush(Wants *wants, uint32_t generation, int64_t now_ns) {
  Ranked ranking[WANTS_A_FLUSH] = {0};
  if (atomic_exchange(&wants->has_hits, false)) rank(wants, generation, now_ns, ranking);
  int place = 0;
  for (; place < WANTS_A_FLUSH && ranking[place].hits; place++) {
    Want *want = &wants->wants[ranking[place].slot];
    if (!claim(want)) continue;
    bool sent = send_want(wants, ranking[place].slot, now_ns);
    want->is_busy = false;
    if (!sent) return;
  }
  wants->allowance = WANTS_A_FLUSH - place;
}
