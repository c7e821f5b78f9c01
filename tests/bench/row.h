// One line of a benchmark's table.
#pragma once

#include "base/util.h"

#include <stdio.h>

// `aim` says what the figure should be; it may be empty.
static inline void row_print(const char *figure, double value, const char *unit, const char *aim) {
    const int decimals = (int)fmin(4, fmax(0, 3 - floor(log10(value)))); // four digits, mostly
    printf("%-62s %10.*f %-6s %s\n", figure, decimals, value, unit, aim);
    fflush(stdout);
}
