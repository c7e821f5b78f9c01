// The table of the chain's kernels, and the loading of the constants that they read.
#include "physics/systems/chain/kernel.h"

#include "physics/systems/chain/model.h"

_Static_assert((int)CHAIN_CONSTANTS <= (int)LANE_CONSTANTS, "a lane holds the longest chain");

static void load(Lanes *lanes, int lane, const Pendulum *pendulum) {
    double constants[CHAIN_CONSTANTS];
    chain_model_constants(pendulum, constants);
    for (int i = 0; i < chain_constants_of_body(pendulum->bodies.count); i++) {
        lanes->constants[i][lane] = constants[i];
    }
}

const struct LaneKernels chain_kernels = {
    .load = load,
    .advance = {[SIMD_SCALAR] = chain_kernel_scalar,
                [SIMD_SSE2] = chain_kernel_sse2,
                [SIMD_AVX2] = chain_kernel_avx2,
                [SIMD_AVX512] = chain_kernel_avx512},
};
