// Which of a kernel's variants a program's own compiler can make. A grid is only right for the code it was tuned with.
#ifndef FORMATS_EXPORT_HEADER_LISTING_H
#define FORMATS_EXPORT_HEADER_LISTING_H

#include "record/tuning.h"
#include "spec/build.h"

// In order of how much the program must do.
typedef enum {
  FORM_OWN,
  FORM_INCLUDED,   // the source is included again, with other macros
  FORM_UNCHECKED,  // the same, but the source was not at hand to see whether that works
  FORM_UNAVAILABLE,
} Form;

typedef struct {
  const StepCode *code;  // NULL: the step runs no kernel
  Form form;
  json_t *macros;  // for an inclusion: the value of each that it sets, or null to undefine it
} ListedStep;

typedef struct {
  const Pick *pick;
  uint64_t build;
  ListedStep steps[MAX_STEPS];
  int step_count;
  Form form;
  const char *obstacle;  // what keeps an inclusion from working, or NULL
  json_t *relies_on;     // a key for each of `own_macros` that it takes from the program
} ListedVariant;

typedef struct {
  Arena arena;
  ListedVariant *variants;  // one for each build
  int count;
  const StepCode *own;         // the code that the program is taken to compile as it stands
  json_t *own_macros;          // their values, from its defines and its options
  const Sources *own_sources;  // NULL: not at hand
  bool own_defines;            // whether its defines are known
  bool has_symbols, has_spec;
  Spec spec;
  SourceCache cache;
} Listing;

// `entries` are the kernels of one name.
void header_listing_open(Listing *listing, Kernels entries);
void header_listing_close(Listing *listing);

#endif
