#define REAL_LANES 2
#include "physics/methods/precise/step.h"

#include "physics/methods/precise/arithmetic.h"

enum { ORDER = 32, TAYLOR_ORDER = ORDER };
#define TAYLOR_UNROLL
#include "physics/methods/taylor/recurrences.h"

#include "base/util.h"

#include <math.h>
#include <string.h>

_Static_assert(REAL_LANES == PRECISE_LANES && (int)TAYLOR_BODIES == (int)PRECISE_BODIES,
               "a knot fills the lanes");

#define TOLERANCE 1e-33 // rad, for the last terms of a series
// The most by which a jostled lane's values are altered in each step, as a share of them.
#define JOSTLE 2e-31
#define AT_REST 1e-60 // rad or rad/s

// All of a step but its length.
typedef struct {
    TaylorDirection start[TAYLOR_BODIES];
    TaylorStep taylor;
    double spins[TAYLOR_BODIES][ORDER], heating[ORDER]; // of the first lane
    uint64_t noise;
} Expansion;

static Number both_lanes(DoubleDouble a) {
    return (Number){real_all(a.high), real_all(a.low)};
}

static Number lanes_of(DoubleDouble first, DoubleDouble second) {
    return (Number){{first.high, second.high}, {first.low, second.low}};
}

static DoubleDouble lane_of(Number a, int lane) {
    return (DoubleDouble){a.high[lane], a.low[lane]};
}

// Within ±1, from Knuth's linear congruential generator.
static double next_noise(uint64_t *noise) {
    *noise = *noise * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (double)(*noise >> 32U) * 0x1p-31 - 1;
}

// A share, so that an exact balance stays exact and a tiny swing is not swamped.
static Number jostled(Number a, const PreciseModel *model, uint64_t *noise) {
    const double first = next_noise(noise);
    const double second = next_noise(noise);
    const Real shares = {model->is_second ? JOSTLE * first : 0, JOSTLE * second};
    return number_sum(a.high, a.low + a.high * shares);
}

// The constants are rounded the same way in every step, and so jostled the same way.
static TaylorModel lanes_model(const PreciseModel *model) {
    uint64_t noise = model->is_second ? 2 : 1;
    TaylorModel lanes = {.det = jostled(both_lanes(model->det), model, &noise)};
    for (int i = 0; i < TAYLOR_BODIES; i++) {
        const PreciseBody *body = &model->body[i];
        lanes.body[i].coupling = both_lanes(body->coupling);
        lanes.body[i].gravity = jostled(both_lanes(body->gravity), model, &noise);
        lanes.body[i].drags[0] = both_lanes(body->drags[0]);
        lanes.body[i].drags[1] = both_lanes(body->drags[1]);
    }
    return lanes;
}

// Gives a direction that is almost of unit length that length.
static TaylorDirection normalized(Number sine, Number cosine, Number spin) {
    const Number excess = number_subtract(
        number_add(number_multiply(sine, sine), number_multiply(cosine, cosine)), number_of(1));
    const Real shrink = 0.5 * (excess.high + excess.low);
    return (TaylorDirection){number_sum(sine.high, sine.low - sine.high * shrink),
                             number_sum(cosine.high, cosine.low - cosine.high * shrink), spin};
}

static TaylorDirection lanes_start(const PreciseModel *model, const PreciseKnot *knot, int body,
                                   uint64_t *noise) {
    const PreciseDirection *own = &knot->directions[0][body];
    const PreciseDirection *shadow = knot->lost ? own : &knot->directions[1][body];
    const Number sine = jostled(lanes_of(own->sine, shadow->sine), model, noise);
    const Number spin = jostled(lanes_of(own->spin, shadow->spin), model, noise);
    return normalized(sine, lanes_of(own->cosine, shadow->cosine), spin);
}

// From spin = across′ (1 − sag) + sag′ across. Doubles do, since no later step uses these.
static void find_spins(const TaylorSeries *s, double *spins) {
    double across[ORDER + 1];
    double sag[ORDER + 1];
    for (int k = 0; k <= ORDER; k++) {
        across[k] = s->across[k].high[0] + s->across[k].low[0];
        sag[k] = s->sag[k].high[0] + s->sag[k].low[0];
    }
    for (int k = 1; k <= ORDER; k++) {
        double sum = 0;
        for (int j = 2; j < k; j++) {
            sum += (2 * j - k) * sag[j] * across[k - j];
        }
        spins[k - 1] = k * across[k] + sum;
    }
}

static bool has_friction(const PreciseModel *model) {
    return model->friction1 > 0 || model->friction2 > 0;
}

static void find_heating(const PreciseModel *model, Expansion *e) {
    const double *upper = e->spins[0];
    const double *lower = e->spins[1];
    for (int k = 0; k < ORDER; k++) {
        double pivot = 0;
        double elbow = 0;
        for (int j = 0; j <= k; j++) {
            pivot += upper[j] * upper[k - j];
            elbow += (lower[j] - upper[j]) * (lower[k - j] - upper[k - j]);
        }
        e->heating[k] = model->friction1 * pivot + model->friction2 * elbow;
    }
}

REAL_INLINE void find_series(const TaylorModel *model, bool with_drag, Expansion *e) {
    taylor_begin(model, e->start, with_drag, &e->taylor);
    for (int power = 3; power <= ORDER; power++) {
        taylor_continue(model, power, with_drag, &e->taylor);
    }
    for (int i = 0; i < TAYLOR_BODIES; i++) {
        e->taylor.body[i].sag[0] = number_of(0);
        e->taylor.body[i].sag[1] = number_of(0);
    }
}

static void expand(const PreciseModel *model, const PreciseKnot *knot, Expansion *e) {
    const TaylorModel lanes = lanes_model(model);
    e->noise = knot->noise;
    for (int i = 0; i < TAYLOR_BODIES; i++) {
        e->start[i] = lanes_start(model, knot, i, &e->noise);
    }
    if (has_friction(model) || model->body[0].drags[1].high != 0) {
        find_series(&lanes, true, e);
    } else {
        find_series(&lanes, false, e);
    }
    for (int i = 0; i < TAYLOR_BODIES; i++) {
        find_spins(&e->taylor.body[i], e->spins[i]);
    }
    memset(e->heating, 0, sizeof e->heating);
    if (has_friction(model)) {
        find_heating(model, e);
    }
}

// The largest coefficient of the power `k`.
static double largest_term(const Expansion *e, int k) {
    double largest = 0;
    for (int i = 0; i < TAYLOR_BODIES; i++) {
        const TaylorSeries *s = &e->taylor.body[i];
        largest = fmax(largest, fmax(fabs(s->across[k].high[0]), fabs(s->sag[k].high[0])));
    }
    return largest;
}

// The time (s) at which a term of the highest power, with this coefficient, meets the tolerance.
static double reach_of(double coefficient) {
    _Static_assert(ORDER == 32, "five square roots");
    return sqrt(sqrt(sqrt(sqrt(sqrt(TOLERANCE / coefficient)))));
}

// The power before the last counts too, since a motion from rest has only even ones.
static double step_length(const Expansion *e, double longest) {
    const double length = fmin(longest, reach_of(largest_term(e, ORDER)));
    return fmin(length, reach_of(largest_term(e, ORDER - 1) / length));
}

typedef struct {
    Number value, slope;
} SeriesValue;

static SeriesValue series_at(const Number *terms, Number time) {
    SeriesValue at = {terms[ORDER], number_of(0)};
    for (int k = ORDER - 1; k >= 0; k--) {
        at.slope = number_add(number_multiply(at.slope, time), at.value);
        at.value = number_add(number_multiply(at.value, time), terms[k]);
    }
    return (SeriesValue){number_tidy(at.value), number_tidy(at.slope)};
}

// The small changes are summed first, so that only the last addition rounds at full size.
static TaylorDirection direction_at(const TaylorDirection *start, const TaylorSeries *series,
                                    Number time) {
    const SeriesValue across = series_at(series->across, time);
    const SeriesValue sag = series_at(series->sag, time);
    const Number rise = number_subtract(number_multiply(start->cosine, across.value),
                                        number_multiply(start->sine, sag.value));
    const Number fall = number_add(number_multiply(start->sine, across.value),
                                   number_multiply(start->cosine, sag.value));
    const Number more = number_subtract(number_multiply(sag.slope, across.value),
                                        number_multiply(across.slope, sag.value));
    return (TaylorDirection){number_tidy(number_add(start->sine, rise)),
                             number_tidy(number_subtract(start->cosine, fall)),
                             number_tidy(number_add(across.slope, more))};
}

static double integral_to(const double *terms, double time) {
    double sum = 0;
    for (int k = ORDER - 1; k >= 0; k--) {
        sum = (sum + terms[k] / (k + 1)) * time;
    }
    return sum;
}

// The angle of the first lane's direction that is within rounding of `near` (rad).
static double angle_near(const TaylorDirection *direction, double near) {
    const SinCos of_near = real_sincos(real_all(near));
    return near +
           (direction->sine.high * of_near.cosine - direction->cosine.high * of_near.sine)[0];
}

static bool lanes_have_parted(const TaylorDirection *direction) {
    const double x = direction->sine.high[0] - direction->sine.high[1];
    const double y = direction->cosine.high[0] - direction->cosine.high[1];
    return x * x + y * y >= radians(1) * radians(1);
}

static PreciseKnot knot_after(const PreciseKnot *knot, const Expansion *e, Number time) {
    PreciseKnot end = {.t = lane_of(number_tidy(number_add(both_lanes(knot->t), time)), 0),
                       .heat = knot->heat + integral_to(e->heating, time.high[0]),
                       .noise = e->noise,
                       .has_begun = true,
                       .lost = knot->lost};
    for (int i = 0; i < TAYLOR_BODIES; i++) {
        const TaylorDirection at = direction_at(&e->start[i], &e->taylor.body[i], time);
        for (int lane = 0; lane < PRECISE_LANES; lane++) {
            end.directions[lane][i] = (PreciseDirection){
                lane_of(at.sine, lane), lane_of(at.cosine, lane), lane_of(at.spin, lane)};
        }
        const double turn = integral_to(e->spins[i], time.high[0]);
        end.angles[i] = angle_near(&at, knot->angles[i] + turn);
        end.lost = end.lost || lanes_have_parted(&at);
    }
    return end;
}

// Friction would go on shrinking a swing into the subnormal numbers, which are very slow.
static void stop_if_at_rest(const PreciseModel *model, PreciseKnot *knot) {
    for (int i = 0; i < PRECISE_BODIES; i++) {
        const PreciseDirection *own = &knot->directions[0][i];
        const double gravity = model->body[i].gravity.high;
        const bool hangs = gravity * own->cosine.high > 0 && fabs(own->sine.high) < AT_REST;
        if (fabs(own->spin.high) >= AT_REST || (gravity != 0 && !hangs)) {
            return;
        }
    }
    for (int i = 0; i < PRECISE_BODIES; i++) {
        for (int lane = 0; lane < PRECISE_LANES; lane++) {
            knot->directions[lane][i].spin = (DoubleDouble){0, 0};
            if (model->body[i].gravity.high != 0) {
                knot->directions[lane][i].sine = (DoubleDouble){0, 0};
            }
        }
    }
}

static void integrate(const double *rates, double start, double terms[PRECISE_TERMS]) {
    terms[0] = start;
    for (int k = 1; k < PRECISE_TERMS; k++) {
        terms[k] = rates[k - 1] / k;
    }
}

void precise_step_from(const PreciseModel *model, const PreciseKnot *knot, PreciseStep *step) {
    Expansion expansion;
    expand(model, knot, &expansion);
    step->length = step_length(&expansion, model->longest);
    for (int i = 0; i < PRECISE_BODIES; i++) {
        integrate(expansion.spins[i], knot->angles[i], step->angles[i]);
    }
    integrate(expansion.heating, knot->heat, step->heat);
    step->end = knot_after(knot, &expansion, number_of(step->length));
    if (has_friction(model)) {
        stop_if_at_rest(model, &step->end);
    }
}

PreciseKnot precise_step_cut(const PreciseModel *model, const PreciseKnot *knot, DoubleDouble t) {
    Expansion expansion;
    expand(model, knot, &expansion);
    return knot_after(knot, &expansion,
                      number_tidy(number_subtract(both_lanes(t), both_lanes(knot->t))));
}
