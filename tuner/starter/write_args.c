// A draft's arguments and symbols as a spec has them.
#include <ctype.h>
#include <inttypes.h>

#include "base/file.h"
#include "starter/draft.h"
#include "starter/write.h"

typedef struct {
  const Draft *draft;
  Arena *arena;
  Bytes *out;
  Bytes viewed;  // the buffers that textures and tensor maps look at
  int indent;
} Writer;

static void start_entry(const Writer *writer, const char *name) {
  bytes_printf(writer->out, "%*s- {name: %s, ", writer->indent, "", yaml_scalar(writer->arena, name));
}

static const char *scalar_value(const Draft *draft, const Member *member) {
  if (member->shape->is_enum) return "0";
  if (!shape_is_integer(member->shape) || member->shape->bytes < 4) return "1";
  EACH (const DraftSize, size, draft->sizes)
    if (size->member && strcmp(size->name, member->name) == 0 && strcasecmp(size->name, "null") != 0) return size->name;
  Counting counting = name_counting(member->name);
  return counting == COUNTS_OFFSET ? "0" : counting == COUNTS_PITCH ? draft_size_along(draft, 0) : "1";
}

static const char *repeated(Arena *arena, const char *value, int64_t count) {
  Texts values = {0};
  while (values.count < MIN(count, MAX_ARGUMENT_BYTES)) APPEND(arena, values, value);
  return yaml_list(arena, values);
}

// The one kind of number that a type consists of, or NULL.
static const Shape *sole_number(const Shape *shape) {
  if (shape->kind == SHAPE_ARRAY) return sole_number(shape->element);
  const Shape *found = shape->kind == SHAPE_NUMBER ? shape : NULL;
  EACH (const Member, member, shape->members) {
    const Shape *inner = sole_number(member->shape);
    if (!inner || (found && strcmp(found->name, inner->name) != 0)) return NULL;
    found = inner;
  }
  return found && shape->bytes % found->bytes == 0 ? found : NULL;
}

// In C = A B, the first two buffers are m by k and k by n.
static const char *element_count(const Draft *draft, const char *name) {
  int last = tolower((unsigned char)name[strlen(name) - 1]);
  if (!draft_is_matrix_product(draft) || (last != 'a' && last != 'b')) return draft->elements;
  const char *k = draft_size_along(draft, 2);
  return keep_text(draft->arena, "%s * %s", last == 'a' ? draft_size_along(draft, 1) : k,
                   last == 'a' ? k : draft_size_along(draft, 0));
}

// A buffer that may be written starts from data, which is right whether or not the kernel reads it.
static void write_buffer(const Writer *writer, const char *name, const Shape *holder, const char *count) {
  const Shape *element = holder->element;
  const Shape *number = sole_number(element);
  int64_t factor = number ? element->bytes / number->bytes : element->bytes;
  const char *init = !number ? "0" : strcmp(number->name, "bool") == 0 ? "1" : "random";
  if (factor > 1) count = keep_text(writer->arena, "%s * %" PRId64, count, factor);
  start_entry(writer, name);
  bytes_printf(writer->out, "type: %s, count: %s, ", number ? number->name : "uint8",
               yaml_scalar(writer->arena, count));
  if (holder->is_local)
    bytes_printf(writer->out, "role: local}");
  else
    bytes_printf(writer->out, "init: %s%s}", init, holder->is_const ? "" : ", role: inout");
  if (element->bytes == 0)
    bytes_printf(writer->out, "  # TODO: the size in bytes of these %s", element->name);
  else if (!number)
    bytes_printf(writer->out, "  # TODO: each %s is %" PRId64 " bytes; fill them from a file or by a kernel",
                 element->name, element->bytes);
  bytes_printf(writer->out, "\n");
}

static void write_bytes(const Writer *writer, const char *name, int64_t bytes, const char *remark) {
  int width = bytes % 4 ? 1 : 4;
  start_entry(writer, name);
  bytes_printf(writer->out, "type: uint%d, value: %s}%s\n", 8 * width, repeated(writer->arena, "0", bytes / width),
               remark);
}

static void write_view(Writer *writer, const Member *member) {
  bool is_texture = member->shape->kind == SHAPE_TEXTURE;
  DraftView view =
      is_texture ? draft_texture(writer->draft, member->name) : draft_tensor_map(writer->draft, member->name);
  const char *count = NULL;
  EACH (const char *, side, view.shape) count = count ? keep_text(writer->arena, "%s * %s", count, *side) : *side;
  const char *data = draft_unused_name(writer->draft, keep_text(writer->arena, "%s_data", member->name));
  while (strstr(bytes_text(&writer->viewed), keep_text(writer->arena, " %s,", data)))
    data = keep_text(writer->arena, "%s_", data);
  write_buffer(&(Writer){.arena = writer->arena, .out = &writer->viewed, .indent = 2}, data,
               &(Shape){.element = view.element, .is_const = !view.is_written}, count);
  start_entry(writer, member->name);
  if (is_texture)
    bytes_printf(writer->out, "texture: %s, shape: %s%s}  # TODO: filter and address, as the application sets them\n",
                 data, yaml_list(writer->arena, view.shape), view.needs_array ? ", memory: array" : "");
  else
    bytes_printf(writer->out,
                 "tensor_map: %s, shape: %s, box: %s}  # TODO: those, and the swizzle, as the kernel expects\n", data,
                 yaml_list(writer->arena, view.shape), yaml_list(writer->arena, view.box));
}

static void write_member(Writer *writer, const Member *member);

// An array of anything but plain numbers is a struct to a spec.
static void write_fields(Writer *writer, const Member *member) {
  const Shape *shape = member->shape;
  bytes_printf(writer->out, "%*s- name: %s\n%*sfields:\n", writer->indent, "", yaml_scalar(writer->arena, member->name),
               writer->indent + 2, "");
  writer->indent += 4;
  EACH (const Member, field, shape->members) write_member(writer, field);
  for (int k = 0; k < shape->count; k++)
    write_member(writer, &(Member){keep_text(writer->arena, "at%d", k), shape->element});
  if (shape->padding > 0) write_bytes(writer, "padding_at_end", shape->padding, "");
  writer->indent -= 4;
}

static void write_member(Writer *writer, const Member *member) {
  const Shape *shape = member->shape;
  Arena *arena = writer->arena;
  bool is_list = shape->kind == SHAPE_ARRAY && shape->element->kind == SHAPE_NUMBER && !shape->element->is_vector;
  if (shape->kind == SHAPE_POINTER && shape->element->kind == SHAPE_TENSOR_MAP) {
    start_entry(writer, member->name);
    bytes_printf(writer->out, "value: null}  # TODO: a spec passes a tensor map only by value, as __grid_constant__\n");
  } else if (shape->kind == SHAPE_POINTER) {
    write_buffer(writer, member->name, shape,
                 shape->is_local ? writer->draft->threads : element_count(writer->draft, member->name));
  } else if (shape->kind == SHAPE_TEXTURE || shape->kind == SHAPE_TENSOR_MAP) {
    write_view(writer, member);
  } else if (shape->kind == SHAPE_NUMBER || shape->kind == SHAPE_UNSUPPORTED || is_list) {
    start_entry(writer, member->name);
    bytes_printf(writer->out, "type: %s, value: %s}\n", shape->name,
                 is_list ? repeated(arena, "1", shape->count) : scalar_value(writer->draft, member));
  } else if (shape->kind != SHAPE_UNKNOWN) {
    write_fields(writer, member);
  } else {
    write_bytes(writer, member->name, shape->bytes ? shape->bytes : 4,
                keep_text(arena, "  # TODO: the fields of %s, in place of these zeros", shape->name));
  }
}

static void write_symbol(Writer *writer, const Member *symbol) {
  Shape holder = *symbol->shape;
  if (holder.kind != SHAPE_ARRAY && holder.is_const) {
    write_member(writer, symbol);
    return;
  }
  if (holder.kind != SHAPE_ARRAY) holder = (Shape){.element = symbol->shape, .count = 1};
  write_buffer(writer, symbol->name, &holder, keep_text(writer->arena, "%" PRId64, holder.count));
}

void draft_write_args(const Draft *draft, Bytes *out, Texts *passed) {
  Bytes entries = {0};
  Writer writer = {.draft = draft, .arena = draft->arena, .out = &entries, .indent = 2};
  EACH (const Member, argument, draft->arguments) write_member(&writer, argument);
  if (draft->symbols.count > 0) bytes_printf(&entries, "\n# TODO: what the application copies to these.\nsymbols:\n");
  EACH (const Member, symbol, draft->symbols) write_symbol(&writer, symbol);
  bytes_printf(
      out,
      "\n# TODO: each buffer's count and each scalar's value. For indices, use init: {random: [low, high]}.\n"
      "# Give a buffer that is only written role: out and no init, so that a skipped element shows.\nargs:%s\n%s%s",
      draft->arguments.count || writer.viewed.size ? "" : " []", bytes_text(&writer.viewed), bytes_text(&entries));
  EACH (const Member, argument, draft->arguments)
    if (writer.viewed.size) APPEND(draft->arena, *passed, argument->name);
  bytes_free(&writer.viewed);
  bytes_free(&entries);
}
