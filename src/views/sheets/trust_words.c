#include "views/sheets/trust_words.h"

#include "base/number.h"
#include "physics/methods/method.h"
#include "physics/methods/precise/precise.h"
#include "scene/hide.h"
#include "scene/scene_build.h"
#include "scene/systems/table.h"
#include "sim/check_copy.h"
#include "views/common/wording.h"

// What a pendulum is compared with.
static const char *const copies[] = {[HORIZON_ESTIMATED] = "its copy",
                                     [HORIZON_MEASURED] = "the precise motion",
                                     [HORIZON_CAUTIOUS] = "a second precise run"};

Text trust_words_verdict(const Experiment *experiment, Role role) {
    const Run *run = &experiment->run;
    const Moment latest = experiment_latest(experiment);
    const char *twin_name = role == ROLE_A ? "A" : "B";
    const char *name = run_has_twin(run) ? twin_name : "The pendulum";
    const HorizonKind kind = run_horizon_kind(run, role);
    const char *hedge = kind == HORIZON_ESTIMATED ? ", by this estimate" : "";
    const double horizon = run_horizon(&latest, role);
    if (isinf(horizon)) {
        return text_format("%s agrees with %s so far, after %s s: it is the true motion%s.", name,
                           copies[kind], number_fixed(latest.t, 1).s, hedge);
    }
    if (kind == HORIZON_CAUTIOUS) {
        return text_format("%s is precise, and true until at least %s s. Soon after, even its "
                           "digits run out, and it is only a motion that this pendulum could make.",
                           name, number_fixed(horizon, 1).s);
    }
    return text_format("%s parted from %s at %s s. Until then it is the true motion%s; after "
                       "that, %s.",
                       name, copies[kind], number_fixed(horizon, 1).s, hedge,
                       run_is_plausible(run, &latest, role)
                           ? "only one that this pendulum could make"
                           : "it shows the error of its method and step");
}

Text trust_words_cloud_verdict(const Scene *scene, const CloudPicture *cloud) {
    const Text name = hide_covers_key(scene, KEY_DT)
                          ? text_format("The cloud")
                          : text_format("The cloud, at a step of %s,", wording_step(cloud->dt).s);
    const CloudTrust trust = cloud->trust;
    if (isfinite(trust.horizon) && trust.horizon == trust.doubt) {
        return text_format("%s was true until %s s, when a member parted from its copy.", name.s,
                           number_fixed(trust.horizon, 1).s);
    }
    if (isfinite(trust.horizon)) {
        return text_format(
            "%s was true until at least %s s. A member parted from its copy at %s s.", name.s,
            number_fixed(trust.doubt, 1).s, number_fixed(trust.horizon, 1).s);
    }
    if (isfinite(trust.doubt)) {
        return text_format(
            "%s was true until at least %s s. Only %d members have copies, and their errors "
            "have grown too large to speak for the rest.",
            name.s, number_fixed(trust.doubt, 1).s, CLOUD_CHECKED);
    }
    if (cloud->behind) {
        return text_format("%s is still catching up, and is not yet checked at this time.", name.s);
    }
    return text_format("%s agrees with its copies so far.", name.s);
}

static Text why_estimated(const Experiment *experiment, Role role) {
    const Pendulum *pendulum = &experiment->run.pendulums[role];
    if (!pendulum_has(pendulum, TRAIT_PRECISE)) {
        return text_format("The precise method cannot move %s",
                           scene_system(experiment->scene.system)->noun);
    }
    if (!precise_applies(pendulum)) {
        return text_format("The precise method cannot follow a drive");
    }
    const State start = scene_build_start(&experiment->scene);
    if (experiment->run.origin > 0 && check_copy_can_be_precise(pendulum, &start)) {
        return text_format("The precise motion was lost in mid-swing, until the next restart");
    }
    return text_format("This motion is too quick for a hidden precise copy to keep up");
}

Text trust_words_check(const Experiment *experiment, Role role) {
    const HorizonKind kind = run_horizon_kind(&experiment->run, role);
    if (kind == HORIZON_MEASURED) {
        return text_format("The horizon is measured against a hidden precise motion, with 32 "
                           "digits.");
    }
    if (kind == HORIZON_CAUTIOUS) {
        return text_format("The precise method keeps 32 digits. Its own horizon comes from a "
                           "second run with more error, and so comes a little early.");
    }
    return text_format("%s, so the horizon is an estimate, from a hidden copy that runs RK4 at "
                       "half the step.",
                       why_estimated(experiment, role).s);
}

const char *trust_words_advice(const Run *run, const CloudPicture *cloud) {
    bool all_precise = true;
    for (Role role = 0; role < run_shown_count(run); role++) {
        if (!method_row(run->pendulums[role].method)->keeps_energy) {
            return "This method is crude on purpose. RK4, chosen in the panel, gains far more than "
                   "a finer step.";
        }
        all_precise = all_precise && run->pendulums[role].method == METHOD_PRECISE;
    }
    if (run->pendulums[ROLE_A].coordinates.count == 1 && !run_is_driven(run)) {
        return "Without a drive, a simple pendulum cannot be chaotic. Its error grows slowly, "
               "unless it comes close to balancing upright.";
    }
    if (all_precise) {
        return "In chaos, twice the digits buy only twice the time. No computer follows it for "
               "ever.";
    }
    if (cloud && cloud->dt > run->pendulums[ROLE_A].dt) {
        return "A cloud this large takes a longer step than the pendulum, so it stays true for "
               "less time. A smaller cloud takes a finer step.";
    }
    if (run_horizon_kind(run, ROLE_A) != HORIZON_ESTIMATED) {
        return "In chaos, half the step buys RK4 only a few more seconds. The precise method stays "
               "true about twice as long as RK4 can at any step.";
    }
    return "Half the step makes the error of RK4 about 16 times smaller, which in chaos buys only "
           "a few more seconds.";
}
