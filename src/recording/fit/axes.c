#include "recording/fit/axes.h"

#include "base/util.h"

static const struct {
    const char *name;
    double angle, sense;
} directions[] = {[DOWN_UNKNOWN] = {"", 0, 1},
                  [DOWN_PLUS_X] = {"+x", PI / 2, 1},
                  [DOWN_MINUS_X] = {"-x", -PI / 2, -1},
                  [DOWN_PLUS_Y] = {"+y", PI, -1},
                  [DOWN_MINUS_Y] = {"-y", 0, 1}};

Down axes_nearest(double angle) {
    Down nearest = DOWN_MINUS_Y;
    for (Down down = DOWN_PLUS_X; down < DOWN_MINUS_Y; down++) {
        if (fabs(wrapped(angle - directions[down].angle)) < PI / 4) {
            nearest = down;
        }
    }
    return nearest;
}

double axes_angle(Down down) {
    return directions[down].angle;
}

double axes_sense(Down down) {
    return directions[down].sense;
}

const char *axes_name(Down down) {
    return directions[down].name;
}
