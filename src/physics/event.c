#include "physics/event.h"

enum { HALVINGS = 44 }; // under 1e-16 s in a step of 1 ms

double event_time(EventTest *test, const void *context, double span) {
    if (test(context, 0)) {
        return 0;
    }
    double before = 0;
    double after = span;
    for (int i = 0; i < HALVINGS; i++) {
        const double middle = 0.5 * (before + after);
        if (test(context, middle)) {
            after = middle;
        } else {
            before = middle;
        }
    }
    return after;
}
