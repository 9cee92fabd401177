// The page's frame: its head, the index of kernels, and a part for each name.
#include <math.h>
#include <string.h>

#include "base/embed.h"
#include "formats/summary.h"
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

// A list of lists. The catalog is in the order of names.
static json_t *grouped_by_name(const json_t *catalog) {
  json_t *groups = json_array();
  json_t *group = NULL;
  size_t k = 0;
  json_t *kernel = NULL;
  json_array_foreach (catalog, k, kernel) {
    if (!json_equal(json_object_get(kernel, "name"), json_object_get(json_array_get(group, 0), "name"))) {
      group = json_array();
      json_array_append_new(groups, group);
    }
    json_array_append(group, kernel);
  }
  return groups;
}

static Phrase speedup_range(const json_t *kernel, const char *role) {
  double least = NAN;
  double most = NAN;
  size_t k = 0;
  const json_t *tuning = NULL;
  json_array_foreach (json_object_get(kernel, "tunings"), k, tuning) {
    least = fmin(least, speedup_over(tuning, role));
    most = fmax(most, speedup_over(tuning, role));
  }
  Phrase from = phrase_ratio(least);
  Phrase to = phrase_ratio(most);
  return strcmp(from.text, to.text) == 0 ? from : phrase("%s to %s", from.text, to.text);
}

static void write_index(Bytes *page, const json_t *groups) {
  size_t g = 0;
  size_t k = 0;
  const json_t *group = NULL;
  const json_t *kernel = NULL;
  html(page,
       "<nav class='card scroll'><table>\n<tr><th class='l'>kernel</th><th class='l'>device</th><th>sizes</th>"
       "<th>speed-up over the default</th><th>over the occupancy API</th></tr>\n");
  json_array_foreach (groups, g, group) {
    json_array_foreach (group, k, kernel) {
      html(page, "<tr class='%s'><td class='l'>", k == 0 ? "first" : "more");
      if (k == 0) html(page, "<a href='#kernel-%d'>%s</a>", (int)g, json_text_at(kernel, "name"));
      html(page, "</td><td class='l'>%s</td><td>%d</td><td>%s</td><td>%s</td></tr>\n", phrase_device(kernel).text,
           (int)json_array_size(json_object_get(kernel, "tunings")), speedup_range(kernel, "default").text,
           speedup_range(kernel, "occupancy").text);
    }
  }
  html(page, "</table></nav>\n");
}

bool report_page(Store *store, const json_t *catalog, Bytes *page, Error *error) {
  json_t *groups = grouped_by_name(catalog);
  bool ok = true;
  write_head(page);
  if (json_array_size(groups) > 1) write_index(page, groups);
  for (size_t g = 0; ok && g < json_array_size(groups); g++) {
    const json_t *group = json_array_get(groups, g);
    html(page, "<h2 id='kernel-%d'>%s</h2>\n", (int)g, json_text_at(json_array_get(group, 0), "name"));
    ok = report_devices(store, group, page, error);
    for (size_t k = 0; ok && k < json_array_size(group); k++)
      ok = report_kernel(store, json_array_get(group, k), page, error);
  }
  html(page,
       "<footer class='quiet'>Made by tuner %s. A time is a median, and \u00b1 gives its 99%% confidence interval. The "
       "occupancy API's baseline is the default with the block size of cudaOccupancyMaxPotentialBlockSize. Of several "
       "launches, blocks, threads and occupancy describe the largest.</footer>\n</body>\n</html>\n",
       TUNER_VERSION);
  json_decref(groups);
  return ok;
}
