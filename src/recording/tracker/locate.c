#include "recording/tracker/locate.h"

#include "base/util.h"
#include "physics/real_functions.h"

enum {
    MOST_STEPS = 2048, // round a circle
    CANDIDATES = 3,
    WIDEST_PEAK = 26 // cells to each side. What is wider is no arm, or too blurred to place
};

static const double LEAST_SHARE = 0.15; // of a pixel, from which it speaks for an arm
static const double LEAST_SCORE = 0.1;
static const double MOST_SEEN = 0.25; // all round: more is something large in the arm's colour
static const double UNEXPECTED = 0.1; // the score that is lost where nothing is expected
static const double PEAK_LEVEL = 0.7; // of a peak's height, at which its middle is taken

// One arm about one hinge.
typedef struct {
    const Apparatus *apparatus;
    const Picture *frame;
    const Expectation *expected;
    int rod;
    Planar hinge;
    const ArmPlace *other;
} Search;

typedef struct {
    double angle, score;
} Peak;

static Match match_at(const Search *search, double angle, MatchStride stride) {
    const ArmPlace place = arm_place(search->hinge, angle);
    return match_arm(search->apparatus, search->frame, search->rod, &place, search->other, stride);
}

// The turn (rad) that moves the arm's end by one cell of its look.
static double cell_angle(const Search *search) {
    return search->apparatus->looks[search->rod].cell / search->apparatus->lengths[search->rod];
}

static double score_of(const Search *search, double angle, Match match) {
    const Expectation *expected = search->expected;
    const double miss =
        wrapped(angle - expected->angles[search->rod]) / expected->spreads[search->rod];
    const double doubt =
        isnan(miss) ? UNEXPECTED : expected->pull * miss * miss / (1 + miss * miss);
    return match.seen - LEAST_SHARE * match.visible - doubt;
}

// The best peaks round the circle, highest first. Returns how many there are.
static int find_peaks(const Search *search, Peak *peaks) {
    enum { APART = 4 };
    const int steps = (int)clamp(PI / cell_angle(search), 2 * APART, MOST_STEPS);
    double scores[MOST_STEPS] = {0};
    double seen = 0;
    for (int i = 0; i < steps; i++) {
        const double angle = 2 * PI * i / steps;
        const Match match = match_at(search, angle, MATCH_ROUGH);
        scores[i] = score_of(search, angle, match);
        seen += match.seen / steps;
    }
    if (seen > MOST_SEEN) {
        return 0;
    }
    for (int found = 0; found < CANDIDATES; found++) {
        Peak best = {NAN, found > 0 ? peaks[0].score / 2 : 0};
        for (int i = 0; i < steps; i++) {
            bool is_peak = scores[i] > best.score;
            for (int near = -APART; is_peak && near <= APART; near++) {
                is_peak = scores[i] >= scores[(i + near + steps) % steps];
            }
            if (is_peak && (found == 0 || scores[i] < peaks[found - 1].score)) {
                best = (Peak){2 * PI * i / steps, scores[i]};
            }
        }
        if (isnan(best.angle)) {
            return found;
        }
        peaks[found] = best;
    }
    return CANDIDATES;
}

// The middle of the peak near `angle`, which for a blurred arm is its place at mid-exposure.
static Peak refine(const Search *search, double angle) {
    const Peak none = {NAN, 0};
    const Match first = match_at(search, angle, MATCH_FINE);
    if (first.seen < LEAST_SCORE / 2) {
        return none;
    }
    // A pixel that cannot be judged must count halfway between the arm and the room, or the peak
    // would lean away from whatever hides the arm.
    const double halfway = first.seen / first.visible / 2;
    const double step = cell_angle(search);
    double storage[2 * WIDEST_PEAK + 1] = {0};
    double *heights = &storage[WIDEST_PEAK];
    heights[0] = first.seen / 2;
    int top = 0;
    for (int side = -1; side <= 1; side += 2) {
        for (int i = side; heights[i - side] >= PEAK_LEVEL * PEAK_LEVEL * heights[top]; i += side) {
            if (i * side > WIDEST_PEAK) {
                return none;
            }
            const Match match = match_at(search, angle + i * step, MATCH_FINE);
            heights[i] = match.seen - halfway * match.visible;
            top = heights[i] > heights[top] ? i : top;
        }
    }
    const double level = PEAK_LEVEL * heights[top];
    double middle = 0;
    for (int side = -1; side <= 1; side += 2) {
        int i = top;
        while (heights[i + side] >= level) {
            i += side;
        }
        middle += (i + side * (heights[i] - level) / (heights[i] - heights[i + side])) / 2;
    }
    const double found = wrapped(angle + middle * step);
    const double score = score_of(search, found, match_at(search, found, MATCH_FINE));
    return score >= LEAST_SCORE ? (Peak){found, score} : none;
}

static Search search_beside(Search search, int rod, const double *angles, ArmPlace *other) {
    *other = apparatus_place(search.apparatus, angles, 1 - rod);
    search.rod = rod;
    search.hinge = apparatus_place(search.apparatus, angles, rod).hinge;
    search.other = other;
    return search;
}

// Completes a sighting of the upper arm.
static void locate_lower(const Search *upper, Sighting *sighting) {
    ArmPlace other;
    const Search lower = search_beside(*upper, 1, sighting->angles, &other);
    Peak peaks[CANDIDATES];
    const int count = find_peaks(&lower, peaks);
    for (int i = 0; i < count && isnan(sighting->angles[1]); i++) {
        const Peak peak = refine(&lower, peaks[i].angle);
        sighting->angles[1] = peak.angle;
        sighting->scores[1] = peak.score;
    }
}

// Where the arms are nearly folded together, each must be placed in the knowledge of the other.
static void part_arms(const Search *upper, Sighting *sighting) {
    for (int rod = 0; rod < MAX_RODS; rod++) {
        ArmPlace other;
        const Search search = search_beside(*upper, rod, sighting->angles, &other);
        const Peak peak = refine(&search, sighting->angles[rod]);
        if (!isnan(peak.angle)) {
            sighting->angles[rod] = peak.angle;
        }
    }
}

Sighting locate_arms(const Apparatus *apparatus, const Picture *frame,
                     const Expectation *expected) {
    const Search upper = {apparatus, frame, expected, 0, apparatus->pivot, NULL};
    Peak peaks[CANDIDATES];
    const int count = find_peaks(&upper, peaks);
    Sighting best = {{NAN, NAN}, {0, 0}};
    for (int i = 0; i < count; i++) {
        const Peak peak = refine(&upper, peaks[i].angle);
        Sighting sighting = {{peak.angle, NAN}, {peak.score, 0}};
        if (apparatus->rods > 1 && !isnan(peak.angle)) {
            locate_lower(&upper, &sighting);
        }
        if (sighting.scores[0] + sighting.scores[1] > best.scores[0] + best.scores[1]) {
            best = sighting;
        }
    }
    if (real_sincos(best.angles[1] - best.angles[0]).cosine < 0) {
        part_arms(&upper, &best);
    }
    return best;
}
