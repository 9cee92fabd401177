// A crowd of live clients on an OpenCL daemon that is fed garbage and killed again and again; then what an idle daemon
// costs. From the repository's root:
//
//     make build/crowd && build/crowd [CLIENTS [QUERIES]]
#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/json.h"
#include "base/memory.h"
#include "core/request.h"
#include "include/tuner.h"

#define SOCKET "daemon.sock"

enum { MAX_CLIENTS = 256, SIZES = 5000, TUNED_SIZE = 4096, HOT_SIZE = 3000000, RESTARTS = 10 };
// Reading a thread's CPU time takes longer than a query, so queries are timed in groups.
enum { GROUP = 10, BURST = 5000, LIFE_S = 4, IDLE_S = 20 };

static Arena arena;
static char *program, *spec;

static void require(bool ok, const char *what) {
  if (ok) return;
  fprintf(stderr, "crowd: %s failed; see the file 'log' in %s\n", what, get_current_dir_name());
  exit(1);
}

static void sleep_until(int64_t ns) {
  clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &(struct timespec){ns / SECOND, ns % SECOND}, NULL);
}

static int64_t read_clock(clockid_t clock) {
  struct timespec now = {0};
  clock_gettime(clock, &now);
  return now.tv_sec * SECOND + now.tv_nsec;
}

// What a client leaves in shared memory.
typedef struct {
  int64_t wrong, longest_ns, waits;
  bool was_served;  // exactly, at the hot size
} Record;

// A quarter go to a tuned size, one in twenty to a hot new one, and the rest to thousands of cold ones.
static int64_t next_size(void) {
  long draw = lrand48();
  return draw % 4 == 0 ? TUNED_SIZE : draw % 20 == 1 ? HOT_SIZE : 1000 + 199 * (draw / 20 % SIZES);
}

static void ask_once(const tuner_kernel *kernel, Record *record) {
  int64_t n = next_size();
  tuner_config config = {0};
  errno = EDOM;
  tuner_match match = tuner_query(kernel, &n, 1, &config);
  int64_t tile = config.block.x * tuner_param(kernel, &config, "items", 0);
  int64_t waves = tuner_param(kernel, &config, "waves", -1);
  record->wrong += !match || (n == TUNED_SIZE && match != TUNER_EXACT) || errno != EDOM || tile == 0 ||
                   (waves ? config.grid.x > (n + tile - 1) / tile : config.grid.x != (n + tile - 1) / tile);
  record->was_served |= n == HOT_SIZE && match == TUNER_EXACT;
}

static void run_client(const char *device, int64_t queries, Record *record) {
  tuner *table = must(tuner_open(NULL, TUNER_LIVE));
  tuner_kernel *kernel = must(tuner_find_any(table, "suite/saxpy(n)", device));
  int64_t bursts = (queries + BURST - 1) / BURST;
  int64_t pause_ns = (RESTARTS + 1) * SECOND * LIFE_S / bursts;
  int64_t start = clock_ns() + lrand48() % pause_ns;
  for (int64_t burst = 0; burst < bursts; burst++) {
    sleep_until(start + burst * pause_ns);
    struct rusage before;
    struct rusage after;
    getrusage(RUSAGE_THREAD, &before);
    int64_t last_ns = read_clock(CLOCK_THREAD_CPUTIME_ID);
    for (int group = 0; group < BURST / GROUP; group++) {
      for (int k = 0; k < GROUP; k++) ask_once(kernel, record);
      int64_t now_ns = read_clock(CLOCK_THREAD_CPUTIME_ID);
      record->longest_ns = MAX(record->longest_ns, now_ns - last_ns);
      last_ns = now_ns;
    }
    getrusage(RUSAGE_THREAD, &after);
    record->waits += after.ru_nvcsw - before.ru_nvcsw;
  }
  tuner_close(table);
}

// Random bytes of any length, half of them behind a sound beginning.
static void send_garbage(int64_t until_ns) {
  static const char beginning[] = REQUEST_PROTOCOL "\0suite/saxpy";
  const struct sockaddr_un address = {AF_UNIX, SOCKET};
  int fd = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
  char bytes[2 * REQUEST_MAX_BYTES];
  for (; clock_ns() < until_ns; sleep_until(clock_ns() + MILLISECOND)) {
    for (size_t k = 0; k < sizeof bytes; k++) bytes[k] = (char)(lrand48() % 8 ? lrand48() : 0);
    if (lrand48() % 2) memcpy(bytes, beginning, sizeof beginning);
    sendto(fd, bytes, (size_t)lrand48() % sizeof bytes, MSG_DONTWAIT, (const struct sockaddr *)&address,
           sizeof address);
  }
  close(fd);
}

// Its standard output goes to the file 'out', and its messages to 'log'.
static pid_t start_tuner(char *const *words) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "out", O_WRONLY | O_CREAT | O_TRUNC, 0644);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "log", O_WRONLY | O_CREAT | O_APPEND, 0644);
  pid_t pid = 0;
  require(posix_spawn(&pid, program, &actions, NULL, words, environ) == 0, "starting tuner");
  posix_spawn_file_actions_destroy(&actions);
  return pid;
}

static int await(pid_t pid) {
  int status = -1;
  waitpid(pid, &status, 0);
  return status;
}

static pid_t start_daemon(void) {
  return start_tuner((char *[]){program, "daemon", spec, "--device=opencl:0", "--assume-idle", "--budget=300ms",
                                "--timeout=40s", NULL});
}

static const char *sweep(void) {
  require(await(start_tuner((char *[]){program, "sweep", spec, "--device=opencl:0", "--timeout=40s", NULL})) == 0,
          "the sweep");
  require(await(start_tuner((char *[]){program, "devices", "--json", NULL})) == 0, "listing devices");
  json_t *devices = json_load_file("out", 0, NULL);
  const char *name = NULL;
  size_t k = 0;
  const json_t *device = NULL;
  json_array_foreach (devices, k, device)
    if (strcmp(json_text_at(device, "id"), "opencl:0") == 0)
      name = keep_text(&arena, "opencl:%s", json_text_at(device, "name"));
  json_decref(devices);
  return name;
}

static const char *read_proc(pid_t pid, const char *file) {
  static char text[4096];
  int fd = open(keep_text(&arena, "/proc/%d/task/%d/%s", pid, pid, file), O_RDONLY);
  ssize_t size = read(fd, text, sizeof text - 1);
  require(size >= 0, "reading /proc");
  close(fd);
  text[size] = '\0';
  return text;
}

static double peak_megabytes(pid_t pid) {
  const char *line = strstr(read_proc(pid, "status"), "VmHWM:");
  return line ? strtod(line + strlen("VmHWM:"), NULL) * 1024 / 1e6 : NAN;
}

// With that of its children, living or not.
static int64_t cpu_ns(pid_t pid) {
  clockid_t clock = 0;
  if (clock_getcpuclockid(pid, &clock) != 0) return 0;
  enum { FIELDS_BEFORE_CHILDRENS_TIMES = 14 };
  char *at = strrchr(read_proc(pid, "stat"), ')');
  for (int k = 0; k < FIELDS_BEFORE_CHILDRENS_TIMES; k++) at = strchr(at + 1, ' ');
  int64_t ticks = strtol(at, &at, 10);
  ticks += strtol(at, NULL, 10);
  int64_t total = read_clock(clock) + ticks * SECOND / sysconf(_SC_CLK_TCK);
  at = keep_text(&arena, "%s", read_proc(pid, "children"));
  for (pid_t child = 0; (child = (pid_t)strtol(at, &at, 10));) total += cpu_ns(child);
  return total;
}

// On a database with nothing left to tune, once the daemon has had time to find that out.
static double idle_percent(void) {
  pid_t daemon = start_daemon();
  sleep_until(clock_ns() + IDLE_S * SECOND / 2);
  int64_t before = cpu_ns(daemon);
  sleep_until(clock_ns() + IDLE_S * SECOND);
  double percent = 100.0 * (double)(cpu_ns(daemon) - before) / (double)(IDLE_S * SECOND);
  kill(daemon, SIGTERM);
  require(await(daemon) == 0, "stopping the idle daemon");
  return percent;
}

static bool print_result(const char *what, double value, double limit) {
  printf("%-58s %9.4g  at most %-4g %s\n", what, value, limit, value <= limit ? "met" : "NOT MET");
  return value <= limit;
}

static bool run_crowd(const char *device, int clients, int64_t queries) {
  Record *records = mmap(NULL, MAX_CLIENTS * sizeof(Record), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  require(records != MAP_FAILED, "sharing memory");
  pid_t pids[MAX_CLIENTS];
  for (int k = 0; k < clients; k++) {
    require((pids[k] = fork()) >= 0, "fork");
    if (pids[k] > 0) continue;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    srand48(k);
    run_client(device, queries, &records[k]);
    _exit(0);
  }
  double megabytes = 0;
  int early_ends = 0;
  for (int life = 0; life <= RESTARTS; life++) {
    pid_t daemon = start_daemon();
    send_garbage(clock_ns() + LIFE_S * SECOND);
    megabytes = fmax(megabytes, peak_megabytes(daemon));
    kill(daemon, SIGKILL);
    early_ends += await(daemon) != SIGKILL;
  }
  int failed = 0;
  int served = 0;
  Record all = {0};
  for (int k = 0; k < clients; k++) {
    failed += await(pids[k]) != 0 || records[k].wrong;
    served += records[k].was_served;
    all.longest_ns = MAX(all.longest_ns, records[k].longest_ns);
    all.waits += records[k].waits;
  }
  printf("%d clients, %ld queries each over %d sizes, %d restarts\n", clients, queries, SIZES, RESTARTS);
  printf("%d were served the hot new size exactly\n", served);
  printf("the longest %d queries in a row took %s of CPU time; voluntary context switches in queries: %ld\n", GROUP,
         duration_text((double)all.longest_ns).text, all.waits);
  bool met = print_result("clients that failed or had a wrong answer", failed, 0);
  met &= print_result("daemons that ended by themselves", early_ends, 0);
  return print_result("the daemon's peak resident MB, without its workers", megabytes, 100) && met;
}

int main(int argc, char **argv) {
  long clients = argc > 1 ? strtol(argv[1], NULL, 10) : 64;
  long queries = argc > 2 ? strtol(argv[2], NULL, 10) : 1000000;
  program = realpath(path_join(&arena, path_folder(&arena, argv[0]), "tuner"), NULL);
  spec = realpath("configs/opencl/saxpy.yaml", NULL);
  if (!program || !spec || clients < 1 || clients > MAX_CLIENTS || queries < 1) {
    fprintf(stderr, "usage, from the repository's root: build/crowd [CLIENTS [QUERIES]]\n");
    return 2;
  }
  char folder[] = "/tmp/tuner-crowd-XXXXXX";
  require(mkdtemp(folder) && chdir(folder) == 0, "making a folder");
  setenv("TUNER_SOCKET", SOCKET, true);
  setenv("TUNER_LOCK_DIR", folder, true);
  setenv("XDG_CACHE_HOME", folder, true);
  setenv("TUNER_DB", "crowd.db", true);
  bool met = run_crowd(sweep(), (int)clients, queries);
  setenv("TUNER_DB", "idle.db", true);
  sweep();
  met &= print_result("an idle daemon's share of a core, in percent", idle_percent(), 0.1);
  if (met)
    remove_folder(folder);
  else
    printf("The daemon's log is in %s.\n", folder);
  return !met;
}
