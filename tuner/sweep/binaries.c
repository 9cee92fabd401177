#include "sweep/binaries.h"

#include "base/file.h"
#include "store/encode.h"

// How a program's own compiler makes the same kernel. Paths are left out, as they are this machine's.
static json_t *describe_code(const json_t *unit, int kernel) {
  json_t *options = json_array();
  size_t k = 0;
  json_t *option = NULL;
  json_array_foreach (json_object_get(unit, "options"), k, option)
    if (!has_prefix(json_string_value(option), "-I") && !has_prefix(json_string_value(option), "--pre-include="))
      json_array_append(options, option);
  return json_pack("{sO sO so so}", "kernel", json_array_get(json_object_get(unit, "kernels"), (size_t)kernel),
                   "defines", json_object_get(unit, "defines"), "options", options, "source",
                   json_text(basename(json_text_at(unit, "source"))));
}

void binaries_attach(const Order *order, int s, json_t *step, json_t *binaries) {
  const Binary *binary = NULL;
  const json_t *kernel = order_kernel(order, s, &binary);
  if (!kernel) return;
  size_t size = 0;
  const char *image = binary_image(binary->bytes.data, binary->bytes.size, &size);
  json_array_append_new(binaries,
                        json_pack("{ss so}", "key", binary->key.text, "image", json_stringn_nocheck(image, size)));
  json_object_update_new(
      step, json_pack("{ss ss sO so}", "binary", binary->key.text, "function", json_text_at(kernel, "function"),
                      "symbols", json_object_get(binary->about, "symbols"), "code",
                      describe_code(binary->unit, order->build.kernel_of[s])));
}

static bool restore_pick(Job *job, json_t *pick, json_t *restored, json_t *binaries, Error *error) {
  Config config;
  Order order = {0};
  if (json_era_pick_has_binaries(pick) ||
      !config_from_json(&job->spec->recipe, json_object_get(pick, "params"), &config))
    return true;
  job->sweep->phase = "compiling";
  bool ok = job_order(job, &config, &order, error) && executor_await(job->sweep->executor, &order, error) &&
            order_compiled(&order, error);
  for (int s = 0; ok && s < job->spec->recipe.launch.step_count; s++) {
    json_t *step = json_array_get(json_object_get(pick, "steps"), (size_t)s);
    if (json_has(step, "threads")) binaries_attach(&order, s, step, binaries);
  }
  if (ok) json_array_append(restored, pick);
  order_cancel(&order, &job->sweep->executor->pool);
  return ok;
}

bool binaries_restore(Job *job, json_t *restored, json_t *binaries, Error *error) {
  json_t *picks = store_picks(job->sweep->store, job->stored_id, error);
  bool ok = picks != NULL;
  for (size_t k = 0; ok && k < json_array_size(picks); k++)
    ok = restore_pick(job, json_array_get(picks, k), restored, binaries, error);
  json_decref(picks);
  return ok;
}
