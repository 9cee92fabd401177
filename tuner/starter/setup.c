#include "starter/setup.h"

#include <ctype.h>

#include "base/file.h"

static Texts texts_copy(Arena *arena, Texts texts) {
  Texts copy = {0};
  EACH (const char *, text, texts) APPEND(arena, copy, *text);
  return copy;
}

Setup setup_copy(const Setup *setup) {
  Setup copy = *setup;
  Texts *lists[] = {&copy.include_folders, &copy.pre_includes, &copy.options, &copy.nvcc_options};
  for (int k = 0; k < COUNT_OF(lists); k++) *lists[k] = texts_copy(setup->arena, *lists[k]);
  copy.settings.count = 0;
  EACH (const Setting, setting, setup->settings) APPEND(setup->arena, copy.settings, *setting);
  return copy;
}

const Setting *setup_find(const Setup *setup, const char *macro) {
  EACH (const Setting, setting, setup->settings)
    if (strcmp(setting->macro, macro) == 0) return setting;
  return NULL;
}

void setup_define(Setup *setup, const char *macro, const char *text, SettingKind kind) {
  Setting setting = {keep_text(setup->arena, "%s", macro), keep_text(setup->arena, "%s", text), kind};
  const Setting *earlier = setup_find(setup, macro);
  if (earlier)
    setup->settings.of[earlier - setup->settings.of] = setting;
  else
    APPEND(setup->arena, setup->settings, setting);
}

bool setup_define_given(Setup *setup, const char *definition, Error *error) {
  int length = 0;
  while (is_word_character(definition[length])) length++;
  const char *rest = definition + length;
  if (length == 0 || isdigit((unsigned char)definition[0]) || (*rest && *rest != '=') || strpbrk(rest, "\r\n"))
    return fail(error, ERROR_INPUT, "-D takes MACRO or MACRO=VALUE, not '%s'", definition);
  setup_define(setup, keep_text(setup->arena, "%.*s", length, definition), *rest ? rest + 1 : "1",
               *rest ? SETTING_GIVEN : SETTING_FIXED);
  return true;
}

bool setup_add(Setup *setup, Texts *list, const char *text) {
  if (texts_have(*list, text)) return false;
  APPEND(setup->arena, *list, keep_text(setup->arena, "%s", text));
  return true;
}
