#include "physics/euler.h"

#include "physics/equations.h"

void euler_step(const Pendulum *pendulum, Motion *motion, double t) {
    (void)t;
    const RealModel model = equations_model(&pendulum->model);
    const RealState from = equations_state(motion->state);
    const RealRates rates = equations_rates(&model, from, true);
    const RealState to = equations_moved(from, from, rates, pendulum->dt);
    motion->state = (State){to.theta1, to.theta2, to.omega1, to.omega2};
    motion->heat += pendulum->dt * rates.heating;
}
