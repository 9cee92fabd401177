// The page's frame: its head, the index of kernels, and a part for each name.
#include <math.h>
#include <string.h>

#include "base/embed.h"
#include "include/tuner.h"
#include "report/html.h"
#include "report/report.h"

EMBED_TEXT(report_style, "tuner/report/style.css");

static void write_head(Bytes *page) {
  html(page,
       "<!DOCTYPE html>\n<html lang='en'>\n<head>\n<meta charset='utf-8'>\n"
       "<meta name='viewport' content='width=device-width, initial-scale=1'>\n"
       "<meta http-equiv='Content-Security-Policy' content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
       "<title>Tuning report</title>\n<style>\n");
  bytes_add(page, report_style, strlen(report_style));
  html(page, "</style>\n</head>\n<body>\n<h1>Tuning report</h1>\n");
}

static bool starts_name(Kernels kernels, int k) {
  return k == 0 || k == kernels.count || strcmp(kernels.of[k].name, kernels.of[k - 1].name) != 0;
}

static Phrase speedup_range(const Kernel *kernel, PickRole role) {
  double least = NAN;
  double most = NAN;
  EACH (const Tuning, tuning, kernel->tunings) {
    least = fmin(least, tuning_speedup(tuning, role));
    most = fmax(most, tuning_speedup(tuning, role));
  }
  Phrase from = phrase_ratio(least);
  Phrase to = phrase_ratio(most);
  return strcmp(from.text, to.text) == 0 ? from : phrase("%s to %s", from.text, to.text);
}

static void write_index(Bytes *page, Kernels kernels) {
  html(page,
       "<nav class='card scroll'><table>\n<tr><th class='l'>kernel</th><th class='l'>device</th><th>sizes</th>"
       "<th>speed-up over the default</th><th>over the occupancy API</th></tr>\n");
  for (int k = 0, names = 0; k < kernels.count; k++) {
    const Kernel *kernel = &kernels.of[k];
    html(page, "<tr class='%s'><td class='l'>", starts_name(kernels, k) ? "first" : "more");
    if (starts_name(kernels, k)) html(page, "<a href='#kernel-%d'>%s</a>", names++, kernel->name);
    html(page, "</td><td class='l'>%s</td><td>%d</td><td>%s</td><td>%s</td></tr>\n", phrase_device(kernel).text,
         kernel->tunings.count, speedup_range(kernel, PICK_DEFAULT).text, speedup_range(kernel, PICK_OCCUPANCY).text);
  }
  html(page, "</table></nav>\n");
}

bool report_page(Store *store, Kernels kernels, Bytes *page, Error *error) {
  bool ok = true;
  write_head(page);
  if (kernels.count > 0 && strcmp(kernels.of[0].name, kernels.of[kernels.count - 1].name) != 0)
    write_index(page, kernels);
  for (int k = 0, names = 0; ok && k < kernels.count; k++) {
    if (starts_name(kernels, k)) {
      Kernels namesakes = {&kernels.of[k], 1};
      while (!starts_name(kernels, k + namesakes.count)) namesakes.count++;
      html(page, "<h2 id='kernel-%d'>%s</h2>\n", names++, kernels.of[k].name);
      ok = report_devices(store, namesakes, page, error);
    }
    ok = ok && report_kernel(store, &kernels.of[k], page, error);
  }
  html(page,
       "<footer class='quiet'>Made by tuner %s. A time is a median, and \u00b1 gives its 99%% confidence interval. The "
       "occupancy API's baseline is the default with the block size of cudaOccupancyMaxPotentialBlockSize. Of several "
       "launches, blocks, threads and occupancy describe the largest.</footer>\n</body>\n</html>\n",
       TUNER_VERSION);
  return ok;
}
