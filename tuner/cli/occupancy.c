// `tuner occupancy`.
#include <inttypes.h>

#include "cli/cli.h"
#include "explain/phrases.h"
#include "formats/columns.h"

// The suffixes a and f select instructions, and leave the limits alone.
static bool named_architecture(const Arguments *arguments, Architecture *architecture, Error *error) {
  ArchOption named = {0};
  if (!option_architecture(arguments, &named, error)) return false;
  const Architecture *known = architecture_of(named.capability);
  if (known) *architecture = *known;
  if (known) return true;
  error_set(error, ERROR_INPUT, "the limits of sm_%d are not known; --arch takes", named.capability);
  for (int k = 0; k < architecture_count; k++)
    error_set(error, ERROR_INPUT, "%s%s sm_%d", error->text, k ? "," : "", architectures[k].capability);
  return fail(error, ERROR_INPUT, "%s. Without --arch, the installed GPU gives its own", error->text);
}

static bool installed_architecture(const char *wanted, Architecture *architecture, Error *error) {
  Devices *devices = devices_probe();
  int chosen = device_choose(devices->of, devices->count, wanted ? wanted : backend_names[BACKEND_USUAL]);
  bool found = chosen >= 0 && backend_traits(devices->of[chosen].backend)->has_occupancy;
  if (found) *architecture = devices->of[chosen].architecture;
  free(devices);
  return found || fail(error, ERROR_INPUT, "there is no CUDA device%s here; name an architecture, as in --arch sm_90",
                       wanted ? phrase(" '%s'", wanted).text : "");
}

static bool read_amount(const Arguments *arguments, Option option, int least, int most, const char *what, int *amount,
                        Error *error) {
  int64_t number = 0;
  if (!option_number(arguments, option, least, &number, error)) return false;
  *amount = (int)MIN(number, most);
  return number <= most || fail(error, ERROR_INPUT, "--%s %" PRId64 " is over the limit of %d %s", option_name(option),
                                number, most, what);
}

static bool read_question(const Arguments *arguments, Architecture *architecture, Demand *demand, Error *error) {
  const char *named = arguments->value[OPTION_ARCH];
  const char *device = arguments->value[OPTION_DEVICE];
  const char *mistake = arguments->word_count > 0         ? "occupancy takes options only, as in --block 256"
                        : !arguments->value[OPTION_BLOCK] ? "occupancy needs the threads a block, as in --block 256"
                        : named && device                 ? "give --arch or --device, not both"
                                                          : NULL;
  if (mistake) return fail(error, ERROR_INPUT, "%s", mistake);
  return (named ? named_architecture(arguments, architecture, error)
                : installed_architecture(device, architecture, error)) &&
         read_amount(arguments, OPTION_BLOCK, 1, BLOCK_MAX_THREADS, "threads a block", &demand->threads, error) &&
         read_amount(arguments, OPTION_REGISTERS, 1, THREAD_MAX_REGISTERS, "a thread", &demand->registers, error) &&
         read_amount(arguments, OPTION_SHARED, 0, architecture->block_shared_bytes,
                     phrase("bytes a block on sm_%d", architecture->capability).text, &demand->shared_bytes, error);
}

static json_t *describe_demand(const Architecture *architecture, Demand demand) {
  SmResidency residency = calculator_residency(architecture, demand);
  return json_pack("{si si si sf si si}", "block", demand.threads, "registers", demand.registers, "shared_bytes",
                   demand.shared_bytes, "occupancy", residency.occupancy, "blocks_per_sm", residency.blocks,
                   "warps_per_sm", residency.warps);
}

static void print_json(const Architecture *architecture, Demand demand) {
  SmResidency residency = calculator_residency(architecture, demand);
  json_t *limited_by = json_array();
  json_t *allowed = json_object();
  json_t *raised_by = json_array();
  for (Resource r = 0; r < RESOURCE_COUNT; r++) {
    if (residency.allowed[r] == residency.blocks) json_array_append_new(limited_by, json_string(resource_names[r]));
    json_object_set_new(allowed, resource_names[r],
                        residency.allowed[r] == NO_LIMIT ? json_null() : json_integer(residency.allowed[r]));
  }
  Demand leaner = demand;
  Demand resized = demand;
  if (calculator_make_room(architecture, &leaner))
    json_array_append_new(raised_by, describe_demand(architecture, leaner));
  if (calculator_resize(architecture, &resized))
    json_array_append_new(raised_by, describe_demand(architecture, resized));
  json_t *limits = json_pack("{si si si si si si si si}", "warps_per_sm", architecture->sm_warps, "blocks_per_sm",
                             architecture->sm_blocks, "registers_per_sm", SM_REGISTERS, "shared_bytes_per_sm",
                             architecture->sm_shared_bytes, "threads_per_block", BLOCK_MAX_THREADS,
                             "registers_per_block", architecture->block_registers, "shared_bytes_per_block",
                             architecture->block_shared_bytes, "registers_per_thread", THREAD_MAX_REGISTERS);
  json_t *answer = json_pack("{so}", "arch", json_sprintf("sm_%d", architecture->capability));
  json_object_update_new(answer, describe_demand(architecture, demand));
  json_object_update_new(answer, json_pack("{so so so so}", "limited_by", limited_by, "blocks_allowed_by", allowed,
                                           "raised_by", raised_by, "limits", limits));
  json_dumpf(answer, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(9));
  putchar('\n');
  json_decref(answer);
}

static void print_resources(const Architecture *architecture, const SmResidency *residency) {
  static const char *const headings[] = {"", "a block takes", "an SM has", "room for"};
  const int supply[RESOURCE_COUNT] = {architecture->sm_warps, SM_REGISTERS, architecture->sm_shared_bytes,
                                      architecture->sm_blocks};
  Columns columns = {.alignment = "lrrrl"};
  columns_start_row(&columns);
  for (int k = 0; k < COUNT_OF(headings); k++) columns_add(&columns, "%s", headings[k]);
  for (Resource r = 0; r < RESOURCE_COUNT; r++) {
    int allowed = residency->allowed[r];
    columns_start_row(&columns);
    columns_add(&columns, "%s", phrase_limits(resource_names[r]).text);
    columns_add(&columns, "%d", residency->taken[r]);
    columns_add(&columns, "%d", supply[r]);
    columns_add(&columns, "%s", allowed == NO_LIMIT ? "any" : phrase_count(allowed, "block").text);
    columns_add(&columns, "%s", allowed == residency->blocks ? "<- the limit" : "");
  }
  columns_print(&columns, "  ", stdout);
}

static void print_advice(const Architecture *architecture, Demand demand) {
  Demand leaner = demand;
  Demand resized = demand;
  if (calculator_make_room(architecture, &leaner))
    printf("With %s it would be %s.\n", phrase_savings(demand, leaner).text,
           phrase_percent(calculator_residency(architecture, leaner).occupancy).text);
  if (calculator_resize(architecture, &resized))
    printf("With blocks of %d threads%s it would be %s.\n", resized.threads,
           demand.shared_bytes ? " and the same shared memory" : "",
           phrase_percent(calculator_residency(architecture, resized).occupancy).text);
  if (demand.registers == 0) printf("Registers are left out, as --registers was not given.\n");
  if (demand.shared_bytes > SHARED_WITHOUT_OPT_IN)
    printf("Shared memory over 48 KB must be dynamic, and allowed by cudaFuncAttributeMaxDynamicSharedMemorySize.\n");
  printf("A block may have up to %d threads, %d registers (%d a thread) and %d bytes of shared memory.\n",
         BLOCK_MAX_THREADS, architecture->block_registers, THREAD_MAX_REGISTERS, architecture->block_shared_bytes);
}

static void print_text(const Architecture *architecture, Demand demand) {
  SmResidency residency = calculator_residency(architecture, demand);
  Phrase limits = {0};
  for (Resource r = 0; r < RESOURCE_COUNT; r++)
    if (residency.allowed[r] == residency.blocks) limits = phrase("%s %s", limits.text, resource_names[r]);
  printf("Occupancy on sm_%d is %s: %s and %d of %d warps an SM, limited by %s.\n\n", architecture->capability,
         phrase_percent(residency.occupancy).text, phrase_count(residency.blocks, "block").text, residency.warps,
         architecture->sm_warps, phrase_limits(limits.text).text);
  print_resources(architecture, &residency);
  putchar('\n');
  print_advice(architecture, demand);
}

static int run(const Arguments *arguments) {
  Error error;
  Demand demand;
  Architecture architecture;
  if (!read_question(arguments, &architecture, &demand, &error)) return report(&error);
  (arguments->value[OPTION_JSON] ? print_json : print_text)(&architecture, demand);
  if (calculator_residency(&architecture, demand).blocks > 0) return EXIT_DONE;
  return report(&(Error){ERROR_JOB, "such a block cannot be launched: it needs more registers than a block may have"});
}

const Command occupancy_command = {
    .name = "occupancy",
    .usage = "--block THREADS [OPTION]...",
    .summary = "Works out a launch's occupancy, what limits it and what would raise it",
    .help =
        "  --block THREADS    in a block, all its dimensions multiplied\n"
        "  --registers N      for each thread, as nvcc --resource-usage tells\n"
        "  --shared BYTES     for each block, static and dynamic together (default: 0)\n"
        "  --arch sm_90       from sm_50 to sm_121; needs no GPU (default: the installed GPU's)\n"
        "  --device DEVICE    which installed GPU\n"
        "  --json             the same as an object\n\n"
        "Example: tuner occupancy --block 256 --registers 40 --shared 8192 --arch sm_90\n",
    .options = TAKES(BLOCK) | TAKES(REGISTERS) | TAKES(SHARED) | TAKES(ARCH) | TAKES(DEVICE) | TAKES(JSON),
    .run = run,
};
