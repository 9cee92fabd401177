// JSON values as YAML.
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <yaml.h>

#include "base/memory.h"
#include "formats/yaml_json.h"

struct YamlWriter {
  yaml_emitter_t emitter;
  yaml_event_t event;
  bool failed;
};

// Sends the event that has just been `made`.
static void emit(YamlWriter *writer, int made) {
  if (made && writer->failed) yaml_event_delete(&writer->event);
  writer->failed = writer->failed || !made || !yaml_emitter_emit(&writer->emitter, &writer->event);
  // Its texts are valid UTF-8, so an event can lack nothing but memory.
  if (!made || writer->emitter.error == YAML_MEMORY_ERROR) must(NULL);
}

// Any version of YAML reads a word that starts with a letter as text, but for these.
static bool is_safe_unquoted(const char *text) {
  static const char *const keywords[] = {"y", "n", "yes", "no", "on", "off", "true", "false", "null"};
  for (int k = 0; k < COUNT_OF(keywords); k++)
    if (strcasecmp(text, keywords[k]) == 0) return false;
  for (const char *at = text; *at; at++)
    if (!isalnum((unsigned char)*at) && !strchr(" _-./+*=<>", *at)) return false;
  return isalpha((unsigned char)text[0]);
}

static void emit_scalar(YamlWriter *writer, const char *text, bool quoted) {
  emit(writer, yaml_scalar_event_initialize(&writer->event, NULL, NULL, (yaml_char_t *)text, -1, true, true,
                                            quoted ? YAML_DOUBLE_QUOTED_SCALAR_STYLE : YAML_ANY_SCALAR_STYLE));
}

static void emit_text(YamlWriter *writer, const char *text) { emit_scalar(writer, text, !is_safe_unquoted(text)); }

// YAML 1.1 takes 1e-05 for text, so there is never an exponent.
static void emit_plain(YamlWriter *writer, const json_t *value) {
  Bytes text = {0};
  if (json_is_real(value)) {
    bytes_printf(&text, "%.6f", json_real_value(value));
    while (text.data[text.size - 1] == '0' && text.data[text.size - 2] != '.') text.data[--text.size] = '\0';
  } else {
    json_append_text(&text, value, 0);
  }
  emit_scalar(writer, text.data, false);
  bytes_free(&text);
}

static bool is_flat(json_t *value) {
  size_t index = 0;
  const char *key = NULL;
  json_t *item = NULL;
  json_array_foreach (value, index, item)
    if (json_is_object(item)) return false;
  json_object_foreach (value, key, item)
    if (json_is_object(item)) return false;
  return json_dumpb(value, NULL, 0, 0) <= 120;
}

static void start_list(YamlWriter *writer, bool flat) {
  emit(writer, yaml_sequence_start_event_initialize(&writer->event, NULL, NULL, true,
                                                    flat ? YAML_FLOW_SEQUENCE_STYLE : YAML_BLOCK_SEQUENCE_STYLE));
}

static void start_map(YamlWriter *writer, bool flat) {
  emit(writer, yaml_mapping_start_event_initialize(&writer->event, NULL, NULL, true,
                                                   flat ? YAML_FLOW_MAPPING_STYLE : YAML_BLOCK_MAPPING_STYLE));
}

static void emit_value(YamlWriter *writer, json_t *value, bool flat, bool flat_items) {
  size_t index = 0;
  json_t *item = NULL;
  if (json_is_string(value)) {
    emit_text(writer, json_string_value(value));
  } else if (json_is_array(value)) {
    start_list(writer, is_flat(value));
    json_array_foreach (value, index, item) emit_value(writer, item, flat_items, false);
    yaml_end_list(writer);
  } else if (json_is_object(value)) {
    start_map(writer, flat || is_flat(value));
    yaml_put_members(writer, value);
    yaml_end_map(writer);
  } else {
    emit_plain(writer, value);
  }
}

void yaml_put_members(YamlWriter *writer, json_t *object) {
  const char *key = NULL;
  json_t *item = NULL;
  json_object_foreach (object, key, item) {
    emit_text(writer, key);
    emit_value(writer, item, false, strcmp(key, "steps") == 0);
  }
}

void yaml_put_item(YamlWriter *writer, json_t *value) { emit_value(writer, value, false, false); }

void yaml_start_list(YamlWriter *writer, const char *key) {
  emit_text(writer, key);
  start_list(writer, false);
}

void yaml_end_list(YamlWriter *writer) { emit(writer, yaml_sequence_end_event_initialize(&writer->event)); }

void yaml_start_map(YamlWriter *writer) { start_map(writer, false); }

void yaml_end_map(YamlWriter *writer) { emit(writer, yaml_mapping_end_event_initialize(&writer->event)); }

YamlWriter *yaml_start(FILE *out) {
  YamlWriter *writer = NEW(YamlWriter, 1);
  if (!yaml_emitter_initialize(&writer->emitter)) must(NULL);
  yaml_emitter_set_output_file(&writer->emitter, out);
  yaml_emitter_set_width(&writer->emitter, -1);
  yaml_emitter_set_unicode(&writer->emitter, true);
  emit(writer, yaml_stream_start_event_initialize(&writer->event, YAML_UTF8_ENCODING));
  emit(writer, yaml_document_start_event_initialize(&writer->event, NULL, NULL, NULL, true));
  yaml_start_map(writer);
  return writer;
}

bool yaml_finish(YamlWriter *writer) {
  yaml_end_map(writer);
  emit(writer, yaml_document_end_event_initialize(&writer->event, true));
  emit(writer, yaml_stream_end_event_initialize(&writer->event));
  bool ok = !writer->failed;
  yaml_emitter_delete(&writer->emitter);
  free(writer);
  return ok;
}
