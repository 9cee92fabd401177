#include "backend/calculator.h"

#include <stdlib.h>

enum { K = 1024 };

const Architecture architectures[] = {
    {50, 64, 32, 64 * K, 64 * K, 48 * K, 0},    {52, 64, 32, 96 * K, 64 * K, 48 * K, 0},
    {53, 64, 32, 64 * K, 32 * K, 48 * K, 0},    {60, 64, 32, 64 * K, 64 * K, 48 * K, 0},
    {61, 64, 32, 96 * K, 64 * K, 48 * K, 0},    {62, 64, 32, 64 * K, 32 * K, 48 * K, 0},
    {70, 64, 32, 96 * K, 64 * K, 96 * K, 0},    {72, 64, 32, 96 * K, 64 * K, 96 * K, 0},
    {75, 32, 16, 64 * K, 64 * K, 64 * K, 0},    {80, 64, 32, 164 * K, 64 * K, 163 * K, K},
    {86, 48, 16, 100 * K, 64 * K, 99 * K, K},   {87, 48, 16, 164 * K, 64 * K, 163 * K, K},
    {88, 48, 16, 100 * K, 64 * K, 99 * K, K},   {89, 48, 24, 100 * K, 64 * K, 99 * K, K},
    {90, 64, 32, 228 * K, 64 * K, 227 * K, K},  {100, 64, 32, 228 * K, 64 * K, 227 * K, K},
    {101, 48, 24, 228 * K, 64 * K, 227 * K, K}, {103, 64, 32, 228 * K, 64 * K, 227 * K, K},
    {110, 48, 24, 228 * K, 64 * K, 227 * K, K}, {120, 48, 24, 100 * K, 64 * K, 99 * K, K},
    {121, 48, 24, 100 * K, 64 * K, 99 * K, K},
};
const int architecture_count = COUNT_OF(architectures);

const Architecture *architecture_of(int64_t capability) {
  for (int k = 0; k < architecture_count; k++)
    if (architectures[k].capability == capability) return &architectures[k];
  return NULL;
}

// The register file is split among the SM's schedulers, and a warp's registers lie in one part.
static int blocks_by_registers(const Architecture *architecture, int warps, int warp_registers) {
  enum { USUAL_PARTS = 4 };
  if (warp_registers == 0) return NO_LIMIT;
  // This holds for sm_60 too, which refuses what the rest of its family could not launch.
  if (warp_registers * roundup(warps, USUAL_PARTS) > architecture->block_registers) return 0;
  int parts = architecture->capability == 60 ? 2 : USUAL_PARTS;
  return SM_REGISTERS / parts / warp_registers * parts / warps;
}

SmResidency calculator_residency(const Architecture *architecture, Demand demand) {
  enum { REGISTER_UNIT = 256 };
  int shared_unit = architecture->capability >= 80 ? 128 : 256;
  int warps = howmany(demand.threads, WARP_THREADS);
  int warp_registers = roundup(demand.registers * WARP_THREADS, REGISTER_UNIT);
  int shared_bytes = roundup(demand.shared_bytes + architecture->reserved_shared_bytes, shared_unit);
  SmResidency residency = {
      .blocks = NO_LIMIT,
      .taken = {warps, warps * warp_registers, shared_bytes, 1},
      .allowed = {architecture->sm_warps / warps, blocks_by_registers(architecture, warps, warp_registers),
                  shared_bytes ? architecture->sm_shared_bytes / shared_bytes : NO_LIMIT, architecture->sm_blocks}};
  for (Resource r = 0; r < RESOURCE_COUNT; r++) residency.blocks = MIN(residency.blocks, residency.allowed[r]);
  residency.warps = residency.blocks * warps;
  residency.occupancy = (double)residency.warps / architecture->sm_warps;
  return residency;
}

bool calculator_make_room(const Architecture *architecture, Demand *demand) {
  SmResidency now = calculator_residency(architecture, *demand);
  if (MIN(now.allowed[RESOURCE_WARPS], now.allowed[RESOURCE_BLOCKS]) == now.blocks) return false;
  while (calculator_residency(architecture, *demand).allowed[RESOURCE_REGISTERS] == now.blocks) demand->registers--;
  while (calculator_residency(architecture, *demand).allowed[RESOURCE_SHARED] == now.blocks) demand->shared_bytes--;
  return true;
}

bool calculator_resize(const Architecture *architecture, Demand *demand) {
  const Demand asked = *demand;
  int most_warps = calculator_residency(architecture, asked).warps;
  for (Demand other = {WARP_THREADS, asked.registers, asked.shared_bytes}; other.threads <= BLOCK_MAX_THREADS;
       other.threads += WARP_THREADS) {
    int warps = calculator_residency(architecture, other).warps;
    bool is_nearer = abs(other.threads - asked.threads) < abs(demand->threads - asked.threads);
    if (warps < most_warps || (warps == most_warps && !is_nearer)) continue;
    most_warps = warps;
    *demand = other;
  }
  return demand->threads != asked.threads;
}

unsigned calculator_limits(const SmResidency *residency) {
  unsigned limits = 0;
  for (Resource r = 0; r < RESOURCE_COUNT; r++) limits |= (residency->allowed[r] == residency->blocks ? 1U : 0U) << r;
  return limits;
}
