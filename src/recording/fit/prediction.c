#include "recording/fit/prediction.h"

#include "base/util.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_RACE = 20000, LONGEST_PAST = 400 }; // samples
enum { MOST_DOUBLINGS = 5 };

static const double parted_at = 10; // degrees

static void begin_half(Prediction *prediction, const Shooting *fitted, const Path *path) {

    prediction->training = shooting_create_like(fitted);
    prediction->first = SIZE_MAX;
    size_t place = 0;
    for (size_t p = 0; p < fitted->count; p++) {
        const Piece *piece = &fitted->pieces[p];
        if (!piece->is_used) {
            continue;
        }
        if ((place++ < fitted->used / 2) != (prediction->half == 0)) {
            shooting_add(&prediction->training, piece);
        } else {
            prediction->first = prediction->first == SIZE_MAX ? piece->first : prediction->first;
            prediction->end = piece->end;
        }
    }
    prediction->first = prediction->first > path->release ? prediction->first : path->release;
    shooting_begin(&prediction->training, 0);
}

static bool carries_on(const Path *path, size_t sample) {
    const Sample *at = &path->samples->items[sample];
    return sample > 0 && path_is_free(path, sample) && path_is_free(path, sample - 1) &&
           at[-1].take == at->take && at->t - at[-1].t < 1.6 * path->span;
}

// Fits the free samples of the `span` (s) up to `last`. The path only starts the search.
static bool fit_past(const Target *target, const Path *path, size_t last, double span,
                     Piece *past) {
    const Sample *items = path->samples->items;
    size_t first = last;
    while (items[last].t - items[first].t < span && carries_on(path, first)) {
        first--;
    }
    if (items[last].t - items[first].t < 0.6 * span || last - first > LONGEST_PAST ||
        !piece_begin(past, target, first, last + 1)) {
        return false;
    }
    past->t = items[(first + last) / 2].t;
    past->swing = path->swings[(first + last) / 2];
    piece_fit(past, target, NULL);
    return isfinite(past->cost);
}

// The state at sample `last`, from as long a past as the model can follow.
static bool state_from_past(const Prediction *prediction, const Path *path, size_t last,
                            Swing *swing) {
    const Target *target = &prediction->training.target;
    const double usual = fmax(target->sigmas[CHANNEL_UPPER], target->sigmas[CHANNEL_LOWER]);
    int doublings = 0;
    Piece past;
    while (doublings <= MOST_DOUBLINGS &&
           fit_past(target, path, last, ldexp(path->span, doublings), &past) &&
           (doublings == 0 || past.misfit < 1.3 * usual)) {
        *swing = target->comparisons[last].swing;
        doublings++;
    }
    return doublings > 0;
}

// An error counts from its first sample, once it has lasted for three: one alone is a wrong point.
static Race race_from(const Prediction *prediction, const Path *path, size_t start, Swing swing) {
    const Target *target = &prediction->training.target;
    const Sample *items = path->samples->items;
    Race race = {0};
    int strikes = 0;
    for (size_t i = start + 1;
         i < prediction->end && i - start < LONGEST_RACE && carries_on(path, i) && strikes < 3;
         i++) {
        const double span = items[i].t - items[i - 1].t;
        model_advance(&target->model, &swing, span, model_steps(&target->model, &swing, span));
        double misses[CHANNELS];
        target_compare(target, &items[i], &swing, misses);
        const double lower = misses[1] + (target->model.is_relative ? misses[0] : 0);
        const double worst = fmax(fabs(misses[0]), fabs(lower));
        race.time = strikes == 0 ? items[i].t - items[start].t : race.time;
        if (worst > radians(parted_at)) {
            strikes++;
        } else if (!isnan(misses[0]) && !isnan(misses[target->model.rods - 1])) {
            strikes = 0;
        }
    }
    race.erred = strikes == 3;
    return race;
}

bool prediction_work(Prediction *prediction, const Shooting *fitted, const Path *path) {
    if (!prediction->training.target.samples) {
        begin_half(prediction, fitted, path);
    } else if (!prediction->is_trained) {
        prediction->is_trained = shooting_work(&prediction->training);
    } else if (prediction->started < RACES_PER_HALF && prediction->first < prediction->end) {
        const size_t start = prediction->first + (prediction->end - prediction->first) *
                                                     (size_t)prediction->started++ / RACES_PER_HALF;
        Swing swing;
        if (state_from_past(prediction, path, start, &swing)) {
            prediction->races[prediction->count++] = race_from(prediction, path, start, swing);
        }
    } else {
        shooting_destroy(&prediction->training);
        prediction->is_trained = false;
        prediction->started = 0;
        prediction->half++;
    }
    return prediction->half == 2;
}

void prediction_destroy(Prediction *prediction) {
    shooting_destroy(&prediction->training);
}

static int compare_races(const void *a, const void *b) {
    const Race *first = a;
    const Race *second = b;
    if (first->time != second->time) {
        return first->time < second->time ? -1 : 1;
    }
    return (int)second->erred - (int)first->erred;
}

// Kaplan and Meier's estimate, in which a race that ended early counts for as long as it ran.
Race prediction_median(const Prediction *prediction) {
    Race races[2 * RACES_PER_HALF];
    memcpy(races, prediction->races, sizeof races);
    qsort(races, (size_t)prediction->count, sizeof(Race), compare_races);
    double surviving = 1;
    double time = 0;
    for (int i = 0; i < prediction->count; i++) {
        time = races[i].time;
        surviving *= races[i].erred ? 1 - 1.0 / (prediction->count - i) : 1;
        if (surviving <= 0.5) {
            return (Race){time, true};
        }
    }
    return (Race){time, false};
}
