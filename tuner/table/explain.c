// Why a choice came out as it did, for `tuner query` and TUNER_LOG.
#include <inttypes.h>
#include <stdio.h>

#include "table/chooser.h"

COLD void recipe_format_sizes(const Recipe *recipe, const int64_t *sizes, char *text, size_t size) {
  size_t used = 0;
  text[0] = '\0';
  for (int k = 0; k < recipe->size_count && used < size; k++)
    used += (size_t)snprintf(text + used, size - used, "%s%s=%" PRId64, k ? " " : "", recipe->sizes[k], sizes[k]);
}

static const char *why_no_neighbour(const Chooser *chooser) {
  if (chooser->default_only) return "the program asked for the default only";
  if (chooser->among_builds)
    return "no tuned size near it has a winner that is compiled into the program and allowed here";
  if (chooser->plain && !launch_is_single(&chooser->recipe.launch))
    return "the kernel has several steps, which an unchanged launch cannot run";
  if (chooser->point_count == 0)
    return chooser->plain ? "no tuned configuration can stand in for the default in an unchanged launch"
                          : "no size has a winner yet";
  return "no tuned size has a winner that reaches this far and is allowed here";
}

static void why_no_default(const Chooser *chooser, const int64_t *sizes, char *text, size_t size) {
  Env env;
  Geometry geometry;
  Refusal refusal = {0};
  int untuned = chooser_default(chooser, sizes);
  if (!chooser_serves_default(chooser, untuned)) {
    snprintf(text, size, "%s",
             untuned < 0 && chooser->untuned >= 0 ? "no tuned size has the binary that the default has here"
             : untuned < 0                        ? "no default is stored"
                                                  : "the default is not served");
    return;
  }
  chooser_allows(chooser, untuned, sizes, &env, &geometry, &refusal);
  size_t used = (size_t)snprintf(text, size, "with the default, ");
  if (refusal.what)
    refusal_describe(&refusal, text + used, size - used);
  else
    snprintf(text + used, size - used, "'%s' does not hold", refusal.expr ? refusal.expr->text : "a kernel runs");
}

static const char *standing(const Chooser *chooser, const Choice *choice) {
  Tree stored = chooser->variants[choice->variant].stored;
  bool pinned = tree_int(tree_get(stored, "pinned"), 0);
  if (!tree_int(tree_get(stored, "edited"), 0)) return pinned ? "; it is pinned" : "";
  return pinned ? "; it is pinned, edited by hand and not measured" : "; it is edited by hand and not measured";
}

COLD void chooser_explain(const Chooser *chooser, const int64_t *sizes, const Choice *choice, char *text, size_t size) {
  char asked[256];
  char detail[256];
  recipe_format_sizes(&chooser->recipe, sizes, asked, sizeof asked);
  switch (choice->match) {
    case TUNER_EXACT:
      snprintf(text, size, "exact: %s was tuned on %s%s", asked[0] ? asked : "it", chooser->device,
               standing(chooser, choice));
      break;
    case TUNER_NEAREST:
      recipe_format_sizes(&chooser->recipe, choice->point->sizes, detail, sizeof detail);
      snprintf(text, size, "nearest: %s takes the winner of %s on %s, with the grid worked out anew%s", asked, detail,
               chooser->device, standing(chooser, choice));
      break;
    case TUNER_DEFAULT: snprintf(text, size, "default: for %s, %s", asked, why_no_neighbour(chooser)); break;
    default:
      why_no_default(chooser, sizes, detail, sizeof detail);
      snprintf(text, size, "miss: for %s, %s; and %s", asked, why_no_neighbour(chooser), detail);
  }
}
