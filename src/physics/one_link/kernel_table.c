// The table of the one-link kernels, and the loading of the constants that they read.
#include "physics/one_link/kernel.h"

#include "physics/one_link/model.h"

static void load(Lanes *lanes, int lane, const Pendulum *pendulum) {
    const OneLinkModel model = one_link_model(pendulum);
    LaneValues *constants = lanes->constants;
    constants[ONE_LINK_A][lane] = model.a;
    constants[ONE_LINK_MINUS_INVERSE_SQUARE][lane] = model.minus_inverse_square;
    constants[ONE_LINK_D][lane] = model.d;
    constants[ONE_LINK_FRICTION][lane] = model.friction;
    constants[ONE_LINK_TORQUE][lane] = model.push.torque;
    constants[ONE_LINK_SIDEWAYS][lane] = model.push.sideways;
    constants[ONE_LINK_UPWARD][lane] = model.push.upward;
    constants[ONE_LINK_RATE][lane] = model.cycle.rate;
    constants[ONE_LINK_PHASE][lane] = model.cycle.phase;
    lanes->variant = drive_acts(&pendulum->drive) ? ONE_LINK_DRIVEN : ONE_LINK_UNDRIVEN;
}

const struct LaneKernels one_link_kernels = {
    .load = load,
    .advance = {[SIMD_SCALAR] = one_link_kernel_scalar,
                [SIMD_SSE2] = one_link_kernel_sse2,
                [SIMD_AVX2] = one_link_kernel_avx2,
                [SIMD_AVX512] = one_link_kernel_avx512},
};
