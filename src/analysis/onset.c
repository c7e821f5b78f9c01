#include "analysis/onset.h"

#include "analysis/doublings.h"
#include "analysis/sweep.h"
#include "analysis/sweep_summary.h"
#include "base/number.h"
#include "scene/scene_build.h"

enum { FINE_SWEEP_VALUES = 50 }; // with fewer, the gap before the onset is worth a remark

static Onset no_onset(const char *headline, Text remark) {
    return (Onset){.value = NAN, .headline = headline, .remark = remark};
}

static Verdict verdict_at(const Results *results, size_t index) {
    return verdict_of_finding(sweep_finding(results, index));
}

static Text value_at(const Results *results, size_t index) {
    const Scene *scene = &results->plan.scene;
    return text_format("%s%s", number_short(sweep_value(scene, index), 7).s,
                       unit_suffix(key_unit(scene, KEY_FROM)));
}

// "at 75°, this time holds too few swings".
static Text remark_at(const Results *results, size_t index) {
    const Judgement judgement = {.finding = sweep_finding(results, index)};
    return text_format("at %s, %s", value_at(results, index).s,
                       verdict_remark(judgement, sweep_pace(results, index)).s);
}

// A straight bounce is a balance of the angle.
static bool is_balance(const Results *results, size_t index) {
    const Finding finding = sweep_finding(results, index);
    return finding == FINDING_BALANCE || finding == FINDING_NO_SWING;
}

static bool is_in_doubt(const Results *results, size_t index) {
    return verdict_at(results, index) == VERDICT_UNDECIDED && !is_balance(results, index);
}

// Of the values in doubt before `end`, the slowest, whose advice serves for all; else `end`.
static size_t slowest_in_doubt(const Results *results, size_t end) {
    size_t slowest = end;
    double least_pace = INFINITY;
    for (size_t i = 0; i < end; i++) {
        if (is_in_doubt(results, i) && sweep_pace(results, i) < least_pace) {
            slowest = i;
            least_pace = sweep_pace(results, i);
        }
    }
    return slowest;
}

static Onset without_chaos(const Results *results) {
    const size_t count = (size_t)results->plan.scene.count;
    if (sweep_finding(results, count / 2) == FINDING_ONE_ANGLE) {
        const Judgement judgement = {.finding = FINDING_ONE_ANGLE};
        return no_onset("Never chaotic", verdict_remark(judgement, sweep_pace(results, count / 2)));
    }
    const size_t doubted = slowest_in_doubt(results, count);
    if (doubted < count) {
        return no_onset("Cannot tell",
                        text_format("no value shows chaos, but %s", remark_at(results, doubted).s));
    }
    return no_onset("None seen in this range", text_format("no value shows chaos in this time"));
}

static bool are_all_balances(const Results *results, size_t end) {
    for (size_t i = 0; i < end; i++) {
        if (!is_balance(results, i)) {
            return false;
        }
    }
    return true;
}

static Onset chaos_after_doubt(const Results *results, size_t chaotic, size_t doubted) {
    return no_onset("Cannot tell",
                    text_format("%s is chaotic, but %s", value_at(results, chaotic).s,
                                remark_at(results, doubted).s));
}

// `first` is the first value that shows chaos.
static Onset with_chaos(const Results *results, size_t first) {
    if (verdict_at(results, first) == VERDICT_TRANSIENT) {
        return no_onset("No lasting chaos",
                        text_format("chaos first shows at %s, but friction ends it",
                                    value_at(results, first).s));
    }
    if (are_all_balances(results, first)) {
        return no_onset("Chaotic from the start",
                        text_format(first == 0 ? "the first value is chaotic already"
                                               : "a balance is no regular start, and the first "
                                                 "value after it is chaotic already"));
    }
    const size_t before = first - 1;
    if (verdict_at(results, before) != VERDICT_REGULAR) {
        return chaos_after_doubt(results, first, before);
    }
    const size_t doubted = slowest_in_doubt(results, first);
    Onset onset = {.value = sweep_value(&results->plan.scene, first)};
    if (doubted == first) {
        const Judgement judgement = {.finding = sweep_finding(results, first)};
        onset.remark = verdict_remark(judgement, sweep_pace(results, first));
    } else if (sweep_finding(results, doubted) == FINDING_UNCLEAR) {
        // Among many regular values, a few lie on resonances and stay unclear for very long.
        onset.remark = text_format("there may be a narrow band of chaos earlier, at %s",
                                   value_at(results, doubted).s);
    } else {
        return chaos_after_doubt(results, first, doubted);
    }
    if (results->plan.scene.count < FINE_SWEEP_VALUES) {
        onset.remark = text_format("so few values place it only between %s and %s%s%s",
                                   value_at(results, before).s, value_at(results, first).s,
                                   onset.remark.s[0] ? "; " : "", onset.remark.s);
    }
    return onset;
}

static Onset from_values(const Results *results) {
    if (sweep_only_rescales_time(&results->plan.scene)) {
        return no_onset("The same motion at every g",
                        text_format("from rest, g only rescales time, so it cannot bring chaos"));
    }
    for (size_t i = 0; i < (size_t)results->plan.scene.count; i++) {
        if (sweep_finding(results, i) == FINDING_PENDING) {
            return no_onset(results->complete ? "Cannot tell" : "None so far", (Text){""});
        }
        const Verdict verdict = verdict_at(results, i);
        if (verdict == VERDICT_CHAOTIC || verdict == VERDICT_TRANSIENT) {
            return with_chaos(results, i);
        }
    }
    return without_chaos(results);
}

// The first value that shows chaos; the count if there is none.
static size_t first_chaotic(const Results *results) {
    size_t index = 0;
    while ((double)index < results->plan.scene.count &&
           verdict_at(results, index) != VERDICT_CHAOTIC) {
        index++;
    }
    return index;
}

// Whether several values lie between the first two doublings, and none has the doubled period.
static bool misses_doublings(const Results *results, const Doublings *doublings) {
    const Scene *scene = &results->plan.scene;
    int others = 0;
    for (size_t i = 0; i < (size_t)scene->count; i++) {
        const double value = sweep_value(scene, i);
        if ((value - doublings->values[0]) * (value - doublings->values[1]) < 0) {
            const SweepSummary summary = sweep_summary_of(results, i);
            if (summary.finding == FINDING_PENDING ||
                summary.period == doublings_period(doublings, 1)) {
                return false;
            }
            others++;
        }
    }
    return others >= 3;
}

// Whether several values lie above `limit` and before the index `end`, and all have a period.
static bool repeats_from(const Results *results, double limit, size_t end) {
    size_t first = end;
    while (first > 0 && sweep_value(&results->plan.scene, first - 1) > limit) {
        if (sweep_summary_of(results, --first).period == 0) {
            return false;
        }
    }
    return end - first >= 3;
}

static Onset with_remark(Onset onset, const char *remark) {
    text_append(onset.remark.s, sizeof onset.remark.s, "%s%s", onset.remark.s[0] ? "; " : "",
                remark);
    return onset;
}

// The limit of a run of doublings is finer than any spacing of the values.
static Onset from_doublings(const Results *results) {
    const Scene *scene = &results->plan.scene;
    const Doublings doublings = doublings_of(results);
    const Pendulum pendulum = scene_build_model(scene);
    if (!doublings_are_known(results)) {
        return no_onset("Not yet known", (Text){""});
    }
    if (!pendulum_makes_heat(&pendulum)) {
        return with_remark(from_values(results),
                           "without friction the start never dies away, so no period can double");
    }
    if (misses_doublings(results, &doublings)) {
        return with_remark(from_values(results),
                           "the doublings are of a motion that this start does not settle into");
    }
    const double limit = doublings_limit(&doublings);
    const size_t chaotic = first_chaotic(results);
    const double chaos = (double)chaotic < scene->count ? sweep_value(scene, chaotic) : INFINITY;
    if (!(limit > doublings.values[0] && limit <= sweep_range(scene).to &&
          chaos > doublings.values[0])) {
        return from_values(results);
    }
    const Onset onset = {.value = limit};
    if (chaos < doublings.values[doublings.count - 1]) {
        return with_remark(onset,
                           text_format("this start also meets chaos beside the doublings, at %s",
                                       value_at(results, chaotic).s)
                               .s);
    }
    if (isfinite(chaos) && repeats_from(results, limit, chaotic)) {
        return with_remark(onset,
                           text_format("that chaos soon ends, and the next chaotic value is %s",
                                       value_at(results, chaotic).s)
                               .s);
    }
    return onset;
}

Onset onset_find(const Results *results) {
    return sweep_is_driven(&results->plan.scene) ? from_doublings(results) : from_values(results);
}
