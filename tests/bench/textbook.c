#include "bench/textbook.h"

#include "base/util.h"
#include "sim/run.h"
#include "support/check.h"

TextbookModel textbook_model(const Scene *scene) {
    const double total = scene->mass[0] + scene->mass[1];
    const double m2 = scene->mass[1];
    const double l1 = scene->length[0];
    const double l2 = scene->length[1];
    return (TextbookModel){.a = total * l1 * l1,
                           .b = m2 * l2 * l2,
                           .c = m2 * l1 * l2,
                           .d = total * scene->g * l1,
                           .e = m2 * scene->g * l2};
}

TextbookState textbook_start(const Scene *scene) {
    return (TextbookState){.theta1 = radians(scene->theta[0]),
                           .theta2 = radians(scene->theta[1]),
                           .omega1 = radians(scene->omega[0]),
                           .omega2 = radians(scene->omega[1])};
}

// One division and three calls of libm: the compiler makes one sincos of sin Δ and cos Δ.
static inline TextbookState slopes(const TextbookModel *m, TextbookState s) {
    const double delta = s.theta1 - s.theta2;
    const double c_sin = m->c * sin(delta);
    const double c_cos = m->c * cos(delta);
    const double torque1 = -c_sin * s.omega2 * s.omega2 - m->d * sin(s.theta1);
    const double torque2 = c_sin * s.omega1 * s.omega1 - m->e * sin(s.theta2);
    const double inverse = 1 / (m->a * m->b - c_cos * c_cos);
    return (TextbookState){.theta1 = s.omega1,
                           .theta2 = s.omega2,
                           .omega1 = (m->b * torque1 - c_cos * torque2) * inverse,
                           .omega2 = (m->a * torque2 - c_cos * torque1) * inverse};
}

static inline TextbookState moved(TextbookState s, TextbookState slope, double dt) {
    return (TextbookState){.theta1 = s.theta1 + dt * slope.theta1,
                           .theta2 = s.theta2 + dt * slope.theta2,
                           .omega1 = s.omega1 + dt * slope.omega1,
                           .omega2 = s.omega2 + dt * slope.omega2};
}

static inline TextbookState step(const TextbookModel *model, TextbookState state, double dt) {
    const TextbookState k1 = slopes(model, state);
    const TextbookState k2 = slopes(model, moved(state, k1, dt / 2));
    const TextbookState k3 = slopes(model, moved(state, k2, dt / 2));
    const TextbookState k4 = slopes(model, moved(state, k3, dt));
    const TextbookState sum = moved(moved(moved(k1, k2, 2), k3, 2), k4, 1);
    return moved(state, sum, dt * (1.0 / 6.0));
}

TextbookState textbook_advance(const TextbookModel *model, TextbookState state, double dt,
                               long steps) {
    for (long i = 0; i < steps; i++) {
        state = step(model, state, dt);
    }
    return state;
}

long textbook_steps_to_flip(const TextbookModel *model, TextbookState state, double dt,
                            long limit) {
    long steps = 0;
    while (steps < limit && fabs(state.theta1) <= PI && fabs(state.theta2) <= PI) {
        state = step(model, state, dt);
        steps++;
    }
    return steps;
}

void textbook_verify(void) {
    // No two values are alike. In 2 s, chaos has not yet magnified the differences of rounding.
    const Scene scene =
        check_scene("m1=1.3\nm2=0.7\nl1=0.9\nl2=1.1\ntheta2=-60\nomega1=20\nomega2=50");
    Run run = run_start(&scene, false);
    assert_true(run_advance(&run, run_tick_at(&run, 2)));
    const State *ours = &run.now.motions[ROLE_A].state;
    const TextbookModel model = textbook_model(&scene);
    const TextbookState state =
        textbook_advance(&model, textbook_start(&scene), run.tick, run.now.ticks);
    assert_near(state.theta1, ours->q[0], 1e-10);
    assert_near(state.theta2, ours->q[1], 1e-10);
    assert_near(state.omega1, ours->v[0], 1e-10);
    assert_near(state.omega2, ours->v[1], 1e-10);
}
