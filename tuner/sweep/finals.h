// What the modules of a size's last stage share. As in stages.h, a module calls only those that come before it.
#ifndef SWEEP_FINALS_H
#define SWEEP_FINALS_H

#include "search/box.h"
#include "sweep/stages.h"

// finalists.c: who is in the finals, and who wins them.
typedef struct {
  ConfigEntry *entry;
  double neighbourly_loss;
  bool plain;  // it could stand in for the default in an unchanged launch
  Order order;
  Outcome outcome;
  Box reach;  // where it is right, and no slower than the default
} Finalist;

typedef struct {
  Finalist of[MAX_CANDIDATES];
  int count;
} Finalists;

Finalist finalist_make(const Job *job, ConfigEntry *entry);
// NULL if the entry is not in the finals.
Finalist *finalist_of(Finalists *finalists, const ConfigEntry *entry);
// Takes the default, the fastest, a few that are nearly as fast, the fastest plain ones and the occupancy API's choice.
// Fills in all but their orders and outcomes.
void finalists_select(const Job *job, Finalists *finalists);
// Among all or just the plain ones. Of those that tie with the fastest it takes the default; else, of those
// that do about best at the other sizes, one that has won there; else the one that the spec lists first. NULL if there
// is none.
Finalist *finalists_winner(const Job *job, Finalists *finalists, bool plain, int *ties);

// pins.c: picks that people have chosen (docs/tables.md). A pinned configuration goes through the finals and the
// awkward sizes like a winner, so it gets its own time and binary, and is not served if it is wrong.
typedef struct {
  ConfigEntry *best, *plain;  // NULL: none, or it has failed
} Pins;

// Reads the job's pin and measures what it names. Says so if it cannot be honoured.
bool pins_prepare(Job *job, Pins *pins, Error *error);
void pins_admit(const Job *job, const Pins *pins, Finalists *finalists);

// Puts the pinned finalists in the winners' places, and tells whether that changed either.
bool pins_overrule(const Job *job, const Pins *pins, Finalists *finalists, Finalist **best, Finalist **plain);

// alignment.c. Once for each spec: notes the constraint, if there is one, under which a winner that has failed at other
// sizes would pass.
bool alignment_suggest(Job *job, const Finalist *winner, Error *error);

// elsewhere.c runs configurations at other sizes than the job's: is each right there, and is one clearly slower?
typedef enum {
  VERDICT_PASSED,
  VERDICT_FAILED,
  VERDICT_NO_ANSWER,  // what gives the right answer has failed there
  VERDICT_NOT_RUN,    // the sizes do not fit, make no sense or allow no launch, or the check is blind
} Verdict;

enum { MAX_ENTRANTS = 3 };

typedef struct {
  const Order *order;
  double time_ns;     // at its own size
  bool is_yardstick;  // it only runs to be timed against
  Verdict verdict;
  Status status;         // of its run, if that has failed
  int64_t limit_ns;      // likewise
  char why[1400];        // unless it passed; it names the sizes
  unsigned slower_than;  // a bit for each other entrant
} Entrant;

// The caller sets the first three members, and zeroes the rest. With `is_timed`, and more than one that passes, they
// also take turns against the clock.
bool elsewhere_run(Job *job, const Sizes *sizes, bool is_timed, Entrant *entrants, int count, Error *error);

// Whether the buffers fit and a run is short enough, for one that takes `time_ns` at the job's own sizes.
bool elsewhere_is_affordable(const Job *job, const Sizes *sizes, double time_ns);

// own_data.c. Given data may be too bland to show a fault, as all ones or a factor of 1 are. So the finalists also run
// on the spec's own data, if it has any, and those that fail there are out. It says so where that check cannot be made.
bool own_data_sift(Job *job, const Pins *pins, Finalists *finalists, Error *error);

// reach.c: a size's winners answer for other sizes only as far as they were seen to be right and worth serving.
// Any may be NULL, and one finalist may be all three.
typedef struct {
  Finalist *winners[PICK_PLAIN + 1], *untuned;
  Box reaches[PICK_PLAIN + 1];
} Served;

// Checks each at awkward sizes, and finds the box whose corners it passes at without being slower than the default.
// Sets their reaches, and any_size in their results.
bool reach_examine(Job *job, Served *served, Error *error);

// Adds the reach to a pick, unless that has been denied one.
void reach_describe(const Recipe *recipe, const Box *reach, Arena *arena, Pick *pick);
// A point if the pick has none.
Box reach_read(const Recipe *recipe, const Sizes *tuned, const Pick *pick);
// What is known of a configuration at other sizes, once it has failed at these.
Tristate reach_after_failure(const Job *job, const ConfigEntry *entry, const Sizes *sizes);

// rivals.c. Times the winners against those of the nearest stored sizes, on the way between. Whichever loses there
// has its reach cut, in `served` or in the store.
bool reach_contest(Job *job, Served *served, Error *error);

#endif
