// What Python needs to know of a table and its answers, beyond tuner.h.
#include <string.h>

#include "binding/callee.h"

const char *binding_version(void) { return TUNER_VERSION; }

const char *binding_size_name(const tuner *table, const char *name, const char *device, int index) {
  const ListedKernel *end = NULL;
  const ListedKernel *entry = table ? listing_named(&table->listing, name, &end) : NULL;
  while (entry != end && !entry_is_wanted(entry, device)) entry++;
  if (entry == end) return NULL;
  TREE_FOREACH (size, tree_get(tree_get(entry->tree, "recipe"), "sizes"))
    if (index-- == 0) return tree_text(size);
  return NULL;
}

const char *binding_param_name(const tuner_kernel *kernel, const tuner_config *config, int index) {
  RECALL(answer, kernel, config);
  const Recipe *recipe = answer.variant ? answer.variant->plan.recipe : NULL;
  return recipe && index < recipe->param_count ? recipe->params[index].name : NULL;
}

bool binding_has_context(void) { return current_model() != NULL; }

int binding_encode(const char *type, double value) {
  const ExprNode literal = {.op = OP_REAL, .real = value};
  uint64_t bits = 0;
  ExprStatus status = EXPR_OK;
  bool fits =
      type_encode((Type)index_of_name(type, type_names, TYPE_COUNT), &(Expr){.nodes = &literal}, NULL, &bits, &status);
  return fits && status == EXPR_OK ? (int)bits : -1;
}
