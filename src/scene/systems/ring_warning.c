#include "scene/systems/ring_warning.h"

#include "physics/systems/bell.h"

// The read-out of the silent hinge shows millimetres.
static bool has_silent_hinge(const Bodies *bodies) {
    return fabs(bodies->body[0].length - bell_silent_hinge(bodies)) <= 0.0005;
}

Text ring_warning(const Pendulum *pendulum, const Clapper *clapper) {
    if (clapper->too_slow) {
        return text_format("This bell is so slow that strikes are missed: a touch under %g rad/s "
                           "is not counted, and does not bounce.",
                           BELL_REST_SPEED);
    }
    if (clapper->strikes > 0 && has_silent_hinge(&pendulum->bodies)) {
        return text_format("It rings in spite of the silent hinge, which holds only for a moderate "
                           "swing that starts as one body, without pivot friction or gyro.");
    }
    return (Text){""};
}
