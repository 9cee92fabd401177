#include "cli/progress.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/clock.h"

ProgressBar progress_start(void) {
  const char *terminal = getenv("TERM");
  int64_t now = clock_ns();
  return (ProgressBar){.is_terminal = isatty(STDERR_FILENO) && terminal && strcmp(terminal, "dumb") != 0,
                       .started_at = now,
                       .printed_at = now};
}

void progress_clear(ProgressBar *bar) {
  if (bar->showing) fputs("\r\033[K", stderr);
  bar->showing = false;
}

void progress_describe(const ProgressBar *bar, const Progress *progress, Bytes *line) {
  int64_t elapsed = clock_ns() - bar->started_at;
  bytes_printf(line, "%3.0f%%", 100 * progress->fraction);
  if (progress->fraction > 0.02 && elapsed > SECOND) {
    double seconds = ceil((double)elapsed / SECOND * (1 - progress->fraction) / progress->fraction);
    bytes_printf(line, ", %.0f %s left", seconds > 120 ? seconds / 60 : seconds, seconds > 120 ? "min" : "s");
  }
  bytes_printf(line, "  %s %s: %s", progress->name, progress->sizes, progress->phase);
  if (isnan(progress->best_ns)) return;
  bytes_printf(line, ", best %s", duration_text(progress->best_ns).text);
  if (!isnan(progress->default_ns)) bytes_printf(line, " (%.2fx)", progress->default_ns / progress->best_ns);
  bytes_printf(line, " %s", progress->best);
}

void progress_show(ProgressBar *bar, const Progress *progress) {
  enum { BAR_WIDTH = 12 };
  int64_t now = clock_ns();
  if (!bar->is_terminal && now - bar->printed_at < 5 * SECOND) return;
  bar->printed_at = now;
  Bytes line = {0};
  int filled = (int)(BAR_WIDTH * progress->fraction);
  if (bar->is_terminal) bytes_printf(&line, "[%.*s%*s]", filled, "############", BAR_WIDTH - filled, "");
  progress_describe(bar, progress, &line);
  struct winsize window = {0};
  ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
  // A line that wraps could not be drawn over.
  if (bar->is_terminal)
    fprintf(stderr, "\r%.*s\033[K", (window.ws_col ? window.ws_col : 80) - 1, line.data);
  else
    fprintf(stderr, "%s\n", line.data);
  bar->showing = bar->is_terminal;
  bytes_free(&line);
}
