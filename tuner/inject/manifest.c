// A capture's own file (capture/format.h). It is written last, so one that exists is whole.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "inject/inject.h"

static void put_text(FILE *out, const char *key, const char *text) {
  fprintf(out, "\"%s\": \"", key);
  for (const unsigned char *at = (const unsigned char *)text; *at; at++)
    fprintf(out, *at < ' ' || *at > '~' || *at == '"' || *at == '\\' ? "\\u%04x" : "%c", *at);
  fputs("\", ", out);
}

static void put_hex(FILE *out, const void *data, size_t bytes) {
  fputc('"', out);
  for (size_t k = 0; k < bytes; k++) fprintf(out, "%02x", ((const uint8_t *)data)[k]);
  fputc('"', out);
}

static void put_sides(FILE *out, const char *key, const uint32_t *sides) {
  fprintf(out, "\"%s\": [%u, %u, %u], ", key, sides[0], sides[1], sides[2]);
}

static void put_chunks(FILE *out, const char *key, const Chunk *chunks, uint64_t bytes) {
  fprintf(out, "\"%s\": [", key);
  for (size_t k = 0; k < chunk_count(bytes); k++) fprintf(out, "%s\"%s\"", k ? ", " : "", chunks[k].hash);
  fputc(']', out);
}

static void put_image(FILE *out, const char *key, HostImage image, const Chunk *chunks) {
  fprintf(out, "\n\"%s\": {\"bytes\": %zu, ", key, image.bytes);
  put_chunks(out, "chunks", chunks, image.bytes);
  fputs("}, ", out);
}

static void put_launch(FILE *out, const HostCapture *capture) {
  const HostLaunch *launch = &capture->launch;
  bool is_cooperative = launch->is_cooperative;
  put_sides(out, "grid", launch->sides.grid);
  put_sides(out, "block", launch->sides.block);
  const CUlaunchAttributeValue *cluster = NULL;
  fputs("\n\"attributes\": [", out);
  for (unsigned k = 0; k < launch->attribute_count; k++) {
    const CUlaunchAttribute *attribute = &capture->attributes[k];
    is_cooperative |= attribute->id == CU_LAUNCH_ATTRIBUTE_COOPERATIVE && attribute->value.cooperative;
    if (attribute->id == CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION) cluster = &attribute->value;
    fprintf(out, "%s{\"id\": %d, \"value\": ", k ? ", " : "", (int)attribute->id);
    put_hex(out, &attribute->value, sizeof attribute->value);
    fputc('}', out);
  }
  fputs("], ", out);
  if (cluster && cluster->clusterDim.x)
    put_sides(out, "cluster", (uint32_t[]){cluster->clusterDim.x, cluster->clusterDim.y, cluster->clusterDim.z});
  fprintf(out, "\"shared\": %u, \"cooperative\": %s, \"carveout\": %d, \"stack\": %zu, \"heap\": %zu, ",
          launch->sides.shared_bytes, is_cooperative ? "true" : "false", capture->carveout, capture->stack_bytes,
          capture->heap_bytes);
  fprintf(out, "\"registers\": %d, ", capture->registers);
  fputs("\n\"arguments\": [", out);
  const uint8_t *argument = capture->arguments;
  for (int k = 0; k < capture->argument_count; argument += capture->argument_bytes[k++]) {
    fputs(k ? ", " : "", out);
    put_hex(out, argument, capture->argument_bytes[k]);
  }
  fputs("], ", out);
}

static void put_regions(FILE *out, const Reach *reach) {
  fputs("\n\"memory\": [", out);
  for (const HostRegion *region = reach->regions; region < reach->regions + reach->region_count; region++) {
    fputs(region > reach->regions ? ",\n{" : "\n{", out);
    if (region->variable) put_text(out, "variable", region->variable);
    fprintf(out, "\"address\": %" PRIu64 ", \"bytes\": %" PRIu64 ", ", region->address, region->bytes);
    put_chunks(out, "before", region->chunks[BEFORE], region->bytes);
    fputs(", ", out);
    put_chunks(out, "after", region->chunks[AFTER], region->bytes);
    fputc('}', out);
  }
  fputc(']', out);
}

Obstacle manifest_write(const HostCapture *capture) {
  const TallyContext *context = &host.tally->contexts[host.tally->shapes[capture->entry->shape].context];
  char *text = NULL;
  size_t bytes = 0;
  Chunk whole;
  FILE *out = open_memstream(&text, &bytes);
  if (!out) return OBSTACLE_HOST_SHORTAGE;
  size_t head = (size_t)fprintf(out, CAPTURE_MARK " %d %*s\n", CAPTURE_VERSION, (int)sizeof whole.hash - 1, "");
  fputc('{', out);
  put_text(out, "kernel", capture->launch.name);
  put_text(out, "device", context->device);
  fprintf(out, "\"capability\": %d,\n", context->capability);
  put_launch(out, capture);
  put_image(out, "cubin", capture->code.cubin, capture->cubin);
  put_image(out, "package", capture->code.package, capture->package);
  put_regions(out, &capture->reach);
  fputs("}\n", out);
  bool is_whole = !ferror(out);
  Obstacle obstacle = OBSTACLE_HOST_SHORTAGE;
  if (fclose(out) == 0 && is_whole) {
    char name[64];
    chunk_name(text + head, bytes - head, &whole);
    memcpy(text + head - sizeof whole.hash, whole.hash, sizeof whole.hash - 1);
    snprintf(name, sizeof name, "%s-%d", host.tally_name, (int)(capture->entry - host.tally->captures));
    obstacle = chunk_write_file(name, text, bytes);
  }
  free(text);
  return obstacle;
}
