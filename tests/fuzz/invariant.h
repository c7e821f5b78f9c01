// What must hold for any input at all. A broken invariant aborts, so that libFuzzer keeps the
// input.
#pragma once

#include "scene/keys.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

void invariant_require(bool holds, const char *what);

// The scene, saved and read again, has the same bits.
void invariant_round_trip(const Scene *scene);

// A refusal is the input's fault, and is one line of printable UTF-8.
void invariant_clear_refusal(const Error *error);
