#include "sim/trust.h"

#include <math.h>

static TrustLevel level_past_horizon(const Run *run, const Moment *moment, Role role) {
    return run_is_plausible(run, moment, role) ? TRUST_TYPICAL : TRUST_WRONG;
}

static TrustLevel pendulum_level(const Run *run, const Moment *moment, Role role) {
    if (role >= run_shown_count(run)) {
        return TRUST_ABSENT;
    }
    if (moment->t < run_horizon(moment, role)) {
        return TRUST_TRUE;
    }
    return level_past_horizon(run, moment, role);
}

static TrustLevel cloud_level(const Run *run, const Moment *moment, const CloudPicture *cloud) {
    if (!cloud || cloud->count == 0) {
        return TRUST_ABSENT;
    }
    if (moment->t >= cloud->trust.horizon) {
        return level_past_horizon(run, moment, ROLE_A); // whose method the cloud has
    }
    return cloud->behind || moment->t >= cloud->trust.doubt ? TRUST_UNKNOWN : TRUST_TRUE;
}

Trust trust_at(const Run *run, const Moment *moment, const CloudPicture *cloud) {
    const double pendulums_until = fmin(moment->horizon, moment->twin_horizon);
    return (Trust){.levels = {[TRUST_OF_A] = pendulum_level(run, moment, ROLE_A),
                              [TRUST_OF_B] = pendulum_level(run, moment, ROLE_B),
                              [TRUST_OF_CLOUD] = cloud_level(run, moment, cloud)},
                   .kinds = {[TRUST_OF_A] = run_horizon_kind(run, ROLE_A),
                             [TRUST_OF_B] = run_horizon_kind(run, ROLE_B),
                             [TRUST_OF_CLOUD] = HORIZON_ESTIMATED},
                   .all_true_until = fmin(pendulums_until, cloud ? cloud->trust.doubt : INFINITY)};
}

int trust_count(const Trust *trust, TrustLevel level) {
    int count = 0;
    for (TrustPart part = 0; part < TRUST_PARTS; part++) {
        if (trust->levels[part] == level) {
            count++;
        }
    }
    return count;
}

bool trust_shows_unchecked(const Scene *scene) {
    return scene->view != VIEW_SWING && scene->view != VIEW_MODES &&
           scene->view != VIEW_EQUATIONS && scene->view != VIEW_RECORDING;
}
