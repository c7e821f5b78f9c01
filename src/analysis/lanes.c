#include "analysis/lanes.h"

#include "analysis/kernel.h"

void batch_init(Batch *batch, Simd simd) {
    *batch = (Batch){.simd = simd};
    for (int lane = 0; lane < BATCH_LANES; lane++) {
        batch_idle(batch, lane);
    }
}

static void fill(Batch *batch, int lane, const Model *model, State state, double dt) {
    batch->a[lane] = model->a;
    batch->b[lane] = model->b;
    batch->c[lane] = model->c;
    batch->d[lane] = model->d;
    batch->e[lane] = model->e;
    batch->det[lane] = model->det;
    batch->b1[lane] = model->b1;
    batch->b2[lane] = model->b2;
    batch->gyro[lane] = model->gyro;
    batch->dt[lane] = dt;
    batch_set(&batch->now, lane, state);
    batch_bound(batch, lane, batch_unbounded());
}

void batch_load(Batch *batch, int lane, const Model *model, State state, double dt) {
    fill(batch, lane, model, state, dt);
    batch->coupled = model_has_coupling(model);
}

void batch_idle(Batch *batch, int lane) {
    fill(batch, lane, &(Model){.det = 1}, (State){0}, 0);
}

Bounds batch_unbounded(void) {
    return (Bounds){{-INFINITY, -INFINITY, -INFINITY, -INFINITY},
                    {INFINITY, INFINITY, INFINITY, INFINITY}};
}

void batch_bound(Batch *batch, int lane, Bounds bounds) {
    batch_set(&batch->low, lane, bounds.low);
    batch_set(&batch->high, lane, bounds.high);
}

int batch_advance(Batch *batch, int lanes, int steps) {
    static Kernel *const kernels[SIMD_COUNT] = {kernel_scalar, kernel_sse2, kernel_avx2,
                                                kernel_avx512};
    return kernels[batch->simd](batch, lanes, steps);
}
