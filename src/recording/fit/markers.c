#include "recording/fit/markers.h"

#include "base/util.h"
#include "physics/real_functions.h"
#include "recording/fit/robust.h"

enum { PROBES = 600, FEWEST_PROBES = 6 };

// One point in frames from all over the recording, NaN where it is lost.
typedef struct {
    int count;
    Planar places[PROBES];
} Trace;

typedef struct {
    double median, scatter;
} Distance;

static Trace trace_of(const Recording *recording, int column) {
    Trace trace = {.count = recording->count < PROBES ? (int)recording->count : PROBES};
    for (int i = 0; i < trace.count; i++) {
        const size_t frame = (size_t)((double)i * (double)recording->count / trace.count);
        trace.places[i] = recording->frames[frame].joints[column];
    }
    return trace;
}

static Trace trace_at(Planar place) {
    Trace trace = {.count = PROBES};
    for (int i = 0; i < PROBES; i++) {
        trace.places[i] = place;
    }
    return trace;
}

static double distance(Planar a, Planar b) {
    return real_hypot(a.x - b.x, a.y - b.y);
}

// NaN if it is hardly ever seen.
static Planar middle_of(const Trace *trace) {
    double xs[PROBES];
    double ys[PROBES];
    int count = 0;
    for (int i = 0; i < trace->count; i++) {
        if (isfinite(trace->places[i].x + trace->places[i].y)) {
            xs[count] = trace->places[i].x;
            ys[count++] = trace->places[i].y;
        }
    }
    return count == 0 ? (Planar){NAN, NAN}
                      : (Planar){robust_median(xs, count), robust_median(ys, count)};
}

static int list_distances(const Trace *a, const Trace *b, double *distances) {
    int count = 0;
    for (int i = 0; i < a->count; i++) {
        distances[count] = distance(a->places[i], b->places[i]);
        count += isfinite(distances[count]) ? 1 : 0;
    }
    return count;
}

// The scatter is an upper quantile, since a pendulum may be held still for most of a recording.
static Distance distance_between(const Trace *a, const Trace *b) {
    double distances[PROBES];
    const int count = list_distances(a, b, distances);
    if (count < FEWEST_PROBES) {
        return (Distance){NAN, NAN};
    }
    const double median = robust_median(distances, count);
    for (int i = 0; i < count; i++) {
        distances[i] = fabs(distances[i] - median);
    }
    return (Distance){median, robust_quantile(distances, count, 0.8)};
}

static Distance distance_from(const Trace *trace, Planar centre) {
    const Trace still = trace_at(centre);
    return distance_between(trace, &still);
}

// The scatter of a rod's length, if it changes smoothly; else 0. Its hinge is moved by `shift`.
static double stretch_of(const Recording *recording, const Markers *markers, int rod,
                         Planar shift) {
    enum { RUN = 3 };
    double changes[PROBES];
    double bends[PROBES];
    int count = 0;
    for (size_t i = 0; i + RUN <= recording->count; i += recording->count / PROBES + 1) {
        double lengths[RUN];
        for (size_t k = 0; k < RUN; k++) {
            Planar joints[MAX_JOINTS];
            markers_joints(markers, &recording->frames[i + k], joints);
            lengths[k] = distance(planar_moved(joints[rod], shift, 1), joints[rod + 1]);
        }
        changes[count] = lengths[1];
        bends[count] = fabs(lengths[0] - 2 * lengths[1] + lengths[2]);
        count += isfinite(bends[count]) ? 1 : 0;
    }
    const double median = robust_median(changes, count);
    for (int i = 0; i < count; i++) {
        changes[i] = fabs(changes[i] - median);
    }
    const double change = robust_quantile(changes, count, 0.8);
    return count >= FEWEST_PROBES && change > robust_quantile(bends, count, 0.8) ? change : 0;
}

// How far it strays from its middle.
static double reach_of(const Trace *trace) {
    const Trace still = trace_at(middle_of(trace));
    double distances[PROBES];
    return robust_quantile(distances, list_distances(trace, &still, distances), 0.9);
}

static Planar centre_through(Planar a, Planar b, Planar c) {
    const Planar u = planar_moved(b, a, -1);
    const Planar v = planar_moved(c, a, -1);
    const double twice_area = 2 * (u.x * v.y - u.y * v.x);
    return (Planar){a.x + (v.y * planar_dot(u, u) - u.y * planar_dot(v, v)) / twice_area,
                    a.y + (u.x * planar_dot(v, v) - v.x * planar_dot(u, u)) / twice_area};
}

static Planar refined_centre(const Trace *trace, Planar centre) {
    for (int round = 0; round < 12; round++) {
        const Distance radius = distance_from(trace, centre);
        Normal normal = {0};
        for (int i = 0; i < trace->count; i++) {
            const Planar arm = planar_moved(trace->places[i], centre, -1);
            const double length = real_hypot(arm.x, arm.y);
            if (length > 0) {
                const double off = length - radius.median;
                normal_add(&normal, 3, (double[]){arm.x / length, arm.y / length, 1}, off,
                           robust_weight(off, radius.scatter + 1e-9 * radius.median));
            }
        }
        double step[3];
        if (!normal_solve(&normal, 3, normal.right, step)) {
            break;
        }
        centre = (Planar){centre.x + step[0], centre.y + step[1]};
    }
    return centre;
}

// The best of the circles through many triples of points, refined. NaN if there is none.
static Planar centre_of(const Trace *trace) {
    Planar best = {NAN, NAN};
    double least = INFINITY;
    for (int attempt = 1; attempt <= 80; attempt++) {
        // Multiples of these fill the cube of triples evenly.
        const double strides[] = {0.8191725134, 0.6710436067, 0.5497004779};
        Planar points[3];
        for (int i = 0; i < 3; i++) {
            points[i] = trace->places[(int)(fmod(attempt * strides[i], 1) * trace->count)];
        }
        const Planar centre = centre_through(points[0], points[1], points[2]);
        const double scatter = distance_from(trace, centre).scatter;
        if (scatter < least) {
            least = scatter;
            best = centre;
        }
    }
    return isnan(best.x) ? best : refined_centre(trace, best);
}

// The upper rod ends at the point that keeps its distance from the pivot, or else at the nearer.
static bool is_better_elbow(Distance candidate, Distance other) {
    const double floor = 0.002 * fmin(candidate.median, other.median);
    if (isnan(other.median) || 3 * (candidate.scatter + floor) < other.scatter) {
        return !isnan(candidate.median);
    }
    return candidate.scatter <= 3 * (other.scatter + floor) && candidate.median < other.median;
}

static void swap_ends(Markers *markers) {
    const int held = markers->columns[1];
    markers->columns[1] = markers->columns[2];
    markers->columns[2] = held;
}

static void use_measured_pivot(const Trace *traces, Markers *markers) {
    const int *columns = markers->columns;
    const Trace *pivot = &traces[columns[0]];
    if (markers->rods == 2 &&
        is_better_elbow(distance_from(&traces[columns[2]], middle_of(pivot)),
                        distance_from(&traces[columns[1]], middle_of(pivot)))) {
        swap_ends(markers);
    }
    markers->pivot = middle_of(pivot);
    markers->pivot_is_known = true;
    markers->pivot_moves = distance_between(&traces[columns[1]], pivot).scatter <
                           distance_from(&traces[columns[1]], markers->pivot).scatter;
}

// Tables are often measured from the pivot, which a short arc could not place so well.
static Planar likely_pivot(const Trace *trace) {
    const Planar centre = centre_of(trace);
    const Distance from_centre = distance_from(trace, centre);
    const Distance from_origin = distance_from(trace, (Planar){0, 0});
    return from_origin.scatter <= 1.5 * from_centre.scatter ? (Planar){0, 0} : centre;
}

static void find_pivot(const Trace *traces, Markers *markers) {
    const Trace *first = &traces[markers->columns[1]];
    markers->pivot = likely_pivot(first);
    if (markers->rods == 2) {
        const Trace *second = &traces[markers->columns[2]];
        const Planar other = likely_pivot(second);
        if (is_better_elbow(distance_from(second, other), distance_from(first, markers->pivot))) {
            swap_ends(markers);
            markers->pivot = other;
        }
    }
    markers->pivot_is_known = markers->pivot.x == 0 && markers->pivot.y == 0;
}

// Of three points the one that moves least is the pivot. Of two, it must hardly move at all.
static void assign_columns(const Trace *traces, int rods, Markers *markers) {
    int seen[MAX_JOINTS];
    double reaches[MAX_JOINTS];
    int count = 0;
    int stillest = 0;
    for (int column = 0; column <= rods; column++) {
        reaches[count] = reach_of(&traces[column]);
        if (!isnan(reaches[count])) {
            stillest = reaches[count] < reaches[stillest] ? count : stillest;
            seen[count++] = column;
        }
    }
    const bool has_pivot =
        count == MAX_JOINTS ||
        (count == 2 && (rods == 1 || reaches[stillest] < 0.04 * reaches[1 - stillest]));
    markers->columns[0] = has_pivot ? seen[stillest] : -1;
    for (int i = 0; i < count; i++) {
        if (!has_pivot || i != stillest) {
            markers->columns[++markers->rods] = seen[i];
        }
    }
}

// As a share of the rod. A pivot that was marked a little off is no stretch.
static double least_stretch(const Recording *recording, const Markers *markers, int rod,
                            const Trace *end) {
    double stretch = stretch_of(recording, markers, rod, (Planar){0, 0});
    if (rod == 0 && stretch > 0) {
        const Planar shift = planar_moved(refined_centre(end, markers->pivot), markers->pivot, -1);
        if (real_hypot(shift.x, shift.y) < 0.25 * markers->lengths[0]) {
            stretch = fmin(stretch, stretch_of(recording, markers, rod, shift));
        }
    }
    return stretch / markers->lengths[rod];
}

bool markers_find(const Recording *recording, Markers *markers) {
    Trace traces[MAX_JOINTS];
    for (int column = 0; column < MAX_JOINTS; column++) {
        traces[column] = trace_of(recording, column);
    }
    *markers = (Markers){.lengths = {NAN, NAN}};
    assign_columns(traces, recording->rods, markers);
    if (markers->rods == 0) {
        return false;
    }
    if (markers->columns[0] >= 0) {
        use_measured_pivot(traces, markers);
    } else {
        find_pivot(traces, markers);
    }
    for (int rod = 0; rod < markers->rods; rod++) {
        const Trace *end = &traces[markers->columns[rod + 1]];
        const Distance length = rod == 0 && !markers->pivot_moves
                                    ? distance_from(end, markers->pivot)
                                    : distance_between(end, &traces[markers->columns[rod]]);
        if (!(length.median > 0)) {
            return false;
        }
        markers->lengths[rod] = length.median;
        markers->scatter = fmax(markers->scatter, length.scatter / length.median);
        markers->stretch = fmax(markers->stretch, least_stretch(recording, markers, rod, end));
        if (rod == 0) {
            markers->length_is_forced =
                markers->pivot_is_known && length.scatter < 1e-5 * length.median;
        }
    }
    return true;
}

void markers_joints(const Markers *markers, const RecordedFrame *frame, Planar *joints) {
    joints[0] = markers->pivot;
    if (markers->pivot_moves && isfinite(frame->joints[markers->columns[0]].x)) {
        joints[0] = frame->joints[markers->columns[0]];
    }
    for (int joint = 1; joint < MAX_JOINTS; joint++) {
        joints[joint] =
            joint <= markers->rods ? frame->joints[markers->columns[joint]] : (Planar){NAN, NAN};
    }
}
