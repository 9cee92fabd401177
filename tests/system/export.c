// The exports, read back as other programs would.
#include <stdlib.h>
#include <yaml.h>

#include "support/test.h"

static yaml_document_t document;

static void load_yaml(const char *text) {
  yaml_parser_t parser;
  yaml_parser_initialize(&parser);
  yaml_parser_set_input_string(&parser, (const unsigned char *)text, strlen(text));
  ck_assert_msg(yaml_parser_load(&parser, &document), "%s:\n%s", parser.problem, text);
  yaml_parser_delete(&parser);
}

static const yaml_node_t *child_of(const yaml_node_t *node, const char *key) {
  if (node->type == YAML_SEQUENCE_NODE) {
    const yaml_node_item_t *item = node->data.sequence.items.start + strtol(key, NULL, 10);
    return item < node->data.sequence.items.top ? yaml_document_get_node(&document, *item) : NULL;
  }
  for (const yaml_node_pair_t *pair = node->data.mapping.pairs.start; pair < node->data.mapping.pairs.top; pair++)
    if (strcmp((const char *)yaml_document_get_node(&document, pair->key)->data.scalar.value, key) == 0)
      return yaml_document_get_node(&document, pair->value);
  return NULL;
}

// As kernels/0/name. NULL if there is none.
static const yaml_node_t *node_at(const char *path) {
  const yaml_node_t *node = yaml_document_get_root_node(&document);
  for (char *rest = text_of("%s", path); node && rest;) node = child_of(node, strsep(&rest, "/"));
  return node;
}

static const char *text_at(const char *path) {
  const yaml_node_t *node = node_at(path);
  ck_assert_msg(node && node->type == YAML_SCALAR_NODE, "there is no %s", path);
  return (const char *)node->data.scalar.value;
}

static void tune_as(const char *yaml_name) {
  use_data("scale.cl scale.yaml");
  edit_file("scale.yaml", "sizes:", text_of("name: %s\nkernel: scale\nsizes:", yaml_name));
  run_ok(SWEEP "scale.yaml");
}

TEST(yaml_has_what_the_database_has) {
  tune_as("other");
  tune_as("scale");
  run_ok("tuner export scale -o out.yaml");
  ck_assert_str_eq(read_file("out.yaml", NULL), run_ok("tuner export scale").out);
  load_yaml(read_file("out.yaml", NULL));
  ck_assert_ptr_null(node_at("kernels/1"));
  ck_assert_str_eq(text_at("kernels/0/name"), "scale");
  ck_assert_str_eq(text_at("kernels/0/tunings/0/sizes/n"), "1024");
  ck_assert_str_eq(text_at("kernels/0/tunings/0/default/grid/0"), "64");
  ck_assert_str_eq(text_at("kernels/0/tunings/0/best/block/0"), "16");
  ck_assert_str_eq(text_at("kernels/0/tunings/0/best/params/items"),
                   sql("SELECT json_extract(params, '$.items') FROM winners WHERE kernel = 'scale'"));
  ck_assert_double_eq_tol(strtod(text_at("kernels/0/tunings/0/best/time_ms"), NULL),
                          strtod(sql("SELECT time_ms FROM winners WHERE kernel = 'scale'"), NULL), 1e-6);
  ck_assert_ptr_null(node_at("kernels/0/tunings/0/best/occupancy"));
}

static const struct {
  const char *name, *in_csv;
  bool needs_quotes;
} names[] = {
    {"no", "no", true},
    {"1e3", "1e3", true},
    {"a: b # c", "a: b # c", true},
    {"*a, \"b\"", "\"*a, \"\"b\"\"\"", true},
    {"=1+2", "'=1+2", false},
    {"@sum", "'@sum", true},
    {"größe/核", "größe/核", false},
};

TEST_EACH(awkward_names_survive_both_exports, COUNT_OF(names)) {
  tune_as(text_of("'%s'", names[_i].name));
  load_yaml(run_ok("tuner export").out);
  ck_assert_str_eq(text_at("kernels/0/name"), names[_i].name);
  if (names[_i].needs_quotes) ck_assert_int_ne(node_at("kernels/0/name")->data.scalar.style, YAML_PLAIN_SCALAR_STYLE);
  assert_has(run_ok("tuner export --format csv").out, text_of("\n%s,opencl,", names[_i].in_csv));
  run_ok("tuner query '%s' n=1024", names[_i].name);
}

// The column of that name, with | between its cells.
static const char *csv_column(const char *csv, const char *name) {
  const char *cells = "";
  const char *cell = "";
  int wanted = -1;
  bool quoted = false;
  for (int row = 0, column = 0; *csv; csv++) {
    if (*csv == '"' && (!quoted || *++csv != '"')) {
      csv -= quoted;
      quoted = !quoted;
    } else if (quoted || !strchr(",\n", *csv)) {
      cell = text_of("%s%c", cell, *csv);
    } else {
      if (row == 0 && strcmp(cell, name) == 0) wanted = column;
      if (row > 0 && column == wanted) cells = text_of("%s%s%s", cells, row > 1 ? "|" : "", cell);
      column = *csv == ',' ? column + 1 : 0;
      row += *csv == '\n';
      cell = "";
    }
  }
  ck_assert_msg(wanted >= 0, "there is no column %s", name);
  return cells;
}

TEST(csv_has_a_row_for_each_current_configuration) {
  use_faults("[0, 3, 4, 6]");
  run_ok(SWEEP "faults.yaml");
  edit_file("faults.yaml", "[0, 3, 4, 6]", "[0, 3]");
  run_ok(SWEEP "faults.yaml");
  const char *csv = run_ok("tuner export --format csv").out;
  ck_assert_str_eq(csv_column(csv, "n"), "1000|1000");
  ck_assert_str_eq(csv_column(csv, "mode"), "0|3");
  ck_assert_str_eq(csv_column(csv, "status"), "ok|compile_failed");
  ck_assert_str_eq(csv_column(csv, "occupancy"), "|");
  ck_assert_str_eq(csv_column(csv, "message"), text_of("|%s", message_of("mode", 3)));
  ck_assert_double_eq_tol(strtod(csv_column(csv, "time_ms"), NULL) / strtod(sql("SELECT time_ms FROM winners"), NULL),
                          1, 1e-5);
}

TEST(csv_keeps_a_parameter_apart_from_a_column_of_its_name) {
  use_data("scale.cl scale.yaml");
  run_ok("sed -i s/items/status/ scale.yaml && sed -i 's/1, 2/1/' scale.yaml && " SWEEP "scale.yaml");
  const char *csv = run_ok("tuner export --format csv").out;
  ck_assert_str_eq(csv_column(csv, "status"), "ok");
  ck_assert_str_eq(csv_column(csv, "spec.status"), "1");
}

TEST(an_export_that_fails_destroys_nothing) {
  tune_as("scale");
  write_text("out.yaml", "earlier");
  run_expecting(1, "tuner export absent -o out.yaml");
  run_expecting(1, "prlimit --fsize=200 tuner export -o out.yaml");
  ck_assert_str_eq(run_ok("cat out.yaml*").out, "earlier");
  run_expecting(2, "tuner export -o tuning.db");
  run_expecting(2, "tuner export -o ./tuning.db.table");
  ck_assert_str_eq(statuses_by("items"), "ok ok");
}
