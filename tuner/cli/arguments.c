#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <math.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/suggest.h"
#include "cli/cli.h"

enum { FIRST_CODE = 1000 };

#define OPTION(code, name, has_value) \
  [code] = {name, (has_value) ? required_argument : no_argument, NULL, FIRST_CODE + (code)}

static const struct option options[OPTION_COUNT + 1] = {
    OPTION(OPTION_DB, "db", true),
    OPTION(OPTION_DEVICE, "device", true),
    OPTION(OPTION_SIZE, "size", true),
    OPTION(OPTION_BUDGET, "budget", true),
    OPTION(OPTION_EVALS, "evals", true),
    OPTION(OPTION_STRATEGY, "strategy", true),
    OPTION(OPTION_SEED, "seed", true),
    OPTION(OPTION_TIMEOUT, "timeout", true),
    OPTION(OPTION_COMPILE_TIMEOUT, "compile-timeout", true),
    OPTION(OPTION_FRESH, "fresh", false),
    OPTION(OPTION_COUNTERS, "counters", true),
    OPTION(OPTION_TIMER, "timer", true),
    OPTION(OPTION_JOBS, "jobs", true),
    OPTION(OPTION_ARCH, "arch", true),
    OPTION(OPTION_STALE, "stale", false),
    OPTION(OPTION_JSON, "json", false),
    OPTION(OPTION_PLAIN, "plain", false),
    OPTION(OPTION_FORMAT, "format", true),
    OPTION(OPTION_OUTPUT, "output", true),
    OPTION(OPTION_BATCH, "batch", true),
    OPTION(OPTION_WARM_START, "warm-start", true),
    OPTION(OPTION_NOISE, "noise", true),
    OPTION(OPTION_SHARD, "shard", true),
    OPTION(OPTION_MEMORY, "memory", true),
    OPTION(OPTION_GROUP, "group", true),
    OPTION(OPTION_ASSUME_IDLE, "assume-idle", false),
    OPTION(OPTION_KERNEL, "kernel", true),
    OPTION(OPTION_PIN, "pin", false),
    OPTION(OPTION_UNPIN, "unpin", false),
    OPTION(OPTION_SUPERSEDED, "superseded", false),
    OPTION(OPTION_ALL, "all", false),
    OPTION(OPTION_DRY_RUN, "dry-run", false),
    OPTION(OPTION_OLDER_THAN, "older-than", true),
    OPTION(OPTION_BLOCK, "block", true),
    OPTION(OPTION_REGISTERS, "registers", true),
    OPTION(OPTION_SHARED, "shared", true),
    OPTION(OPTION_INCLUDE, "include", true),
    OPTION(OPTION_DEFINE, "define", true),
    OPTION(OPTION_COMPILE_COMMANDS, "compile-commands", true),
    OPTION(OPTION_MAX_SIZE, "max-size", true),
    OPTION(OPTION_SWEEP, "sweep", false),
    OPTION(OPTION_COMPARE, "compare", false),
    OPTION(OPTION_DATA, "data", true),
    OPTION(OPTION_EXPECT, "expect", true),
    OPTION(OPTION_HELP, "help", false),
    OPTION(OPTION_VERSION, "version", false),
};

const char *option_name(Option option) { return options[option].name; }

static bool refuse_unknown(const char *typed, Error *error) {
  const char *names[OPTION_COUNT];
  char name[64];
  for (int k = 0; k < OPTION_COUNT; k++) names[k] = options[k].name;
  typed += strspn(typed, "-");
  snprintf(name, sizeof name, "%.*s", (int)strcspn(typed, "="), typed);
  if (index_of_name(name, names, OPTION_COUNT) >= 0) return fail(error, ERROR_INPUT, "--%s takes no value", name);
  return fail(error, ERROR_INPUT, "unknown option '%s'%s", name, suggest(name, names, OPTION_COUNT).text);
}

// getopt takes any unambiguous prefix, and a script that used one would break when an option is added.
static bool is_spelled_out(const char *typed, Option option) {
  return strcspn(typed + 2, "=") == strlen(options[option].name);
}

void arguments_free(Arguments *arguments) {
  free(arguments->sizes);
  free(arguments->kernels);
  free(arguments->includes);
  free(arguments->defines);
  free(arguments->given.data.of);
  free(arguments->given.expect.of);
}

bool arguments_parse(int argc, char **argv, Arguments *arguments, Error *error) {
  *arguments = (Arguments){.sizes = NEW(const char *, argc), .kernels = NEW(const char *, argc)};
  arguments->includes = NEW(const char *, argc);
  arguments->defines = NEW(const char *, argc);
  arguments->given = (Given){{NEW(const char *, argc), 0}, {NEW(const char *, argc), 0}, false};
  for (int k = argc - 1; k > 0; k--)
    if (strcmp(argv[k], "--") == 0) arguments->after_dashes = argc - k - 1;
  for (int code = 0; (code = getopt_long(argc, argv, ":o:j:I:D:h", options, NULL)) != -1;) {
    const char *typed = argv[optind - 1 - (optarg && optarg == argv[optind - 1])];
    if (code == ':') return fail(error, ERROR_INPUT, "%s needs a value", typed);
    if (code == '?')
      return refuse_unknown(optopt > 0 && optopt < FIRST_CODE ? (char[]){(char)optopt, '\0'} : typed, error);
    Option option = code == 'o'   ? OPTION_OUTPUT
                    : code == 'j' ? OPTION_JOBS
                    : code == 'I' ? OPTION_INCLUDE
                    : code == 'D' ? OPTION_DEFINE
                    : code == 'h' ? OPTION_HELP
                                  : (Option)(code - FIRST_CODE);
    if (code >= FIRST_CODE && !is_spelled_out(typed, option)) return refuse_unknown(typed, error);
    if (optarg && !optarg[0]) return fail(error, ERROR_INPUT, "--%s needs a value", option_name(option));
    const char *value = optarg ? optarg : "";
    if (option == OPTION_DEVICE && arguments->value[option] && strcmp(arguments->value[option], value) != 0)
      return fail(error, ERROR_INPUT, "--device is given twice, and takes one device");
    arguments->value[option] = value;
    if (option == OPTION_KERNEL) arguments->kernels[arguments->kernel_count++] = optarg;
    if (option == OPTION_INCLUDE) arguments->includes[arguments->include_count++] = optarg;
    if (option == OPTION_DEFINE) arguments->defines[arguments->define_count++] = optarg;
    if (option == OPTION_DATA) arguments->given.data.of[arguments->given.data.count++] = optarg;
    if (option == OPTION_EXPECT) arguments->given.expect.of[arguments->given.expect.count++] = optarg;
    if (option == OPTION_SIZE) arguments->sizes[arguments->size_count++] = optarg;
  }
  arguments->given.may_lack_inputs = arguments->value[OPTION_STALE];
  arguments->words = argv + optind;
  arguments->word_count = argc - optind;
  return true;
}

bool option_duration(const Arguments *arguments, Option option, int64_t *ns, Error *error) {
  const char *text = arguments->value[option];
  return !text || duration_parse(text, ns) ||
         fail(error, ERROR_INPUT, "--%s takes a time, such as 500ms, 30s or 2m, not '%s'", option_name(option), text);
}

// "4G", "512 MiB", "1.5GB": all are powers of 1024.
bool option_bytes(const Arguments *arguments, Option option, int64_t *bytes, Error *error) {
  static const char units[] = "KMGT";
  const char *text = arguments->value[option];
  char *end = NULL;
  if (!text) return true;
  double amount = strtod(text, &end);
  end += strspn(end, " ");
  const char *unit = *end ? strchr(units, toupper((unsigned char)*end)) : NULL;
  if (unit) amount = ldexp(amount, 10 * (int)(unit - units + 1));
  if (!unit || !(amount >= 1 && amount < 0x1p62) ||
      (end[1] && strcasecmp(end + 1, "B") != 0 && strcasecmp(end + 1, "iB") != 0))
    return fail(error, ERROR_INPUT, "--%s takes an amount with its unit, such as 512M or 4G, not '%s'",
                option_name(option), text);
  *bytes = (int64_t)amount;
  return true;
}

bool option_number(const Arguments *arguments, Option option, int64_t least, int64_t *number, Error *error) {
  const char *text = arguments->value[option];
  char *end = NULL;
  if (!text) return true;
  errno = 0;
  *number = strtoll(text, &end, 10);
  return (!errno && !*end && *number >= least) ||
         fail(error, ERROR_INPUT, "--%s takes a whole number from %" PRId64 " up, not '%s'", option_name(option), least,
              text);
}

bool option_choice(const Arguments *arguments, Option option, const char *const *choices, int count, int *choice,
                   Error *error) {
  const char *text = arguments->value[option];
  if (!text || (*choice = index_of_name(text, choices, count)) >= 0) return true;
  error_set(error, ERROR_INPUT, "--%s takes %s", option_name(option), choices[0]);
  for (int k = 1; k < count; k++)
    error_set(error, ERROR_INPUT, "%s%s%s", error->text, k + 1 < count ? ", " : " or ", choices[k]);
  return fail(error, ERROR_INPUT, "%s, not '%s'", error->text, text);
}

bool option_architecture(const Arguments *arguments, ArchOption *architecture, Error *error) {
  const char *text = arguments->value[OPTION_ARCH];
  char *end = NULL;
  if (!text) return true;
  long number = strtol(text + (has_prefix(text, "sm_") ? strlen("sm_") : 0), &end, 10);
  if (number < 30 || number >= 1000 || (*end && strcmp(end, "a") != 0 && strcmp(end, "f") != 0))
    return fail(error, ERROR_INPUT, "--arch takes an architecture such as sm_90, sm_90a or sm_100f, not '%s'", text);
  *architecture = (ArchOption){(int)number, *end};
  return number >= (*end == 'a'   ? 90
                    : *end == 'f' ? 100
                                  : 0) ||
         fail(error, ERROR_INPUT, "there is no %s: the suffix a begins with sm_90, and f with sm_100", text);
}

// Without the dashes, the program's options would be taken for tuner's.
bool arguments_have_program(const Arguments *arguments, const char *command, Error *error) {
  return (arguments->word_count > 0 && arguments->word_count == arguments->after_dashes) ||
         fail(error, ERROR_INPUT, "give the program after --, as in: tuner %s -- ./app ARGUMENT", command);
}
