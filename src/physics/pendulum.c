#include "physics/pendulum.h"

#include "physics/bell.h"
#include "physics/method.h"
#include "physics/simple.h"
#include "physics/trebuchet.h"

typedef struct {
    void (*begin)(const Pendulum *pendulum, Motion *motion, double t);
    void (*step)(const Pendulum *pendulum, Motion *motion, double t);
    Energy (*energy)(const Pendulum *pendulum, const Motion *motion);
    Readings (*read)(const Pendulum *pendulum, const Motion *motion, double t);
} SystemRow;

static Energy hinged_energy(const Pendulum *pendulum, const Motion *motion) {
    return model_energy(&pendulum->model, motion->state);
}

static const SystemRow systems[SYSTEM_COUNT] = {
    [SYSTEM_DOUBLE] = {method_begin, method_step, hinged_energy, method_read},
    [SYSTEM_SIMPLE] = {simple_begin, simple_step, hinged_energy, method_read},
    [SYSTEM_BELL] = {bell_begin, bell_step, hinged_energy, bell_read},
    [SYSTEM_TREBUCHET] = {trebuchet_begin, trebuchet_step, trebuchet_energy, trebuchet_read},
};

void pendulum_begin(const Pendulum *pendulum, Motion *motion, double t) {
    systems[pendulum->system].begin(pendulum, motion, t);
}

void pendulum_step(const Pendulum *pendulum, Motion *motion, double t) {
    systems[pendulum->system].step(pendulum, motion, t);
}

Energy pendulum_energy(const Pendulum *pendulum, const Motion *motion) {
    return systems[pendulum->system].energy(pendulum, motion);
}

Readings pendulum_read(const Pendulum *pendulum, const Motion *motion, double t) {
    return systems[pendulum->system].read(pendulum, motion, t);
}

const char *pendulum_method_name(Method method) {
    return method_row(method)->name;
}

bool pendulum_keeps_energy(const Pendulum *pendulum) {
    return method_row(pendulum->method)->keeps_energy;
}
