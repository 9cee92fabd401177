// A spec from its file: the top-level keys, in the order that their names come into scope.
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/demangle.h"
#include "base/file.h"
#include "base/json.h"
#include "spec/folder.h"
#include "spec/given.h"
#include "spec/reader.h"

static bool read_name(Reader *reader, const Node *root) {
  Spec *spec = reader->spec;
  const Node *node = node_get(root, "name");
  if (!node) {
    char *stem = keep_text(reader->arena, "%s", basename(spec->path));
    if (strrchr(stem, '.')) *strrchr(stem, '.') = '\0';
    node = scalar_at(reader, root, stem);
  }
  if (!read_text(reader, node, &spec->name)) return false;
  bool ok = strlen(spec->name) <= 200 && spec->name[0] != ' ' && !has_suffix(spec->name, " ");
  for (const char *at = spec->name; *at; at++) ok &= (unsigned char)*at >= ' ' && *at != '(' && *at != ')';
  return ok || refuse(reader, node,
                      "'name' takes up to 200 characters, without parentheses, control characters or outer spaces");
}

static bool read_folder(Reader *reader, const Node *node) {
  const char *folder = NULL;
  if (!node) return true;
  if (!read_text(reader, node, &folder)) return false;
  reader->spec->folder = path_join(reader->arena, reader->spec->folder, folder);
  return is_folder(reader->spec->folder) || refuse(reader, node, "%s is no folder", reader->spec->folder);
}

static bool read_compiler(Reader *reader, const Node *node) {
  const BackendTraits *traits = reader->traits;
  const char *names[COMPILER_COUNT];
  int count = 0;
  reader->spec->compiler = traits->compiler;
  if (!node) return true;
  if (!backend_offers_compilers(traits))
    return refuse(reader, node, "an %s source is built by its driver; leave 'compiler' out", traits->title);
  for (int k = 0; k < COMPILER_COUNT; k++)
    if ((traits->compilers >> k & 1) && k != COMPILER_PTXAS) names[count++] = compiler_names[k];
  if (!read_choice(reader, node, names, count, &(int){0})) return false;
  reader->spec->compiler = (CompilerKind)index_of_name(node->text, compiler_names, COMPILER_COUNT);
  return true;
}

static bool read_settings(Reader *reader, const Node *root) {
  static const char *const caches[] = {"cold", "warm"};
  Spec *spec = reader->spec;
  const Node *source = node_get(root, "source");
  const Node *budget = node_get(root, "budget");
  int warm = 0;
  if (node_get(root, "recording") ? !read_recording(reader, root) : !read_required(reader, root, "source", &source))
    return false;
  spec->backend = source ? backend_for_source(source->text) : BACKEND_USUAL;
  reader->traits = backend_traits(spec->backend);
  if (!read_compiler(reader, node_get(root, "compiler")) ||
      !read_choice(reader, node_get(root, "cache"), caches, COUNT_OF(caches), &warm) ||
      !read_flag(reader, node_get(root, "deterministic"), &spec->deterministic))
    return false;
  spec->warm = warm;
  return !budget || duration_parse(budget->text, &spec->budget_ns) ||
         refuse(reader, budget, "a budget is a time, such as 30s or 2m");
}

static bool read_limits(Reader *reader, const Node *node) {
  if (node_is_empty(node)) return true;
  if (!reader->traits->has_context_limits)
    return refuse(reader, node, "%s has no stack or heap limit to set", reader->traits->title);
  if (!read_keys(reader, node, "limits", (const char *const[]){"stack", "heap", NULL})) return false;
  for (int k = 0; k < CONTEXT_LIMIT_COUNT; k++) {
    const Node *value = node_get(node, context_limit_names[k]);
    int64_t *bytes = &reader->spec->recipe.limits[k];
    if (value && !read_constant(reader, value, bytes)) return false;
    if (value && *bytes < 1) return refuse(reader, value, "a limit is a number of bytes, at least 1");
  }
  return true;
}

static bool check_version(Reader *reader, const Node *root) {
  const Node *node = node_get(root, "version");
  int64_t version = SPEC_VERSION;
  return (!node || read_constant(reader, node, &version)) &&
         (version == SPEC_VERSION ||
          refuse(reader, node, "this release of tuner reads specs of version %d", SPEC_VERSION));
}

// Keys that start with x- or . hold anchors, as in other YAML formats.
static const Node *without_anchor_keys(Reader *reader, const Node *root) {
  if (root->kind != NODE_MAP) return root;
  Node *kept = KEEP(reader->arena, Node, 1);
  *kept = (Node){.kind = NODE_MAP, .line = root->line, .column = root->column, .text = ""};
  kept->keys = KEEP(reader->arena, const Node *, root->count);
  kept->items = KEEP(reader->arena, const Node *, root->count);
  for (int k = 0; k < root->count; k++) {
    if (has_prefix(root->keys[k]->text, "x-") || root->keys[k]->text[0] == '.') continue;
    kept->keys[kept->count] = root->keys[k];
    kept->items[kept->count++] = root->items[k];
  }
  return kept;
}

// The reference runs without the default's binary, so it cannot know how large these would be.
static bool check_reference_scratch(Reader *reader, const Node *node) {
  const Spec *spec = reader->spec;
  for (const Step *step = spec->reference.steps; step < spec->reference.steps + spec->reference.step_count; step++) {
    for (int k = 0; k < spec->recipe.arg_count; k++) {
      const Arg *arg = &spec->recipe.args[k];
      if ((step->fill == k || step_reaches(&spec->recipe, step, k)) && (arg->count.uses & USES_STEP_GRIDS))
        return refuse(reader, node,
                      "the reference cannot use '%s', which is sized by a step's grid; give it args without it",
                      arg->name);
    }
  }
  return true;
}

static void mark_exact_sizes(Spec *spec) {
  Recipe *recipe = &spec->recipe;
  recipe->compiled_sizes = spec_compiled_slots(spec) & USES_SIZES;
  recipe->exact_sizes |= recipe->compiled_sizes;
  for (int k = 0; k < recipe->arg_count; k++) {
    const ArgData *data = &spec->data[k];
    // No other size can be checked without the data.
    if (spec_lacks_input(spec, k)) recipe->exact_sizes |= SLOT_RANGE(SLOT_SIZES, SLOT_SIZES + recipe->size_count);
    if (data->init.kind == CONTENT_FILE || data->expect.kind == CONTENT_FILE)
      recipe->exact_sizes |= (recipe->args[k].count.uses | data->init.file.uses | data->expect.file.uses) & USES_SIZES;
  }
}

static bool read_work(Reader *reader, const Node *node, Expr *work) {
  return !node || read_expr(reader, node, EXPR_REAL, USES_PROBLEM, work);
}

// A recorded spec's name is seldom its kernel's.
static const char *usual_kernel(Reader *reader) {
  const Spec *spec = reader->spec;
  return spec->recorded ? demangle_kernel(reader->arena, spec->recorded->capture.kernel) : basename(spec->name);
}

static bool read_own_code(Reader *reader, const Node *root) {
  Spec *spec = reader->spec;
  if (!node_get(root, "source")) return true;
  spec->code.is_recorded = false;
  return (node_get(root, "kernel") ||
          read_template(reader, scalar_at(reader, root, usual_kernel(reader)), 0, &spec->code.kernel)) &&
         read_code(reader, root, &spec->code) && read_options(reader, node_get(root, "options"));
}

static bool read_launches(Reader *reader, const Node *root, const Node *launch) {
  Spec *spec = reader->spec;
  const Node *args = NULL;
  const Node *reference = node_get(root, "reference");
  if (spec->recorded)
    return hold_to_recorded_size(reader, node_get(root, "sizes")) && read_recorded_args(reader, root) &&
           read_launch(reader, launch, &spec->recipe.launch, spec->step_code) &&
           read_recorded_reference(reader, node_get(root, "recording"));
  return read_required(reader, root, "args", &args) && read_args(reader, args, node_get(root, "symbols")) &&
         read_launch(reader, launch, &spec->recipe.launch, spec->step_code) &&
         (!reference || (name_steps(reader, reference, &spec->reference) &&
                         read_launch(reader, reference, &spec->reference, spec->reference_code) &&
                         check_reference_scratch(reader, reference)));
}

static bool find_launch(Reader *reader, const Node *root, const Node **launch) {
  if (!reader->spec->recorded || node_get(root, "launch")) return read_required(reader, root, "launch", launch);
  *launch = recorded_launch(reader, node_get(root, "recording"));
  return true;
}

static bool read_root(Reader *reader, const Node *root) {
  static const char *const keys[] = {"name",     "source",  "kernel",        "defines", "options",   "sizes", "exact",
                                     "params",   "default", "constraints",   "launch",  "reference", "args",  "symbols",
                                     "compiler", "cache",   "deterministic", "budget",  "bytes",     "flops", "version",
                                     "let",      "limits",  "recording",     "varying", "folder",    NULL};
  Spec *spec = reader->spec;
  Recipe *recipe = &spec->recipe;
  const Node *launch = NULL;
  enter_scope(reader, &recipe->launch);
  if (!check_version(reader, root) || !read_keys(reader, root, "a spec", keys) || !read_name(reader, root) ||
      !read_folder(reader, node_get(root, "folder")) || !read_settings(reader, root) || !read_variants(reader, &root) ||
      !read_sizes(reader, node_get(root, "sizes")) || !read_params(reader, node_get(root, "params")) ||
      !check_variant_values(reader, node_get(root, "params")) || !find_launch(reader, root, &launch) ||
      !name_steps(reader, launch, &recipe->launch) || !read_lets(reader, node_get(root, "let")) ||
      !read_limits(reader, node_get(root, "limits")) || !read_default(reader, node_get(root, "default")) ||
      !read_constraints(reader, node_get(root, "constraints"), node_get(root, "exact")) ||
      !read_own_code(reader, root) || !read_work(reader, node_get(root, "bytes"), &spec->bytes) ||
      !read_work(reader, node_get(root, "flops"), &spec->flops) || !read_launches(reader, root, launch))
    return false;
  if (!check_textures_stay(reader)) return false;
  mark_exact_sizes(spec);
  if (spec->ranged_sizes && !spec_has_inputs(spec, reader->error)) return false;
  if (spec->ranged_sizes & recipe->exact_sizes)
    return refuse(reader, node_get(root, "sizes"),
                  "'%s' never matches a neighbour, so a range cannot cover it; list its values",
                  recipe->sizes[__builtin_ctzll(spec->ranged_sizes & recipe->exact_sizes)]);
  for (int k = 0; k < recipe->arg_count; k++)
    if (arg_is_compared(&recipe->args[k])) return true;
  return spec->recorded ||
         refuse(reader, node_get(root, "args"),
                "there is nothing to verify: give the buffers that the kernel writes role out or inout");
}

bool spec_parse(const char *path, const char *text, size_t size, const DeviceFacts *facts, Spec *spec, Error *error) {
  *spec = (Spec){.facts = *facts};
  Reader reader = {.spec = spec, .arena = &spec->arena, .error = error};
  spec->path = keep_text(&spec->arena, "%s", path);
  spec->folder = path_folder(&spec->arena, path);
  text = memcpy(KEEP(&spec->arena, char, size + 1), text, size);
  const Node *root = NULL;
  bool ok = document_parse(&spec->arena, path, text, size, &root, error) &&
            read_root(&reader, without_anchor_keys(&reader, root));
  if (!ok) document_blame_spaces(text, size, error);
  return ok;
}

bool spec_load(const char *path, const DeviceFacts *facts, Spec *spec, Error *error) {
  Bytes text = {0};
  *spec = (Spec){0};
  if (backend_of_source(path) >= 0)
    return fail(error, ERROR_INPUT, "%s is a kernel's source; give the YAML spec that names it", path);
  if (is_exported_table(path))
    return fail(error, ERROR_INPUT, "%s is an exported table, not a spec; 'tuner import' reads it", path);
  json_t *valid = json_string(path);
  json_decref(valid);
  if (!valid)
    return fail(error, ERROR_INPUT, "the path %s is not UTF-8; rename it, or give it from its own folder", path);
  bool ok = file_read(path, DOCUMENT_MAX_BYTES, &text, error) &&
            spec_parse(path, bytes_text(&text), text.size, facts, spec, error);
  bytes_free(&text);
  return ok;
}

void spec_free(Spec *spec) {
  free(spec->points);
  arena_free(&spec->arena);
  *spec = (Spec){0};
}
