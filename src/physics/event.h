// Finds the moment within a step at which something happens.
#pragma once

#include <stdbool.h>

// Whether it has happened once `elapsed` seconds of the step have passed.
typedef bool EventTest(const void *context, double elapsed);

// The first time (s) at which `test` holds, by bisection. It must hold at `span`.
double event_time(EventTest *test, const void *context, double span);
