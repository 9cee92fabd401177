// How a texture is read, and what the hardware allows of that.
#include "recipe/layout.h"
#include "spec/reader.h"

// Leaves `*is_second` alone where `node` is NULL.
static bool read_either(Reader *reader, const Node *node, const char *first, const char *second, bool *is_second) {
  int choice = *is_second;
  bool ok = read_choice(reader, node, (const char *const[]){first, second}, 2, &choice);
  *is_second = choice == 1;
  return ok;
}

// One word for all sides, or one for each.
static bool read_address(Reader *reader, const Node *node, int rank, Sampling *sampling) {
  static const char *const modes[] = {"wrap", "clamp", "mirror", "border"};
  const Node *list = as_list(reader, node);
  if (list->count > 1 && list->count != rank)
    return refuse(reader, list, "address takes one word, or one for each side");
  for (int d = 0; d < 3; d++) {
    int mode = ADDRESS_CLAMP;
    if (list->count > 0 && !read_choice(reader, list->items[MIN(d, list->count - 1)], modes, COUNT_OF(modes), &mode))
      return false;
    sampling->address[d] = (AddressMode)mode;
  }
  return true;
}

static bool check_elements(Reader *reader, const Node *node, const Arg *arg, const Sampling *sampling) {
  bool is_real = type_is_real(arg->type);
  if (arg->lanes == 3 || type_bytes(arg->type) > 4 || arg->type == TYPE_BFLOAT16 || type_is_fp8(arg->type))
    return refuse(reader, node,
                  "a texture holds 1, 2 or 4 lanes of half, float or an integer of up to 32 bits; 'type' can read the "
                  "buffer as one of those");
  if (sampling->reads_normalized && (is_real || type_bytes(arg->type) == 4))
    return refuse(reader, node_get(node, "read"), "only integers of 8 and 16 bits can be read as normalized");
  return !sampling->interpolates || is_real || sampling->reads_normalized ||
         refuse(reader, node_get(node, "filter"), "a linear filter needs a floating type, or read: normalized");
}

static bool check_memory(Reader *reader, const Node *node, const Arg *arg, int rank, const Sampling *sampling) {
  const Arg *buffer = &reader->spec->recipe.args[arg->buffer];
  if (sampling->in_array)
    return buffer->role == ROLE_IN || refuse(reader, node,
                                             "this texture reads a copy of '%s', which must then have role in; with "
                                             "memory: linear it reads the buffer itself",
                                             buffer->name);
  if (rank == 3) return refuse(reader, node, "a texture of three dimensions needs memory: array");
  return rank == 2 || (!sampling->interpolates && !sampling->has_normalized_coordinates) ||
         refuse(reader, node,
                "linear memory of one dimension is fetched by index, with no filter or normalized coordinates");
}

bool read_sampling(Reader *reader, const Node *node, int index) {
  const Arg *arg = &reader->spec->recipe.args[index];
  Sampling *sampling = &reader->spec->data[index].sampling;
  int rank = 1;
  while (arg->values[TERM_SHAPE + rank].nodes) rank++;
  if (!read_either(reader, node_get(node, "filter"), "point", "linear", &sampling->interpolates) ||
      !read_either(reader, node_get(node, "read"), "element", "normalized", &sampling->reads_normalized) ||
      !read_flag(reader, node_get(node, "normalized"), &sampling->has_normalized_coordinates) ||
      !read_address(reader, node_get(node, "address"), rank, sampling))
    return false;
  // tex1Dfetch, which is for linear memory, heeds none of these three.
  bool is_sampled = sampling->interpolates || sampling->has_normalized_coordinates || node_get(node, "address");
  sampling->in_array = rank == 1 ? is_sampled : rank == 3 || !node_get(node, "strides");
  return read_either(reader, node_get(node, "memory"), "linear", "array", &sampling->in_array) &&
         check_elements(reader, node, arg, sampling) && check_memory(reader, node, arg, rank, sampling);
}

bool check_textures_stay(Reader *reader) {
  const Spec *spec = reader->spec;
  for (int k = 0; k < spec->recipe.arg_count; k++) {
    const Arg *arg = &spec->recipe.args[k];
    if (arg->kind == ARG_TEXTURE &&
        (launch_swaps(&spec->recipe.launch, arg->buffer) || launch_swaps(&spec->reference, arg->buffer)))
      return refuse(reader, reader->arg_nodes[k],
                    "a texture cannot follow a swap of '%s'; give each buffer a texture, and write out two steps",
                    spec->recipe.args[arg->buffer].name);
  }
  return true;
}
