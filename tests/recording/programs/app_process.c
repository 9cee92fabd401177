// Scenarios about the process: its input, its children, its limits and its end.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "recording/programs/app.h"

SCENARIO(echo) {
  for (int byte; (byte = getchar()) != EOF;) putchar(byte);
}

SCENARIO(no_kernel) { print_ints(new_ints(COUNT, 0), COUNT); }

SCENARIO(fail) { exit(3); }

// With no exit handlers.
SCENARIO(quit) { _exit(4); }

SCENARIO(crash) {
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
  raise(SIGSEGV);
}

SCENARIO(killed) { raise(SIGKILL); }

static void on_signal(int number) { _exit(40 + number); }

SCENARIO(handle_signals) {
  signal(SIGINT, on_signal);
  signal(SIGTERM, on_signal);
}

// It makes the file `paused` first, and gives up after a minute.
SCENARIO(pause) {
  FILE *mark = fopen("paused", "we");
  if (mark) fclose(mark);
  sleep(60);
}

// From here on neither a tally fits nor a buffer of `large`, but a module does, which the stand-in loads from a file.
SCENARIO(fill_disk) { setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000000, 1000000}); }

static void run_child(void (*work)(void)) {
  int status = 0;
  pid_t child = fork();
  if (child == 0) work();
  waitpid(child, &status, 0);
  printf("child %d\n", status);
}

static void execute(void) {
  execl("/proc/self/exe", "app", "steady", NULL);
  abort();
}

static void exit_slowly(void) { exit(EXIT_SUCCESS); }

static void exit_at_once(void) { _exit(EXIT_SUCCESS); }

static void launch_and_quit(void) {
  run_scenario("in_place");
  _exit(EXIT_SUCCESS);
}

SCENARIO(exec_child) { run_child(execute); }

SCENARIO(idle_children) {
  run_child(exit_slowly);
  run_child(exit_at_once);
}

// As Python's workers do. It comes before any use of CUDA.
SCENARIO(forked_worker) { run_child(launch_and_quit); }
