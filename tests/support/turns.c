#include "support/turns.h"

void write_turns(const char *folder, const char *head, const char *delay) {
  write_text(text_of("%s/turns.cl", folder),
             "__kernel void turns(__global volatile int *out, int delay) {\n"
             "  for (int k = 0; k < 3000000 * delay; k++) out[0] = k;\n"
             "  out[0] = delay < 0 ? 6 : 7;\n"
             "}\n");
  write_text(text_of("%s/turns.yaml", folder),
             text_of("source: turns.cl\n%s\n"
                     "launch: {block: 1, grid: 1, args: [out, \"%s\"]}\n"
                     "args: [{name: out, type: int32, count: 1, role: out, expect: 7}]\n",
                     head, delay));
}

void age_results(void) {
  sql("UPDATE measurements SET check_version = NULL; UPDATE picks SET result = json_remove(result, '$.check_version');"
      "UPDATE tunings SET tried = NULL, configurations = NULL, budget_ns = NULL;"
      "UPDATE publication SET stamp = random()");
}
