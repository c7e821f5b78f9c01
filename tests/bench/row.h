// One line of a benchmark's table.
#pragma once

#include <stdio.h>

// `reach` says what the figure should be; it may be empty.
static inline void row_print(const char *figure, double value, const char *unit,
                             const char *reach) {
    printf("%-62s %10.*f %-6s %s\n", figure,
           value < 10     ? 2
           : value < 1000 ? 1
                          : 0,
           value, unit, reach);
    fflush(stdout);
}
