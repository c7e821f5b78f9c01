// The table of the two-link kernels, and the loading of the constants that they read.
#include "physics/two_link/kernel.h"

#include "physics/two_link/driven.h"
#include "physics/two_link/model.h"

static TwoLinkForces forces_of(const Pendulum *pendulum) {
    if (drive_acts(&pendulum->drive)) {
        return TWO_LINK_DRIVEN;
    }
    return two_link_has_coupling(&pendulum->constants.two_link) ? TWO_LINK_COUPLED
                                                                : TWO_LINK_UNCOUPLED;
}

static void load(Lanes *lanes, int lane, const Pendulum *pendulum) {
    const RealModel model = two_link_driven_model(pendulum);
    LaneValues *constants = lanes->constants;
    constants[TWO_LINK_A][lane] = model.a;
    constants[TWO_LINK_B][lane] = model.b;
    constants[TWO_LINK_C][lane] = model.c;
    constants[TWO_LINK_D][lane] = model.d;
    constants[TWO_LINK_E][lane] = model.e;
    constants[TWO_LINK_DET][lane] = model.det;
    constants[TWO_LINK_B1][lane] = model.b1;
    constants[TWO_LINK_B2][lane] = model.b2;
    constants[TWO_LINK_GYRO][lane] = model.gyro;
    constants[TWO_LINK_TORQUE][lane] = model.push1.torque;
    constants[TWO_LINK_SIDEWAYS1][lane] = model.push1.sideways;
    constants[TWO_LINK_UPWARD1][lane] = model.push1.upward;
    constants[TWO_LINK_SIDEWAYS2][lane] = model.push2.sideways;
    constants[TWO_LINK_UPWARD2][lane] = model.push2.upward;
    constants[TWO_LINK_RATE][lane] = model.cycle.rate;
    constants[TWO_LINK_PHASE][lane] = model.cycle.phase;
    lanes->variant = (int)forces_of(pendulum);
}

const struct LaneKernels two_link_kernels = {
    .load = load,
    .advance = {[SIMD_SCALAR] = two_link_kernel_scalar,
                [SIMD_SSE2] = two_link_kernel_sse2,
                [SIMD_AVX2] = two_link_kernel_avx2,
                [SIMD_AVX512] = two_link_kernel_avx512},
};
