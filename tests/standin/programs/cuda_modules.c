// The stand-in driver's modules, and what their kernels need of an SM.
#include <elf.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "standin/programs/standin.h"

struct CUmod_st {
  HostModule host;
  uint32_t id;
  struct CUfunc_st functions[STANDIN_MAX_ENTRIES];
  VariantFacts variant;
  HostEntry variant_entries[2];
  const HostEntry *entries;  // that the program sees
};

// Unloaded, and to be given out again.
static CUmodule spare;

// The size of the cubin with what follows it, or 0 if it is not the stand-in NVRTC's.
static size_t read_trailer(const char *image, Trailer *trailer) {
  if (memcmp(image, ELFMAG, SELFMAG) != 0) return 0;
  const char *after = image + cubin_bytes(image);
  memcpy(&trailer->magic, after, sizeof trailer->magic);
  if (trailer->magic != STANDIN_MAGIC) return 0;
  memcpy(trailer, after, sizeof *trailer);
  return cubin_bytes(image) + sizeof *trailer + trailer->host_bytes;
}

static CUresult load_cubin(CUmodule *loaded, const char *image) {
  static uint32_t count;
  Trailer trailer;
  size_t bytes = read_trailer(image, &trailer);
  if (!bytes) return CUDA_ERROR_INVALID_IMAGE;
  if (trailer.architecture / 10 != DEVICE(COMPUTE_CAPABILITY_MAJOR) ||
      trailer.architecture % 10 > DEVICE(COMPUTE_CAPABILITY_MINOR))
    return CUDA_ERROR_NO_BINARY_FOR_GPU;
  limits_fix_heap();
  CUmodule module = *loaded = spare ? memset(spare, 0, sizeof *spare) : NEW(struct CUmod_st, 1);
  spare = NULL;
  if (!host_load(&module->host, image + bytes - trailer.host_bytes, trailer.host_bytes)) abort();
  module->variant = trailer.variant;
  const VariantFacts *variant = module->variant.name[0] ? &module->variant : NULL;
  if (variant) module->variant_entries[0] = variant_entry(&module->host, variant);
  if (variant) log_load(variant);
  module->entries = variant ? module->variant_entries : module->host.entries;
  for (int k = 0; module->entries[k].name; k++) {
    const HostEntry *entry = &module->entries[k];
    module->functions[k] = (struct CUfunc_st){
        .name = entry->name,
        .owner = module,
        .context = context_current(),
        .variant = variant,
        .carveout = -1,
        .module = &module->host,
        .entry = entry,
        .resources = trailer.resources[k],
        .allowed_shared_bytes = DEVICE(MAX_SHARED_MEMORY_PER_BLOCK) - trailer.resources[k].shared_bytes};
    if (entry->address) memory_add(entry->address, entry->bytes, MEMORY_DEVICE);
  }
  module->id = ++count;
  call_note_module(CUPTI_CBID_RESOURCE_MODULE_LOADED, &(CUpti_ModuleResourceData){module->id, bytes, image});
  return CUDA_SUCCESS;
}

CUresult module_load(CUmodule *loaded, const void *image) {
  FatHeader header;
  FatEntry entry;
  memcpy(&header.magic, image, sizeof header.magic);
  if (header.magic == WRAPPER_MAGIC) return module_load(loaded, ((const FatWrapper *)image)->fat_binary);
  graph_note_load();
  if (header.magic != FAT_MAGIC) return load_cubin(loaded, image);
  memcpy(&header, image, sizeof header);
  const char *entries = (const char *)image + header.header_bytes;
  CUresult result = CUDA_ERROR_NO_BINARY_FOR_GPU;
  for (size_t at = 0; result == CUDA_ERROR_NO_BINARY_FOR_GPU && at < header.bytes;
       at += entry.header_bytes + entry.bytes) {
    memcpy(&entry, entries + at, sizeof entry);
    if (entry.kind == FAT_CUBIN) result = load_cubin(loaded, entries + at + entry.header_bytes);
  }
  return result;
}

CUresult cuModuleLoadData(CUmodule *loaded, const void *image) {
  TRACE(cuModuleLoadData, module_load(loaded, image), loaded, image);
}

CUresult cuModuleLoadDataEx(CUmodule *loaded, const void *image, unsigned count, CUjit_option *options, void **values) {
  TRACE(cuModuleLoadDataEx, module_load(loaded, image), loaded, image, count, options, values);
}

CUresult cuModuleLoadFatBinary(CUmodule *loaded, const void *image) {
  TRACE(cuModuleLoadFatBinary, module_load(loaded, image), loaded, image);
}

char *image_from_file(const char *path) {
  Bytes image = {0};
  if (!file_read(path, SIZE_MAX, &image, &(Error){0})) bytes_free(&image);
  return image.data;
}

static CUresult load_file(CUmodule *loaded, const char *path) {
  char *image = image_from_file(path);
  CUresult result = image ? module_load(loaded, image) : CUDA_ERROR_FILE_NOT_FOUND;
  free(image);
  return result;
}

CUresult cuModuleLoad(CUmodule *loaded, const char *path) {
  TRACE(cuModuleLoad, load_file(loaded, path), loaded, path);
}

CUresult module_unload(CUmodule module) {
  if (streams_drain()) return context_status();
  call_note_module(CUPTI_CBID_RESOURCE_MODULE_UNLOAD_STARTING, &(CUpti_ModuleResourceData){.moduleId = module->id});
  for (const HostEntry *entry = module->entries; entry->name; entry++) memory_remove(entry->address);
  host_unload(&module->host);
  if (!spare && setting_is_on("reuses_handles"))
    spare = module;
  else
    free(module);
  return CUDA_SUCCESS;
}

CUresult cuModuleUnload(CUmodule module) { TRACE(cuModuleUnload, module_unload(module), module); }

CUresult module_function(CUfunction *function, CUmodule module, const char *name) {
  const HostEntry *entry = host_find(&(HostModule){.entries = module->entries}, name);
  if (!entry || !entry->run_thread) return CUDA_ERROR_NOT_FOUND;
  *function = &module->functions[entry - module->entries];
  return CUDA_SUCCESS;
}

CUresult cuFuncGetName(const char **name, CUfunction function) {
  ENTER_CONTEXT();
  if (!function->owner) return CUDA_ERROR_INVALID_HANDLE;
  *name = function->name;
  return CUDA_SUCCESS;
}

CUresult cuModuleGetFunction(CUfunction *function, CUmodule module, const char *name) {
  ENTER_CONTEXT();
  return module_function(function, module, name);
}

CUresult cuFuncGetModule(CUmodule *module, CUfunction function) {
  ENTER_CONTEXT();
  if (!function->owner) return CUDA_ERROR_INVALID_HANDLE;
  *module = function->owner;
  return CUDA_SUCCESS;
}

size_t function_arg_offset(CUfunction function, size_t index) {
  const HostEntry *entry = function->entry;
  size_t offset = 0;
  for (size_t k = 0; k < index; k++) offset = roundup(offset + entry->arg_bytes[k], entry->arg_alignments[k + 1]);
  return offset;
}

CUresult cuFuncGetParamInfo(CUfunction function, size_t index, size_t *offset, size_t *bytes) {
  ENTER_CONTEXT();
  if (!function->owner) return CUDA_ERROR_INVALID_HANDLE;
  if (index >= (size_t)function->entry->arg_count) return CUDA_ERROR_INVALID_VALUE;
  *offset = function_arg_offset(function, index);
  *bytes = function->entry->arg_bytes[index];
  return CUDA_SUCCESS;
}

CUresult cuModuleGetGlobal(CUdeviceptr *address, size_t *bytes, CUmodule module, const char *name) {
  ENTER_CONTEXT();
  const HostEntry *entry = host_find(&(HostModule){.entries = module->entries}, name);
  if (!entry || !entry->address) return CUDA_ERROR_NOT_FOUND;
  *address = (uintptr_t)entry->address;
  *bytes = entry->bytes;
  return CUDA_SUCCESS;
}

// Registers go to a thread eight at a time, and to warps in each of an SM's four quarters.
static int warps_by_registers(CUfunction function) {
  return DEVICE(MAX_REGISTERS_PER_MULTIPROCESSOR) / 4 / (32 * roundup(MAX(function->resources.registers, 1), 8)) * 4;
}

int function_max_threads(CUfunction function) {
  return MIN(DEVICE(MAX_THREADS_PER_BLOCK), 32 * warps_by_registers(function));
}

int function_resident_blocks(CUfunction function, int threads, size_t shared_bytes) {
  if (threads < 1 || threads > function_max_threads(function) || shared_bytes > (size_t)function->allowed_shared_bytes)
    return 0;
  int warps = MIN(DEVICE(MAX_THREADS_PER_MULTIPROCESSOR) / 32, warps_by_registers(function));
  int bytes = (int)shared_bytes + function->resources.shared_bytes + DEVICE(RESERVED_SHARED_MEMORY_PER_BLOCK);
  int blocks = MIN(warps / howmany(threads, 32), DEVICE(MAX_SHARED_MEMORY_PER_MULTIPROCESSOR) / roundup(bytes, 128));
  return MIN(blocks, DEVICE(MAX_BLOCKS_PER_MULTIPROCESSOR));
}

CUresult cuFuncGetAttribute(int *value, CUfunction_attribute attribute, CUfunction function) {
  ENTER_CONTEXT();
  switch (attribute) {
    case CU_FUNC_ATTRIBUTE_NUM_REGS: *value = function->resources.registers; break;
    case CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES: *value = function->resources.shared_bytes; break;
    case CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES: *value = function->resources.local_bytes; break;
    case CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK: *value = function_max_threads(function); break;
    case CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES: *value = function->allowed_shared_bytes; break;
    case CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT: *value = function->carveout; break;
    default: return CUDA_ERROR_INVALID_VALUE;
  }
  return CUDA_SUCCESS;
}

CUresult cuFuncSetAttribute(CUfunction function, CUfunction_attribute attribute, int value) {
  ENTER_CONTEXT();
  if (attribute == CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED) {
    function->allows_large_clusters = value;
    return CUDA_SUCCESS;
  }
  if (attribute == CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT) {
    function->carveout = value;
    return CUDA_SUCCESS;
  }
  if (attribute != CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES ||
      value + function->resources.shared_bytes > DEVICE(MAX_SHARED_MEMORY_PER_BLOCK_OPTIN))
    return CUDA_ERROR_INVALID_VALUE;
  function->allowed_shared_bytes = value;
  return CUDA_SUCCESS;
}

CUresult cuOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, CUfunction function, int threads,
                                                     size_t shared_bytes) {
  ENTER_CONTEXT();
  *blocks = function_resident_blocks(function, threads, shared_bytes);
  return CUDA_SUCCESS;
}

// The largest block among those that keep the most threads resident.
CUresult cuOccupancyMaxPotentialBlockSize(int *grid, int *block, CUfunction function, CUoccupancyB2DSize shared_for,
                                          size_t shared_bytes, int limit) {
  ENTER_CONTEXT();
  int most = *grid = *block = 0;
  for (int threads = limit ? limit : function_max_threads(function); threads > 0; threads -= 32) {
    int blocks = function_resident_blocks(function, threads, shared_for ? shared_for(threads) : shared_bytes);
    if (blocks * threads <= most) continue;
    most = blocks * threads;
    *grid = blocks * DEVICE(MULTIPROCESSOR_COUNT);
    *block = threads;
  }
  return CUDA_SUCCESS;
}
