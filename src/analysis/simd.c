#include "analysis/simd.h"

#include "base/text.h"

#include <SDL_cpuinfo.h>
#include <stdlib.h>

Simd simd_widest(void) {
    return SDL_HasAVX512F() ? SIMD_AVX512 : SDL_HasAVX2() ? SIMD_AVX2 : SIMD_SSE2;
}

bool simd_choose(Simd *simd, Error *error) {
    const char *cap = getenv("PENDULA_SIMD");
    *simd = simd_widest();
    if (!cap || !cap[0]) {
        return true;
    }
    for (Simd named = 0; named < SIMD_COUNT; named++) {
        if (text_same(cap, simd_name(named))) {
            *simd = named < *simd ? named : *simd;
            return true;
        }
    }
    return error_input(error,
                       "PENDULA_SIMD: \"%.40s\" is not an instruction set "
                       "(allowed: scalar, sse2, avx2 or avx512)",
                       cap);
}

const char *simd_name(Simd simd) {
    static const char *const names[SIMD_COUNT] = {"scalar", "sse2", "avx2", "avx512"};
    return names[simd];
}
