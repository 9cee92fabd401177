// The model strategy (docs/search.md): a Gaussian process chooses among a bounded pool of candidates.
// It learns the ranks of the times, so that outliers do not bend it, and takes a failure for a bad result. After a few
// hinted or random configurations it proposes by expected improvement, which counts half where a new binary is needed.
#ifndef SEARCH_MODEL_H
#define SEARCH_MODEL_H

#include "search/sampler.h"

typedef struct Model Model;

Model *model_new(const Spec *spec, uint64_t seed);
void model_free(Model *model);
// A configuration whose key is not among `taken`. False where a random one would do as well.
bool model_choose(Model *model, Sampler *sampler, const KeySet *taken, Config *config);
// The configuration has been proposed, by model_choose or at random.
void model_expect(Model *model, const Config *config);
void model_observe(Model *model, const Config *config, double time_ns);
void model_hint(Model *model, const Config *config, double slowdown);

#endif
