#include "analysis/simd.h"

#include "base/text.h"

#include <SDL_cpuinfo.h>
#include <stdlib.h>

Simd simd_widest(void) {
    if (SDL_HasAVX512F()) {
        return SIMD_AVX512;
    }
    return SDL_HasAVX2() ? SIMD_AVX2 : SIMD_SSE2;
}

bool simd_choose(Simd *simd, Error *error) {
    const char *cap = getenv("PENDULA_SIMD");
    *simd = simd_widest();
    if (!cap || !cap[0]) {
        return true;
    }
    for (Simd named = 0; named < SIMD_COUNT; named++) {
        if (text_same(cap, simd_name(named))) {
            if (named < *simd) {
                *simd = named;
            }
            return true;
        }
    }
    return error_input(error,
                       "PENDULA_SIMD: \"%.40s\" is not an instruction set "
                       "(allowed: scalar, sse2, avx2 or avx512)",
                       cap);
}

const char *simd_name(Simd simd) {
    static const char *const names[SIMD_COUNT] = {[SIMD_SCALAR] = "scalar",
                                                  [SIMD_SSE2] = "sse2",
                                                  [SIMD_AVX2] = "avx2",
                                                  [SIMD_AVX512] = "avx512"};
    return names[simd];
}
