#include "recording/fit/piece.h"

#include "base/util.h"
#include "physics/real_functions.h"
#include "recording/fit/smooth.h"

#include <string.h>

enum { NUDGED = OWN + MOVING_UNKNOWNS, PROBES = 64 };
_Static_assert((int)UNKNOWNS_AND_WARPS <= (int)NORMAL_SIZE, "a Normal holds the unknowns");

static const double nudge = 1e-6;

// The motion, and for its derivatives one more for each nudged entry of the state or the model.
typedef struct {
    int columns; // OWN, or COLUMNS to include the unknowns
    Swing swing, nudged[NUDGED];
    Model models[NUDGED];
} Bundle;

// Normal equations in the piece's own state and then the unknowns, as an upper triangle.
typedef struct {
    double matrix[COLUMNS][COLUMNS], right[COLUMNS];
    double cost, weights, curvatures;
} Sums;

static double *entry_of(Swing *swing, int entry) {
    return entry < MAX_RODS ? &swing->q[entry] : &swing->v[entry - MAX_RODS];
}

// Whether a nudge of this column changes the motion.
static bool moves(const Bundle *bundle, int column, int rods) {
    const bool of_upper = column == 0 || column == MAX_RODS || column == OWN + UNKNOWN_D ||
                          column == OWN + UNKNOWN_FRICTION1;
    return column < bundle->columns && (rods == 2 || of_upper);
}

static Bundle bundle_at(const Model *model, const Swing *swing, int columns) {
    Bundle bundle = {.columns = columns, .swing = *swing};
    for (int i = 0; i < NUDGED; i++) {
        bundle.nudged[i] = *swing;
        bundle.models[i] = *model;
        if (i < OWN) {
            *entry_of(&bundle.nudged[i], i) += nudge;
        } else {
            model_change(&bundle.models[i], (Unknown)(i - OWN), nudge);
        }
    }
    return bundle;
}

static void bundle_advance(Bundle *bundle, const Model *model, double span) {
    const int steps = model_steps(model, &bundle->swing, span);
    model_advance(model, &bundle->swing, span, steps);
    for (int i = 0; i < NUDGED; i++) {
        if (moves(bundle, i, model->rods)) {
            model_advance(&bundle->models[i], &bundle->nudged[i], span, steps);
        }
    }
}

static void add_sample(const Target *target, size_t index, const Bundle *bundle, Sums *sums) {
    const Sample *sample = &target->samples->items[index];
    Comparison *comparison = &target->comparisons[index];
    comparison->swing = bundle->swing;
    target_compare(target, sample, &bundle->swing, comparison->misses);
    double rows[CHANNELS][COLUMNS] = {{0}};
    for (int rod = 0; rod < target->model.rods; rod++) {
        for (int i = 0; i < NUDGED; i++) {
            if (moves(bundle, i, target->model.rods)) {
                rows[rod][i] = (bundle->nudged[i].q[rod] - bundle->swing.q[rod]) / nudge;
            }
        }
    }
    target_complete_rows(target, sample, comparison, rows);
    for (Channel channel = 0; channel < CHANNELS; channel++) {
        const double miss = comparison->misses[channel];
        const double sigma = target->sigmas[channel];
        if (isnan(miss)) {
            continue;
        }
        const double weight = robust_weight(miss, sigma);
        sums->cost += robust_loss(miss, sigma);
        sums->weights += weight;
        sums->curvatures += weight * (2 * weight - 1);
        for (int i = 0; i < bundle->columns; i++) {
            const double weighted = weight / (sigma * sigma) * rows[channel][i];
            for (int j = i; j < bundle->columns && weighted != 0; j++) {
                sums->matrix[i][j] += weighted * rows[channel][j];
            }
            sums->right[i] += weighted * miss;
        }
    }
}

// Goes from the middle to each end, which halves the time in which errors grow.
static void shoot(const Piece *piece, const Target *target, const Swing *swing, int columns,
                  Sums *sums) {
    const Sample *items = target->samples->items;
    const ptrdiff_t middle = (ptrdiff_t)samples_before(target->samples, piece->t);
    memset(sums, 0, sizeof *sums);
    for (int side = -1; side <= 1; side += 2) {
        Bundle bundle = bundle_at(&target->model, swing, columns);
        double t = piece->t;
        for (ptrdiff_t i = side < 0 ? middle : middle + 1;
             i >= (ptrdiff_t)piece->first && i < (ptrdiff_t)piece->end; i += side) {
            bundle_advance(&bundle, &target->model, items[i].t - t);
            t = items[i].t;
            add_sample(target, (size_t)i, &bundle, sums);
        }
        if (!isfinite(bundle.swing.q[0] + bundle.swing.q[1])) {
            sums->cost = INFINITY;
        }
    }
}

static Normal own_normal(const Sums *sums) {
    Normal own = {0};
    for (int i = 0; i < OWN; i++) {
        for (int j = i; j < OWN; j++) {
            own.matrix[i][j] = sums->matrix[i][j];
            own.matrix[j][i] = sums->matrix[i][j];
        }
        own.right[i] = sums->right[i];
    }
    return own;
}

// Gauss–Newton steps, halved where they do not help.
static Swing best_swing(const Piece *piece, const Target *target) {
    Swing best = piece->swing;
    Swing tried = best;
    double least = INFINITY;
    double step[OWN] = {0};
    for (int round = 0; round < 5; round++) {
        Sums sums;
        shoot(piece, target, &tried, OWN, &sums);
        double gain = INFINITY;
        if (sums.cost < least) {
            least = sums.cost;
            best = tried;
            const Normal own = own_normal(&sums);
            if (!normal_solve(&own, OWN, own.right, step)) {
                break;
            }
            gain = 0;
            for (int i = 0; i < OWN; i++) {
                gain += step[i] * own.right[i];
            }
        } else {
            for (int i = 0; i < OWN; i++) {
                step[i] *= 0.3;
            }
        }
        tried = best;
        for (int i = 0; i < OWN; i++) {
            *entry_of(&tried, i) += step[i];
        }
        if (gain < 0.3) {
            return tried;
        }
    }
    return best;
}

// The Schur complement: with each piece's state taken out, the whole fit has only the unknowns
// left.
static Normal without_state(const Sums *sums) {
    const Normal own = own_normal(sums);
    Normal reduced = {0};
    for (int i = 0; i < UNKNOWNS_AND_WARPS; i++) {
        double column[OWN];
        double follows[OWN];
        for (int k = 0; k < OWN; k++) {
            column[k] = sums->matrix[k][OWN + i];
        }
        if (!normal_solve(&own, OWN, column, follows)) {
            return (Normal){0};
        }
        reduced.right[i] = sums->right[OWN + i];
        for (int k = 0; k < OWN; k++) {
            reduced.right[i] -= follows[k] * sums->right[k];
        }
        for (int j = i; j < UNKNOWNS_AND_WARPS; j++) {
            double value = sums->matrix[OWN + i][OWN + j];
            for (int k = 0; k < OWN; k++) {
                value -= follows[k] * sums->matrix[k][OWN + j];
            }
            reduced.matrix[i][j] = value;
            reduced.matrix[j][i] = value;
        }
    }
    return reduced;
}

// Like a standard deviation, but blind to the worst quarter.
static double spread_of(double *sizes, int count) {
    return robust_quantile(sizes, count, 0.75) / 1.15;
}

static double misfit_of(const Piece *piece, const Target *target) {
    double sum = 0;
    for (int rod = 0; rod < target->model.rods; rod++) {
        double sizes[PROBES];
        int count = 0;
        for (size_t i = piece->first; i < piece->end;
             i += (piece->end - piece->first) / PROBES + 1) {
            sizes[count] = fabs(target->comparisons[i].misses[rod]);
            count += isnan(sizes[count]) ? 0 : 1;
        }
        const double spread = count > 2 ? spread_of(sizes, count) : INFINITY;
        sum += spread * spread * count / (count - 2);
    }
    return isfinite(sum + piece->cost) ? sqrt(sum / target->model.rods) : INFINITY;
}

void piece_fit(Piece *piece, const Target *target, Normal *normal) {
    if (piece->is_rough) {
        // The loss would give up ends that miss by much as wrong points, so it is widened at first.
        Target lenient = *target;
        for (Channel channel = 0; channel < CHANNELS; channel++) {
            lenient.sigmas[channel] *= 10;
        }
        piece->swing = best_swing(piece, &lenient);
        piece->is_rough = false;
    }
    piece->proposed = best_swing(piece, target);
    Sums sums;
    shoot(piece, target, &piece->proposed, normal ? COLUMNS : 0, &sums);
    piece->cost = sums.cost;
    piece->weights = sums.weights;
    piece->curvatures = sums.curvatures;
    if (normal && isfinite(sums.cost)) {
        const Normal reduced = without_state(&sums);
        normal_add_all(normal, &reduced, 1);
    }
    piece->misfit = misfit_of(piece, target);
}

double piece_motion(const Piece *piece, const Samples *samples) {
    const size_t stride = (piece->end - piece->first) / PROBES + 1;
    double motion = 0;
    for (int rod = 0; rod < samples->rods; rod++) {
        double angles[PROBES];
        int count = 0;
        for (size_t i = piece->first; i < piece->end; i += stride) {
            const double angle = samples->items[i].angles[rod];
            if (!isnan(angle)) {
                angles[count] =
                    count == 0 ? angle : angles[count - 1] + wrapped(angle - angles[count - 1]);
                count++;
            }
        }
        if (count < 4) {
            return NAN;
        }
        const double middle = robust_median(angles, count);
        for (int i = 0; i < count; i++) {
            angles[i] = fabs(angles[i] - middle);
        }
        motion = real_hypot(motion, spread_of(angles, count));
    }
    return motion / sqrt(samples->rods);
}

bool piece_begin(Piece *piece, const Target *target, size_t first, size_t end) {
    const Samples *samples = target->samples;
    *piece = (Piece){.first = first, .end = end};
    piece->motion = piece_motion(piece, samples);
    const double places[] = {0.5, 0.3, 0.7, 0.15, 0.85};
    for (int i = 0; i < COUNT_OF(places) && !isnan(piece->motion); i++) {
        double noise = 0;
        piece->t = lerp(samples->items[first].t, samples->items[end - 1].t, places[i]);
        if (smooth_at(samples, piece->t, &piece->swing, &noise)) {
            piece->swing = smooth_settled(&target->model, piece->swing);
            return true;
        }
    }
    return false;
}
