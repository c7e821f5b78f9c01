#include "recording/fit/shooting.h"

#include "base/memory.h"
#include "base/util.h"
#include "recording/fit/held.h"

#include <stdlib.h>
#include <string.h>

enum { SLICE = 200, PASSES = 8, PROBES = 3000 };

static const double finest = 1e-6; // rad: the model is not stepped more exactly
static const double pivot_uncertainty =
    0.03; // of a pivot that was marked, in lengths of the upper rod

Shooting shooting_create(const Samples *samples, const Model *model, double noise, double sigma) {
    return (Shooting){.target = {.samples = samples,
                                 .model = *model,
                                 .sigmas = {sigma, sigma, sigma},
                                 .comparisons = memory_unset(samples->count, sizeof(Comparison))},
                      .noise = noise};
}

Shooting shooting_create_like(const Shooting *other) {
    Shooting shooting =
        shooting_create(other->target.samples, &other->target.model, other->noise, 0);
    memcpy(shooting.target.sigmas, other->target.sigmas, sizeof other->target.sigmas);
    shooting.is_frictionless = other->is_frictionless;
    return shooting;
}

void shooting_destroy(Shooting *shooting) {
    free(shooting->target.comparisons);
    free(shooting->pieces);
    *shooting = (Shooting){0};
}

void shooting_add(Shooting *shooting, const Piece *piece) {
    shooting->pieces =
        memory_reserve(shooting->pieces, &shooting->capacity, shooting->count + 1, sizeof(Piece));
    shooting->pieces[shooting->count++] = *piece;
}

static void begin_pass(Shooting *shooting) {
    shooting->cursor = 0;
    shooting->cost = 0;
    shooting->visited = 0;
    shooting->used = 0;
    for (size_t p = 0; p < shooting->count; p++) {
        shooting->used += shooting->pieces[p].is_used ? 1 : 0;
    }
    shooting->block_count = shooting->used < MAX_BLOCKS ? shooting->used : MAX_BLOCKS;
    memset(shooting->blocks, 0, sizeof shooting->blocks);
    const Normal prior = shooting_prior(shooting);
    for (Unknown i = UNKNOWN_PIVOT_X; i <= UNKNOWN_PIVOT_Y; i++) {
        shooting->cost -= prior.right[i] * shooting->target.model.values[i];
    }
}

void shooting_begin(Shooting *shooting, int rounds) {
    shooting->rounds = rounds;
    shooting->judges = rounds > 0;
    shooting->is_assessing = rounds > 0;
    shooting->passes = 0;
    shooting->damping = 1e-6;
    begin_pass(shooting);
}

Normal shooting_prior(const Shooting *shooting) {
    const Markers *markers = shooting->target.samples->markers;
    Normal prior = {0};
    for (Unknown i = UNKNOWN_PIVOT_X; i <= UNKNOWN_PIVOT_Y && markers; i++) {
        const double uncertainty = markers->pivot_is_known ? pivot_uncertainty : 0.5;
        prior.matrix[i][i] = 1 / (uncertainty * uncertainty);
        prior.right[i] = -shooting->target.model.values[i] * prior.matrix[i][i];
    }
    return prior;
}

double shooting_median_miss(const Shooting *shooting, Channel first, Channel last) {
    size_t total = 0;
    for (size_t p = 0; p < shooting->count; p++) {
        const Piece *piece = &shooting->pieces[p];
        total += piece->is_used ? piece->end - piece->first : 0;
    }
    const size_t stride = total * (last - first + 1) / PROBES + 1;
    double sizes[PROBES + CHANNELS];
    int count = 0;
    size_t skip = 0;
    for (size_t p = 0; p < shooting->count; p++) {
        const Piece *piece = &shooting->pieces[p];
        if (!piece->is_used) {
            continue;
        }
        size_t i = piece->first + skip;
        for (; i < piece->end; i += stride) {
            for (Channel channel = first; channel <= last; channel++) {
                sizes[count] = fabs(shooting->target.comparisons[i].misses[channel]);
                count += isnan(sizes[count]) ? 0 : 1;
            }
        }
        skip = i - piece->end;
    }
    return robust_median(sizes, count);
}

double shooting_sigma(const Shooting *shooting, Channel channel) {
    double samples = 0;
    double taken = 0;
    for (size_t p = 0; p < shooting->count; p++) {
        if (shooting->pieces[p].is_used) {
            samples += (double)(shooting->pieces[p].end - shooting->pieces[p].first);
            taken += channel == CHANNEL_RADIUS ? 0 : 2;
        }
    }
    const double median = shooting_median_miss(shooting, channel, channel);
    return fmax(SIGMA_PER_MEDIAN * median * sqrt(samples / (samples - taken)), finest);
}

static void keep_model(Shooting *shooting) {
    shooting->best = shooting->target.model;
    shooting->best_cost = shooting->cost;
    shooting->best_normal = shooting_prior(shooting);
    for (size_t i = 0; i < shooting->block_count; i++) {
        normal_add_all(&shooting->best_normal, &shooting->blocks[i], 1);
    }
    for (size_t p = 0; p < shooting->count; p++) {
        if (isfinite(shooting->pieces[p].cost)) {
            shooting->pieces[p].swing = shooting->pieces[p].proposed;
        }
    }
}

static void hold(Normal *normal, Unknown unknown) {
    for (int i = 0; i < UNKNOWNS; i++) {
        normal->matrix[i][unknown] = 0;
        normal->matrix[unknown][i] = 0;
    }
}

// A friction that would go negative is taken to zero and held there, and the rest solved again.
static bool solve_step(const Shooting *shooting, double *step) {
    Normal normal = shooting->best_normal;
    double fixed[UNKNOWNS] = {0};
    for (int i = 0; i < UNKNOWNS; i++) {
        normal.matrix[i][i] *= 1 + shooting->damping;
    }
    for (Unknown f = UNKNOWN_FRICTION1; f <= UNKNOWN_FRICTION2 && shooting->is_frictionless; f++) {
        hold(&normal, f);
    }
    for (bool again = true; again;) {
        if (!normal_solve(&normal, UNKNOWNS, normal.right, step)) {
            return false;
        }
        again = false;
        for (Unknown f = UNKNOWN_FRICTION1; f <= UNKNOWN_FRICTION2 && !again; f++) {
            if (shooting->best.values[f] + step[f] < 0) {
                again = true;
                fixed[f] = -shooting->best.values[f];
                for (int i = 0; i < UNKNOWNS; i++) {
                    normal.right[i] -= normal.matrix[i][f] * fixed[f];
                }
                hold(&normal, f);
            }
        }
    }
    for (int i = 0; i < UNKNOWNS; i++) {
        step[i] += fixed[i];
    }
    return true;
}

// Sets the next model to try. False if none promises a gain worth a pass.
static bool propose(Shooting *shooting) {
    for (int attempt = 0; attempt < 12; attempt++) {
        double step[UNKNOWNS];
        if (solve_step(shooting, step)) {
            Model model = shooting->best;
            double gain = 0;
            double largest = 0;
            for (Unknown i = 0; i < UNKNOWNS; i++) {
                const bool is_friction = i == UNKNOWN_FRICTION1 || i == UNKNOWN_FRICTION2;
                model_change(&model, i, step[i]);
                gain += step[i] * shooting->best_normal.right[i];
                largest = fmax(largest, is_friction ? 0 : fabs(step[i]));
            }
            if (model_is_possible(&model) && largest < 0.7) {
                shooting->target.model = model;
                return gain > 0.03; // in squared standard errors
            }
        }
        shooting->damping = 10 * shooting->damping + 1e-6;
    }
    return false;
}

static void end_assessment(Shooting *shooting) {
    keep_model(shooting);
    held_judge(shooting->pieces, shooting->count, &shooting->target, shooting->noise);
    double *sigmas = shooting->target.sigmas;
    for (Channel channel = 0; channel < CHANNELS; channel++) {
        sigmas[channel] = shooting_sigma(shooting, channel);
    }
    // What bends the angles, such as a slanted view, bends the arc as much.
    sigmas[CHANNEL_RADIUS] = fmax(sigmas[CHANNEL_RADIUS], sigmas[CHANNEL_UPPER]);
    shooting->rounds--;
    shooting->is_assessing = false;
    shooting->passes = 0;
    shooting->damping = 1e-6;
}

// True if that was the last, and left nothing to assess.
static bool end_pass(Shooting *shooting) {
    const bool is_better = shooting->passes++ == 0 || shooting->cost < shooting->best_cost;
    if (is_better) {
        keep_model(shooting);
        shooting->damping *= 0.1;
    } else {
        shooting->damping = 30 * shooting->damping + 1e-4;
    }
    if (shooting->passes == PASSES || !propose(shooting)) {
        shooting->target.model = shooting->best;
        shooting->is_assessing = true;
    }
    return shooting->is_assessing && is_better && !shooting->judges;
}

bool shooting_work(Shooting *shooting) {
    for (size_t done = 0; done < SLICE && shooting->cursor < shooting->count;) {
        Piece *piece = &shooting->pieces[shooting->cursor++];
        if (piece->is_used) {
            const size_t block = shooting->visited++ * shooting->block_count / shooting->used;
            piece_fit(piece, &shooting->target, &shooting->blocks[block]);
            shooting->cost += piece->cost;
        } else if (shooting->is_assessing && shooting->judges) {
            piece_fit(piece, &shooting->target, NULL);
        }
        done += piece->end - piece->first + 20;
    }
    if (shooting->cursor < shooting->count) {
        return false;
    }
    if (!shooting->is_assessing) {
        if (end_pass(shooting)) {
            return true;
        }
    } else if (shooting->rounds > 0) {
        end_assessment(shooting);
    } else {
        keep_model(shooting);
        return true;
    }
    begin_pass(shooting);
    return false;
}
