#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/suggest.h"
#include "cli/cli.h"
#include "compile/compiler.h"
#include "daemon/daemon.h"
#include "include/tuner.h"

static const Command *const commands[] = {
    &init_command,  &record_command, &run_command,    &sweep_command,     &check_command,  &devices_command,
    &query_command, &show_command,   &report_command, &occupancy_command, &export_command, &import_command,
    &diff_command,  &forget_command, &daemon_command, &status_command,    &replay_command, &doctor_command};

static void print_overview(FILE *out) {
  fprintf(out,
          "Finds the fastest launch configuration of GPU kernels, and serves it to applications.\n\nUsage: tuner "
          "COMMAND [OPTION]...\n\n");
  for (int k = 0; k < COUNT_OF(commands); k++) fprintf(out, "  %-10s %s\n", commands[k]->name, commands[k]->summary);
  fprintf(out, "\n'tuner COMMAND --help' has its options and an example.\n");
}

static const Command *find_command(const char *name, Error *error) {
  const char *names[COUNT_OF(commands)];
  if (strcmp(name, kernel_command.name) == 0) return &kernel_command;
  for (int k = 0; k < COUNT_OF(commands); k++) names[k] = commands[k]->name;
  int found = index_of_name(name, names, COUNT_OF(commands));
  if (found < 0)
    error_set(error, ERROR_INPUT, "unknown command '%s'%s", name, suggest(name, names, COUNT_OF(commands)).text);
  return found < 0 ? NULL : commands[found];
}

static int dispatch(Arguments *arguments) {
  Error error;
  bool wants_help = arguments->value[OPTION_HELP];
  if (arguments->value[OPTION_VERSION]) return puts("tuner " TUNER_VERSION) < 0;
  if (arguments->word_count > 0 && strcmp(arguments->words[0], "help") == 0) {
    wants_help = true;
    arguments->words++;
    arguments->word_count--;
  }
  if (arguments->word_count == 0) {
    print_overview(wants_help ? stdout : stderr);
    return wants_help ? EXIT_DONE : EXIT_BAD_INPUT;
  }
  const Command *command = find_command(*arguments->words++, &error);
  arguments->word_count--;
  if (!command) return report(&error);
  if (wants_help)
    return printf("Usage: tuner %s %s\n\n%s.\n\n%s", command->name, command->usage, command->summary, command->help) <
           0;
  for (Option option = 0; option < OPTION_COUNT; option++) {
    if (!arguments->value[option] || option == OPTION_DB || (command->options >> option & 1)) continue;
    error_set(&error, ERROR_INPUT, "%s has no option --%s; see 'tuner %s --help'", command->name, option_name(option),
              command->name);
    return report(&error);
  }
  return command->run(arguments);
}

// Jansson leaves out what it has no memory for, and nearly no caller could tell.
static void *allocate_json(size_t bytes) { return must(malloc(bytes)); }

int main(int argc, char **argv) {
  json_set_alloc_funcs(allocate_json, free);
  int backend = argc == 3 ? index_of_name(argv[2], backend_names, BACKEND_COUNT) : -1;
  if (argc == 2 && strcmp(argv[1], "_compile") == 0) return child_adopt() ? compile_serve() : EXIT_FAILED;
  if (backend >= 0 && strcmp(argv[1], "_worker") == 0)
    return child_adopt() ? worker_serve((BackendKind)backend) : EXIT_FAILED;
  if (argc == 2 && strcmp(argv[1], "_background_sweep") == 0)
    return child_adopt() ? background_sweep_serve() : EXIT_FAILED;
  if (argc == 2 && strcmp(argv[1], "_idle_probe") == 0) return child_adopt() ? idle_probe_serve() : EXIT_FAILED;
  // A file over its size limit is then a full disk like any other.
  signal(SIGXFSZ, SIG_IGN);
  Arguments arguments;
  Error error;
  int status = arguments_parse(argc, argv, &arguments, &error) ? dispatch(&arguments) : report(&error);
  arguments_free(&arguments);
  if (fflush(stdout) != 0 || ferror(stdout)) {
    fprintf(stderr, "tuner: cannot write the results: %s\n", strerror(errno));
    status = MAX(status, EXIT_FAILED);
  }
  return exit_status(status);
}
