#include "search/gp.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

// Unrolled after it is vectorised, so that sums stay in registers.
#define EACH_LANE(l) _Pragma("GCC unroll 4") for (int l = 0; l < GP_LANES; l++)  // NOLINT(bugprone-macro-parentheses)

void gp_start(Gp *gp, const float *usual_weights, int feature_count) {
  gp->feature_count = feature_count;
  memcpy(gp->usual_weight, usual_weights, (size_t)feature_count * sizeof(float));
  gp->usual_weight[feature_count] = 0.005F;
  memcpy(gp->weight, gp->usual_weight, sizeof gp->weight);
}

// min(|a - b|, 1), without the branch that would keep it from being vectorised.
static inline float gap(float a, float b) {
  float difference = fabsf(a - b);
  return (difference + 1 - fabsf(difference - 1)) / 2;
}

// The covariance is the eighth power of this: nearly exp(-distance), at the price of a division.
static void closeness(const Gp *gp, const float *point, Lanes *others, float *restrict result) {
  Lanes distance = {0};
  for (int f = 0; f < gp->feature_count; f++) EACH_LANE(l) distance[l] += gp->weight[f] * gap(point[f], others[f][l]);
  EACH_LANE(l) result[l] = 8 / (8 + distance[l]);
}

static inline float eighth_power(float x) {
  x *= x;
  x *= x;
  return x * x;
}

static void covariances(const Gp *gp, const float *point, Lanes *others, float *restrict result) {
  closeness(gp, point, others, result);
  EACH_LANE(l) result[l] = eighth_power(result[l]);
}

// Reads up to the next multiple of the lanes.
static float dot(const float *a, const float *b, int count) {
  Lanes sums = {0};
  for (int k = 0; k < count; k += GP_LANES) EACH_LANE(l) sums[l] += a[k + l] * b[k + l];
  for (int l = 0; l < 4; l++) sums[l] += sums[l + 4] + sums[l + 8] + sums[l + 12];
  return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

static void combine(const float *factors, Lanes *rows, int from, int to, float *restrict result) {
  Lanes sums = {0};
  for (int k = from; k < to; k++) EACH_LANE(l) sums[l] += factors[k] * rows[k][l];
  EACH_LANE(l) result[l] = sums[l];
}

// One step of forward substitution, in rows that are zero before `from`.
static void solve_row(const Gp *gp, Lanes *rows, int from, int row) {
  Lanes known;
  float reciprocal = 1 / gp->factor[row][row];
  combine(gp->factor[row], rows, from, row, known);
  EACH_LANE(l) rows[row][l] = (rows[row][l] - known[l]) * reciprocal;
}

static void extend_factor(Gp *gp) {
  int n = gp->count++;
  float *row = gp->factor[n];
  float noise = gp->weight[gp->feature_count];
  Lanes covariance = {0};
  for (int f = 0; f < gp->feature_count; f++) gp->columns[n / GP_LANES][f][n % GP_LANES] = gp->points[n][f];
  memset(row, 0, sizeof gp->factor[n]);
  for (int k = 0; k < n; k++) {
    if (k % GP_LANES == 0) covariances(gp, gp->points[n], gp->columns[k / GP_LANES], covariance);
    row[k] = (covariance[k % GP_LANES] - dot(row, gp->factor[k], k)) / gp->factor[k][k];
  }
  row[n] = sqrtf(fmaxf(1 + noise - dot(row, row, n), noise));
}

static void solve(Gp *gp) {
  int n = gp->trained;
  float values[GP_MAX_TRAINED] = {0};
  float ones[GP_MAX_TRAINED] = {0};
  for (gp->count = 0; gp->count < n;) extend_factor(gp);
  for (int k = 0; k < n; k++) {
    values[k] = (gp->values[k] - dot(values, gp->factor[k], k)) / gp->factor[k][k];
    ones[k] = (1 - dot(ones, gp->factor[k], k)) / gp->factor[k][k];
  }
  // Not the plain mean, which a cluster of good points would drag with it.
  gp->level = dot(values, ones, n) / dot(ones, ones, n);
  for (int k = 0; k < n; k++) values[k] -= gp->level * ones[k];
  gp->scale = fmaxf(dot(values, values, n) / (float)n, 1e-9F);
  memset(gp->pull, 0, sizeof gp->pull);
  for (int k = n - 1; k >= 0; k--) {
    gp->pull[k] = values[k] / gp->factor[k][k];
    for (int j = 0; j < k; j++) values[j] -= gp->pull[k] * gp->factor[k][j];
  }
}

// Of the log likelihood, by each weight.
static void find_slopes(Gp *gp, float *slopes) {
  int n = gp->trained;
  Lanes *inverse = NEW(Lanes, (n / GP_LANES + 1) * n);  // of the factor, a block of columns after another
  Lanes sums[GP_MAX_FEATURES] = {0};
  for (int first = 0; first < n; first += GP_LANES) {
    Lanes *block = &inverse[first / GP_LANES * n];
    for (int k = first; k < MIN(first + GP_LANES, n); k++) block[k][k - first] = 1;
    for (int k = first; k < n; k++) solve_row(gp, block, first, k);
  }
  for (int i = 0; i < n; i++) {
    float column[GP_MAX_TRAINED];
    for (int k = i; k < n; k++) column[k] = inverse[i / GP_LANES * n + k][i % GP_LANES];
    for (int b = 0; b <= i / GP_LANES; b++) {
      Lanes excess;
      Lanes close;
      combine(column, &inverse[b * n], i, n, excess);
      closeness(gp, gp->points[i], gp->columns[b], close);
      EACH_LANE(l) excess[l] = gp->pull[i] * gp->pull[b * GP_LANES + l] / gp->scale - excess[l];
      if (b == i / GP_LANES) slopes[gp->feature_count] += excess[i % GP_LANES] / 2;
      for (int l = i - b * GP_LANES; l < GP_LANES; l++) excess[l] = 0;
      EACH_LANE(l) excess[l] *= eighth_power(close[l]) * close[l];
      for (int f = 0; f < gp->feature_count; f++)
        EACH_LANE(l) sums[f][l] += excess[l] * gap(gp->points[i][f], gp->columns[b][f][l]);
    }
  }
  for (int f = 0; f < gp->feature_count; f++) EACH_LANE(l) slopes[f] -= sums[f][l];
  free(inverse);
}

// Resilient propagation: steps grow while the slope keeps its sign. A log-normal prior holds each weight near
// its usual value until the data say otherwise.
static void adjust_weights(Gp *gp) {
  float slopes[GP_MAX_FEATURES + 1] = {0};
  find_slopes(gp, slopes);
  for (int f = 0; f <= gp->feature_count; f++) {
    float slope = slopes[f] * gp->weight[f] - logf(gp->weight[f] / gp->usual_weight[f]);
    float pace = fabsf(gp->pace[f]) * (slope * gp->pace[f] > 0 ? 1.3F : 0.5F);
    gp->pace[f] = copysignf(fminf(fmaxf(pace, 0.12F), 0.5F), slope);
    gp->weight[f] *= expf(gp->pace[f]);
  }
  // Single precision needs some noise to keep the factor sound.
  gp->weight[gp->feature_count] = fmaxf(gp->weight[gp->feature_count], 1e-3F);
}

void gp_fit(Gp *gp, int count, int steps) {
  gp->trained = count;
  solve(gp);
  for (int step = 0; step < steps; step++) {
    adjust_weights(gp);
    solve(gp);
  }
}

void gp_expect(Gp *gp, const float *point) {
  if (gp->count == GP_MAX_POINTS) return;
  memcpy(gp->points[gp->count], point, (size_t)gp->feature_count * sizeof(float));
  extend_factor(gp);
}

void gp_mean(const Gp *gp, GpQuery *query) {
  for (int k = 0; k < gp->trained; k++) covariances(gp, gp->points[k], query->features, query->solved[k]);
  combine(gp->pull, query->solved, 0, gp->trained, query->mean);
  EACH_LANE(l) query->mean[l] += gp->level;
}

void gp_predict(const Gp *gp, GpQuery *query) {
  if (query->count == 0) {
    gp_mean(gp, query);
    EACH_LANE(l) query->variance[l] = gp->scale;
  }
  for (; query->count < gp->count; query->count++) {
    int k = query->count;
    if (k >= gp->trained) covariances(gp, gp->points[k], query->features, query->solved[k]);
    solve_row(gp, query->solved, 0, k);
    EACH_LANE(l) query->variance[l] -= gp->scale * query->solved[k][l] * query->solved[k][l];
  }
}
