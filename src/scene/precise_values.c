#include "scene/precise_values.h"

#include "base/number.h"
#include "physics/methods/precise/arithmetic.h"
#include "physics/methods/precise/model.h"
#include "scene/twin.h"

#include <math.h>
#include <stdlib.h>

// In factors that a double holds exactly.
static Number times_power_of_ten(Number value, long exponent) {
    for (long left = labs(exponent); left > 0;) {
        double factor = 1;
        for (; left > 0 && factor < 1e22; left--) {
            factor *= 10;
        }
        value = exponent < 0 ? number_divide(value, number_of(factor))
                             : number_tidy(number_multiply(value, number_of(factor)));
    }
    return value;
}

DoubleDouble precise_values_decimal(double value) {
    const Text text = number_exact(fabs(value));
    Number digits = number_of(0);
    long exponent = 0;
    bool past_point = false;
    const char *at = text.s;
    for (; *at && *at != 'e'; at++) {
        if (*at == '.') {
            past_point = true;
        } else {
            digits = number_tidy(number_add(number_times(digits, 10), number_of(*at - '0')));
            exponent -= past_point ? 1 : 0;
        }
    }
    if (*at == 'e') {
        exponent += strtol(at + 1, NULL, 10);
    }
    const Number size = times_power_of_ten(digits, exponent);
    return value < 0 ? number_negative(size) : size;
}

typedef struct {
    const Scene *scene;
    Key nudged; // KEY_COUNT for none
} Source;

static Number value_of(Source source, Key key) {
    const Number value = precise_values_decimal(key_get(source.scene, key));
    return key == source.nudged
               ? number_tidy(number_add(value, precise_values_decimal(source.scene->nudge)))
               : value;
}

static PreciseBodyValues body_values(Source source, int index) {
    const bool rod = source.scene->bodies == BODIES_RODS;
    PreciseBodyValues body = {.mass = value_of(source, key_of_body(KEY_M1, index)),
                              .length = value_of(source, key_of_body(KEY_L1, index)),
                              .angle = value_of(source, key_of_body(KEY_THETA1, index)),
                              .spin = value_of(source, key_of_body(KEY_OMEGA1, index))};
    if (isnan(source.scene->centre[index])) {
        body.centre = rod ? number_over(body.length, 2) : body.length;
    } else {
        body.centre = value_of(source, key_of_body(KEY_C1, index));
    }
    if (!isnan(source.scene->inertia[index])) {
        body.inertia = value_of(source, key_of_body(KEY_I1, index));
    } else if (rod) {
        const Number square = number_multiply(body.length, body.length);
        body.inertia = number_over(number_multiply(body.mass, square), 12);
    }
    return body;
}

void precise_values_give(const Scene *scene, bool to_twin, Pendulum *pendulum) {
    const Source source = {scene, to_twin ? twin_nudged_key(scene) : KEY_COUNT};
    const PreciseValues values = {.body = {body_values(source, 0), body_values(source, 1)},
                                  .g = value_of(source, KEY_G),
                                  .friction1 = value_of(source, KEY_FRICTION1),
                                  .friction2 = value_of(source, KEY_FRICTION2),
                                  .gyro = value_of(source, KEY_GYRO),
                                  .dt = precise_values_decimal(pendulum->dt)};
    precise_refine(pendulum, &values);
}
