// A Gaussian process that learns how much each feature matters. It knows nothing of configurations.
#ifndef SEARCH_GP_H
#define SEARCH_GP_H

#include "core/common.h"

enum {
  GP_LANES = 16,  // points are taken this many at a time, so that the compiler can vectorise
  GP_MAX_FEATURES = 100,
  GP_MAX_TRAINED = 192,
  GP_MAX_POINTS = GP_MAX_TRAINED + 128,
};

typedef float Lanes[GP_LANES];

// The distance between two points is the weighted sum of their features' differences, each cut off at 1.
typedef struct {
  int feature_count;
  float usual_weight[GP_MAX_FEATURES + 1], weight[GP_MAX_FEATURES + 1];  // after the features' comes the noise
  float pace[GP_MAX_FEATURES + 1];                                       // the last step of each weight's logarithm
  int count, trained;                                                    // the points after the trained are expected
  float points[GP_MAX_POINTS][GP_MAX_FEATURES];
  Lanes columns[GP_MAX_POINTS / GP_LANES][GP_MAX_FEATURES];  // the same, transposed
  float values[GP_MAX_TRAINED];
  float factor[GP_MAX_POINTS][GP_MAX_POINTS];  // Cholesky's, of the covariances
  float pull[GP_MAX_TRAINED];                  // the mean is `level` plus these times the covariances
  float level, scale;
} Gp;

// Points to predict at. Set `features`, and zero `count` after each fit.
typedef struct {
  Lanes features[GP_MAX_FEATURES];
  int count;  // of the process's points that it has taken in
  Lanes mean, variance;
  Lanes solved[GP_MAX_POINTS];
} GpQuery;

void gp_start(Gp *gp, const float *usual_weights, int feature_count);
// Fits the first `count` of `points` and `values`, after that many steps towards likelier weights.
void gp_fit(Gp *gp, int count, int steps);
// A point whose value is on its way: it lowers the variance around it and leaves the mean.
void gp_expect(Gp *gp, const float *point);
// Sets the mean alone, which is much cheaper.
void gp_mean(const Gp *gp, GpQuery *query);
// Sets the mean and the variance; again after gp_expect, it does only the new part of the work.
void gp_predict(const Gp *gp, GpQuery *query);

#endif
