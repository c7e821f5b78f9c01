// What must hold for any input at all. A broken promise aborts, so that libFuzzer keeps the input.
#pragma once

#include "scene/keys.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

void promise(bool kept, const char *what);

// The scene, saved and read again, has the same bits.
void promise_round_trip(const Scene *scene);

// A refusal is the input's fault, and is one line of printable UTF-8.
void promise_clear_refusal(const Error *error);
