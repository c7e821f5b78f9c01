// The table of the two-link kernels, and the loading of the constants that they read.
#include "physics/two_link/kernel.h"

#include "physics/pendulum.h"
#include "physics/two_link/model.h"

static void load(Lanes *lanes, int lane, const Pendulum *pendulum) {
    const TwoLinkModel *model = &pendulum->constants.two_link;
    LaneValues *constants = lanes->constants;
    constants[TWO_LINK_A][lane] = model->a;
    constants[TWO_LINK_B][lane] = model->b;
    constants[TWO_LINK_C][lane] = model->c;
    constants[TWO_LINK_D][lane] = model->d;
    constants[TWO_LINK_E][lane] = model->e;
    constants[TWO_LINK_DET][lane] = model->det;
    constants[TWO_LINK_B1][lane] = model->b1;
    constants[TWO_LINK_B2][lane] = model->b2;
    constants[TWO_LINK_GYRO][lane] = model->gyro;
    lanes->variant = two_link_has_coupling(model) ? TWO_LINK_COUPLED : TWO_LINK_UNCOUPLED;
}

const struct LaneKernels two_link_kernels = {
    .load = load,
    .advance = {[SIMD_SCALAR] = two_link_kernel_scalar,
                [SIMD_SSE2] = two_link_kernel_sse2,
                [SIMD_AVX2] = two_link_kernel_avx2,
                [SIMD_AVX512] = two_link_kernel_avx512},
};
