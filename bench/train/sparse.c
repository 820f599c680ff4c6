// The trainer's steps for every cell, on a processor. `sparse.py` says what they compute. PyTorch would write each
// cell's features to memory several times over; here they never leave the registers. WIDTH is a row's length.
#include <stdint.h>

#define LANES 8
#define VECTORS (WIDTH / LANES)
#define CHANGE_WORDS 5
#define CHOICE_WORDS 5

typedef float Vector __attribute__((vector_size(4 * LANES), aligned(4)));
typedef int32_t Mask __attribute__((vector_size(4 * LANES)));
typedef Vector Row[VECTORS];

#define WHERE_POSITIVE(test, value) ((Vector)((Mask)(value) & ((test) > 0)))
#define EACH_VECTOR for (int part = 0; part < VECTORS; part++)
#define SUM_OF_THREE(windows) (rows[windows[0]][part] + rows[windows[1]][part] + rows[windows[2]][part])

void gains(int64_t positions, const int32_t *counts, const int32_t *change, const Row *rows, Row *restrict output) {
  for (int64_t position = 0; position < positions; position++) {
    Row gain = {0};
    for (int left = counts[position]; left > 0; left--, change += CHANGE_WORDS) EACH_VECTOR {
      Vector rest = SUM_OF_THREE(change), before = rest + rows[change[3]][part], after = rest + rows[change[4]][part];
      gain[part] += WHERE_POSITIVE(after, after) - WHERE_POSITIVE(before, before);
    }
    EACH_VECTOR output[position][part] = gain[part];
  }
}

void gains_backward(int64_t positions, const int32_t *counts, const int32_t *change, const Row *rows,
                    const Row *gradient, Row *restrict by_rows) {
  for (int64_t position = 0; position < positions; position++) {
    for (int left = counts[position]; left > 0; left--, change += CHANGE_WORDS) EACH_VECTOR {
      Vector rest = SUM_OF_THREE(change), slope = gradient[position][part];
      Vector before = WHERE_POSITIVE(rest + rows[change[3]][part], slope);
      Vector after = WHERE_POSITIVE(rest + rows[change[4]][part], slope);
      for (int other = 0; other < 3; other++) by_rows[change[other]][part] += after - before;
      by_rows[change[3]][part] -= before;
      by_rows[change[4]][part] += after;
    }
  }
}

void scores(int64_t positions, const int32_t *counts, const int32_t *choice, const Row *rows, const Row *weights,
            float *restrict output) {
  for (int64_t position = 0; position < positions; position++) {
    for (int left = counts[position]; left > 0; left--, choice += CHOICE_WORDS) {
      Vector products = {0};
      EACH_VECTOR {
        Vector sum = SUM_OF_THREE(choice) + rows[choice[3]][part];
        products += WHERE_POSITIVE(sum, sum) * weights[position][part];
      }
      float score = 0;
      for (int lane = 0; lane < LANES; lane++) score += products[lane];
      *output++ = score;
    }
  }
}

void scores_backward(int64_t positions, const int32_t *counts, const int32_t *choice, const Row *rows,
                     const Row *weights, const float *gradient, Row *restrict by_rows, Row *restrict by_weights) {
  for (int64_t position = 0; position < positions; position++) {
    for (int left = counts[position]; left > 0; left--, choice += CHOICE_WORDS, gradient++) EACH_VECTOR {
      Vector sum = SUM_OF_THREE(choice) + rows[choice[3]][part];
      Vector slope = WHERE_POSITIVE(sum, weights[position][part] * *gradient);
      for (int axis = 0; axis < 4; axis++) by_rows[choice[axis]][part] += slope;
      by_weights[position][part] += WHERE_POSITIVE(sum, sum) * *gradient;
    }
  }
}
