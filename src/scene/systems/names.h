// The systems by name, for the key `system`. Code outside the systems/ folders only passes these
// on.
#pragma once

#include "scene/word.h"

typedef enum {
    SYSTEM_DOUBLE,
    SYSTEM_SIMPLE,
    SYSTEM_BELL,
    SYSTEM_TREBUCHET,
    SYSTEM_CHAIN,
    SYSTEM_SPRING,
    SYSTEM_COUNT
} System;

extern const Word system_words[SYSTEM_COUNT + 1];
