#include "analysis/verdict.h"

#include "base/number.h"

#include <math.h>

// Pace × time, rad. Fewer swings than these (about fifty) prove no motion regular.
#define LEAST_PHASE 300

// Growth in proportion to time raises the peak by ln 2 in the later half. The rest is for beats.
#define REGULAR_RISE 1.5

// Nor do fewer cycles of a drive than these.
#define LEAST_CYCLES 20

// A start with a smaller `start_speed` moves by rounding alone.
#define BALANCE_SPEED 1e-12

static bool has_no_pace(const Pendulum *pendulum, const State *start) {
    return pendulum->scales.potential == 0 && pendulum->drive.torque == 0 &&
           state_total_rate(pendulum->coordinates, start) == 0;
}

double verdict_pace(const Pendulum *pendulum, const State *start) {
    if (has_no_pace(pendulum, start)) {
        return drive_acts(&pendulum->drive) ? pendulum->drive.rate : 1;
    }
    const double energy = pendulum->scales.potential + pendulum_energy_scale(pendulum, start) +
                          fabs(pendulum->drive.torque);
    return sqrt(energy / pendulum->scales.inertia);
}

// Regular neighbours part in proportion to time.
static double regular_growth(double pace, double duration) {
    return log(3 + pace * duration);
}

double verdict_threshold(double pace, double duration) {
    return 3 * regular_growth(pace, duration) / duration;
}

static double speed_at(const Pendulum *pendulum, const State *start, double t, double pace) {
    Rates rates;
    pendulum->system->rates(pendulum, start, t, &rates);
    double speed = 0;
    for (int i = 0; i < pendulum->coordinates.count; i++) {
        speed += (fabs(start->v[i]) + fabs(rates.accelerations[i]) / pace) / pace;
    }
    return speed;
}

// How fast the state changes at the start, in units of the pace: about 1, unless near a balance.
static double start_speed(const Pendulum *pendulum, const State *start, double pace) {
    const double speed = speed_at(pendulum, start, 0, pace);
    if (!drive_acts(&pendulum->drive)) {
        return speed;
    }
    // A drive may begin at a zero of its cosine.
    return fmax(speed, speed_at(pendulum, start, drive_period(&pendulum->drive) / 4, pace));
}

// Whether no angle has ever turned, as when a spring bounces straight up and down.
static bool never_swings(Coordinates coordinates, const State *start, const State *end) {
    for (int i = 0; i < coordinates.count; i++) {
        if (coordinates.list[i].is_angle &&
            (start->v[i] != 0 || end->v[i] != 0 || start->q[i] != end->q[i])) {
            return false;
        }
    }
    return true;
}

static bool is_at_bottom(const Pendulum *pendulum, const State *start) {
    const Scales *scales = &pendulum->scales;
    const double height =
        pendulum_start_energy(pendulum, start).potential - scales->lowest_potential;
    return height <= 1e-20 * scales->potential;
}

// What is known of a motion, for the tests below.
typedef struct {
    const GrowthRecord *record;
    double pace;     // rad/s
    double toppling; // the growth that leaving a nearby balance can give without any chaos
    // J above the lowest possible, and the typical potential.
    double start_energy, end_energy, potential;
} Evidence;

static bool shows_chaos(const Evidence *evidence, GrowthPoint point) {
    return point.growth - evidence->toppling > 3 * regular_growth(evidence->pace, point.t);
}

static bool is_calm(const Evidence *evidence, GrowthPoint point) {
    return point.growth < 1.8 * regular_growth(evidence->pace, point.t);
}

// How much the later half of the time added to the peak.
static double late_rise(const GrowthRecord *record) {
    const double t = record->latest.t;
    return growth_record_peak(record, t).growth - growth_record_peak(record, t / 2).growth;
}

static Finding find_without_chaos(const Evidence *evidence) {
    const GrowthRecord *record = evidence->record;
    if (evidence->pace * record->latest.t < LEAST_PHASE) {
        return FINDING_FEW_SWINGS;
    }
    const bool regular = is_calm(evidence, record->latest) && late_rise(record) < REGULAR_RISE;
    return regular ? FINDING_REGULAR : FINDING_UNCLEAR;
}

static Finding find_without_friction(const Evidence *evidence) {
    if (fabs(evidence->end_energy / evidence->start_energy - 1) > VERDICT_LARGEST_DRIFT) {
        return FINDING_LARGE_STEP;
    }
    return shows_chaos(evidence, evidence->record->latest) ? FINDING_CHAOS
                                                           : find_without_chaos(evidence);
}

// The first point from which regular motion explains the rest of the rise to the peak.
static GrowthPoint end_of_fast_growth(const GrowthRecord *record) {
    const GrowthPoint peak = growth_record_peak(record, record->latest.t);
    for (int i = 0; i < record->count && record->peaks[i].t < peak.t; i++) {
        const GrowthPoint point = record->peaks[i];
        if (peak.growth - point.growth < regular_growth(record->pace, peak.t - point.t)) {
            return point;
        }
    }
    return peak;
}

static Finding find_with_friction(const Evidence *evidence, GrowthPoint fast_end) {
    const GrowthRecord *record = evidence->record;
    const double t = record->latest.t;
    // A lull alone is no end: a chaotic motion can cling to a regular one for a long time.
    const bool has_settled =
        evidence->end_energy < 0.5 * fmin(evidence->start_energy, evidence->potential) &&
        evidence->pace * (t - fast_end.t) > LEAST_PHASE / 3.0;
    if (shows_chaos(evidence, fast_end)) {
        if (has_settled) {
            return FINDING_ENDED_CHAOS;
        }
        const bool lasts = late_rise(record) > 1.5 * regular_growth(evidence->pace, t);
        return lasts ? FINDING_DAMPED_CHAOS : FINDING_FADING_CHAOS;
    }
    if (!is_calm(evidence, growth_record_peak(record, t))) {
        return has_settled ? FINDING_STOPPED_EARLY : FINDING_UNCLEAR;
    }
    // Fast whirling is regular, but gravity makes it chaotic on its way down.
    const bool is_whirling = evidence->potential > 0 && evidence->end_energy > evidence->potential;
    const Finding finding = find_without_chaos(evidence);
    return finding == FINDING_REGULAR && is_whirling ? FINDING_STILL_SLOWING : finding;
}

// A drive makes up for what friction takes, so the energy tells nothing, and chaos can last. On an
// attractor that repeats, the growth falls steadily from its peak.
static Finding find_with_drive_and_friction(const Evidence *evidence, GrowthPoint fast_end,
                                            double period) {
    const GrowthRecord *record = evidence->record;
    const double t = record->latest.t;
    const GrowthPoint peak = growth_record_peak(record, t);
    const double since_peak = t - peak.t;
    const bool attracts =
        since_peak > LEAST_CYCLES / 2.0 * period &&
        peak.growth - record->latest.growth > 3 * regular_growth(evidence->pace, since_peak);
    if (!shows_chaos(evidence, fast_end)) {
        return attracts ? FINDING_ATTRACTED : find_without_chaos(evidence);
    }
    // On an attractor with two frequencies the growth only stands still, which takes longer to
    // tell.
    const bool stands_still = fast_end.t < t / 4 && evidence->pace * t > 2 * LEAST_PHASE;
    if (attracts || stands_still) {
        return FINDING_SETTLED_CHAOS;
    }
    const bool lasts = late_rise(record) > 1.5 * regular_growth(evidence->pace, t);
    return lasts ? FINDING_CHAOS : FINDING_PAUSED_CHAOS;
}

static Finding find_with_drive(const Pendulum *pendulum, const Evidence *evidence,
                               GrowthPoint fast_end) {
    const GrowthPoint latest = evidence->record->latest;
    const double period = drive_period(&pendulum->drive);
    if (latest.t < LEAST_CYCLES * period) {
        return FINDING_FEW_CYCLES;
    }
    if (pendulum_makes_heat(pendulum)) {
        return find_with_drive_and_friction(evidence, fast_end, period);
    }
    return shows_chaos(evidence, latest) ? FINDING_CHAOS : find_without_chaos(evidence);
}

static Finding find_in_motion(const Pendulum *pendulum, const Evidence *evidence,
                              GrowthPoint fast_end) {
    if (drive_acts(&pendulum->drive)) {
        return find_with_drive(pendulum, evidence, fast_end);
    }
    const Finding finding = pendulum_makes_heat(pendulum) ? find_with_friction(evidence, fast_end)
                                                          : find_without_friction(evidence);
    // Near the top, neighbours can part fast for a while all the same.
    const bool is_one_angle = pendulum->coordinates.count == 1 && finding != FINDING_LARGE_STEP;
    return is_one_angle ? FINDING_ONE_ANGLE : finding;
}

// A shake can topple the hanging pendulum and hold the upright one, so only the growth tells.
static Finding find_in_balance(const Pendulum *pendulum, const State *start,
                               const GrowthRecord *record) {
    if (!drive_acts(&pendulum->drive)) {
        return is_at_bottom(pendulum, start) ? FINDING_AT_REST : FINDING_BALANCE;
    }
    const double t = record->latest.t;
    if (t < LEAST_CYCLES * drive_period(&pendulum->drive)) {
        return FINDING_FEW_CYCLES;
    }
    const bool holds = growth_record_peak(record, t).growth < 1.8 * regular_growth(record->pace, t);
    return holds ? FINDING_AT_REST : FINDING_BALANCE;
}

Judgement verdict_judge(const Pendulum *pendulum, const State *start, const State *end,
                        const GrowthRecord *record) {
    Judgement judgement = {.chaos_end = NAN, .chaos_exponent = NAN};
    const double speed = start_speed(pendulum, start, record->pace);
    if (speed < BALANCE_SPEED) {
        judgement.finding = find_in_balance(pendulum, start, record);
        return judgement;
    }
    const Evidence evidence = {.record = record,
                               .pace = record->pace,
                               .toppling = 2 * fmax(0, log(0.1 / speed)),
                               .start_energy = pendulum_energy_scale(pendulum, start),
                               .end_energy = pendulum_energy_scale(pendulum, end),
                               .potential = pendulum->scales.potential};
    if (never_swings(pendulum->coordinates, start, end) && !is_calm(&evidence, record->latest)) {
        judgement.finding = FINDING_NO_SWING;
        return judgement;
    }
    const GrowthPoint fast_end = end_of_fast_growth(record);
    judgement.finding = find_in_motion(pendulum, &evidence, fast_end);
    if (verdict_of_finding(judgement.finding) == VERDICT_TRANSIENT) {
        judgement.chaos_end = fast_end.t;
        judgement.chaos_exponent = fast_end.growth / fast_end.t;
    }
    return judgement;
}

typedef struct {
    Verdict verdict;
    const char *remark; // NULL if it has none, or one with numbers in it
} FindingRow;

static const FindingRow findings[FINDING_COUNT] = {
    [FINDING_PENDING] = {VERDICT_UNDECIDED},
    [FINDING_REGULAR] = {VERDICT_REGULAR},
    [FINDING_AT_REST] = {VERDICT_REGULAR, "this start is a stable balance, and never moves"},
    [FINDING_ONE_ANGLE] = {VERDICT_REGULAR, "one angle without a drive can never be chaotic"},
    [FINDING_ATTRACTED] = {VERDICT_REGULAR,
                           "neighbours draw together, into a motion that repeats with the drive"},
    [FINDING_CHAOS] = {VERDICT_CHAOTIC},
    [FINDING_DAMPED_CHAOS] = {VERDICT_CHAOTIC, "friction will end this chaos in a longer time"},
    [FINDING_ENDED_CHAOS] = {VERDICT_TRANSIENT},
    [FINDING_SETTLED_CHAOS] = {VERDICT_TRANSIENT},
    [FINDING_BALANCE] = {VERDICT_UNDECIDED, "this start is a balance: a positive exponent says how "
                                            "fast it would topple, not that it is chaotic"},
    [FINDING_NO_SWING] = {VERDICT_UNDECIDED,
                          "this start only bounces: a positive exponent says how "
                          "fast it would begin to swing, not that it is chaotic"},
    [FINDING_FEW_SWINGS] = {VERDICT_UNDECIDED},
    [FINDING_FEW_CYCLES] =
        {VERDICT_UNDECIDED,
         "this time holds too few cycles of the drive to tell; use a longer duration"},
    [FINDING_UNCLEAR] = {VERDICT_UNDECIDED,
                         "neighbours part too fast to call it regular, and too slowly or unevenly "
                         "to call it chaotic; use a longer duration"},
    [FINDING_FADING_CHAOS] = {VERDICT_UNDECIDED,
                              "it began in chaos, and it is too early to tell whether friction has "
                              "ended that; use a longer duration"},
    [FINDING_PAUSED_CHAOS] = {VERDICT_UNDECIDED,
                              "it began in chaos, and it is too early to tell whether it has "
                              "settled; use a longer duration"},
    [FINDING_STOPPED_EARLY] = {VERDICT_UNDECIDED,
                               "friction calmed it too soon to tell whether it began in chaos; "
                               "use less friction"},
    [FINDING_STILL_SLOWING] = {VERDICT_UNDECIDED,
                               "there is no chaos so far, but it may come as friction slows the "
                               "motion; use a longer duration"},
    [FINDING_LARGE_STEP] = {VERDICT_UNDECIDED,
                            "the step is too large to keep the energy; use a smaller dt"},
};

Verdict verdict_of_finding(Finding finding) {
    return findings[finding].verdict;
}

bool verdict_needs_more_time(Finding finding) {
    return finding == FINDING_FEW_SWINGS || finding == FINDING_UNCLEAR ||
           finding == FINDING_FADING_CHAOS || finding == FINDING_STILL_SLOWING ||
           finding == FINDING_FEW_CYCLES || finding == FINDING_PAUSED_CHAOS;
}

const char *verdict_name(Verdict verdict) {
    static const char *const names[] = {[VERDICT_UNDECIDED] = "undecided",
                                        [VERDICT_REGULAR] = "regular",
                                        [VERDICT_CHAOTIC] = "chaotic",
                                        [VERDICT_TRANSIENT] = "transient"};
    return names[verdict];
}

Text verdict_remark(Judgement judgement, double pace) {
    if (verdict_of_finding(judgement.finding) == VERDICT_TRANSIENT) {
        const char *end = judgement.finding == FINDING_ENDED_CHAOS
                              ? "friction ended the chaos"
                              : "the chaos settled into regular motion";
        return text_format("%s after about %s s; until then the exponent was %s /s", end,
                           number_short(number_rounded(judgement.chaos_end, 2), 6).s,
                           number_short(judgement.chaos_exponent, 2).s);
    }
    if (judgement.finding == FINDING_FEW_SWINGS) {
        // The margin keeps the rounded time above the least.
        const double enough = number_rounded(1.06 * LEAST_PHASE / pace, 2);
        return text_format("this time holds too few swings to tell; use a duration of %s s or more",
                           number_exact(enough).s);
    }
    const char *remark = findings[judgement.finding].remark;
    return text_format("%s", remark ? remark : "");
}
