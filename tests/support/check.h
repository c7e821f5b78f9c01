// cmocka, and the checks and fixtures that all tests share.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "scene/scene.h"

// Declares a test; cmocka's own argument is not used.
#define TEST(name) static void name(void **fixture __attribute__((unused)))

// cmocka's own comparison rounds to float and lets NaN pass. A tolerance of 0 means equal.
#define assert_near(actual, expected, tolerance)                                                   \
    check_near(actual, expected, tolerance, #actual, __FILE__, __LINE__)
void check_near(double actual, double expected, double tolerance, const char *what,
                const char *file, int line);

#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)
void check_contains(const char *text, const char *part, const char *file, int line);

// The scene that a file with this text gives; fails the test if it is refused.
Scene check_scene(const char *text);

// A seeded number in [low, high), the same on every machine.
double check_random(uint64_t *seed, double low, double high);
