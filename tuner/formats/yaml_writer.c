// JSON values as YAML.
#include <ctype.h>
#include <string.h>
#include <yaml.h>

#include "formats/formats.h"

// Any version of YAML reads a word that starts with a letter as text, but for these.
static bool is_safe_unquoted(const char *text) {
  static const char *const keywords[] = {"y", "n", "yes", "no", "on", "off", "true", "false", "null"};
  for (int k = 0; k < COUNT_OF(keywords); k++)
    if (strcasecmp(text, keywords[k]) == 0) return false;
  return isalpha((unsigned char)text[0]) && !strpbrk(text, "?:");
}

static bool emit_scalar(yaml_emitter_t *emitter, const char *text, bool quoted) {
  yaml_event_t event;
  return yaml_scalar_event_initialize(&event, NULL, NULL, (const yaml_char_t *)text, -1, true, true,
                                      quoted ? YAML_DOUBLE_QUOTED_SCALAR_STYLE : YAML_ANY_SCALAR_STYLE) &&
         yaml_emitter_emit(emitter, &event);
}

static bool emit_text(yaml_emitter_t *emitter, const char *text) {
  return emit_scalar(emitter, text, !is_safe_unquoted(text));
}

// YAML 1.1 takes 1e-05 for text, so there is never an exponent.
static bool emit_plain(yaml_emitter_t *emitter, const json_t *value) {
  Bytes text = {0};
  if (json_is_real(value)) {
    bytes_printf(&text, "%.6f", json_real_value(value));
    while (text.data[text.size - 1] == '0' && text.data[text.size - 2] != '.') text.data[--text.size] = '\0';
  } else {
    json_append_text(&text, value, 0);
  }
  bool ok = emit_scalar(emitter, text.data, false);
  bytes_free(&text);
  return ok;
}

static bool is_flat(json_t *value) {
  size_t index = 0;
  const char *key = NULL;
  json_t *item = NULL;
  bool flat = json_dumpb(value, NULL, 0, 0) <= 120;
  json_array_foreach (value, index, item) flat &= !json_is_object(item);
  json_object_foreach (value, key, item) flat &= !json_is_object(item);
  return flat;
}

static bool emit_value(yaml_emitter_t *emitter, json_t *value) {
  yaml_event_t event;
  size_t index = 0;
  const char *key = NULL;
  json_t *item = NULL;
  if (json_is_string(value)) return emit_text(emitter, json_string_value(value));
  if (json_is_array(value))
    yaml_sequence_start_event_initialize(&event, NULL, NULL, true,
                                         is_flat(value) ? YAML_FLOW_SEQUENCE_STYLE : YAML_BLOCK_SEQUENCE_STYLE);
  else if (json_is_object(value))
    yaml_mapping_start_event_initialize(&event, NULL, NULL, true,
                                        is_flat(value) ? YAML_FLOW_MAPPING_STYLE : YAML_BLOCK_MAPPING_STYLE);
  else
    return emit_plain(emitter, value);
  bool ok = yaml_emitter_emit(emitter, &event);
  json_array_foreach (value, index, item) ok = ok && emit_value(emitter, item);
  json_object_foreach (value, key, item) ok = ok && emit_text(emitter, key) && emit_value(emitter, item);
  (json_is_array(value) ? yaml_sequence_end_event_initialize : yaml_mapping_end_event_initialize)(&event);
  return ok && yaml_emitter_emit(emitter, &event);
}

bool yaml_write(json_t *document, FILE *out) {
  yaml_emitter_t emitter;
  yaml_event_t event;
  yaml_emitter_initialize(&emitter);
  yaml_emitter_set_output_file(&emitter, out);
  yaml_emitter_set_width(&emitter, -1);
  yaml_emitter_set_unicode(&emitter, true);
  bool ok = yaml_stream_start_event_initialize(&event, YAML_UTF8_ENCODING) && yaml_emitter_emit(&emitter, &event) &&
            yaml_document_start_event_initialize(&event, NULL, NULL, NULL, true) &&
            yaml_emitter_emit(&emitter, &event) && emit_value(&emitter, document) &&
            yaml_document_end_event_initialize(&event, true) && yaml_emitter_emit(&emitter, &event) &&
            yaml_stream_end_event_initialize(&event) && yaml_emitter_emit(&emitter, &event);
  yaml_emitter_delete(&emitter);
  return ok;
}
