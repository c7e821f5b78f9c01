#include "recording/table/path_shape.h"

#include "base/util.h"

// A path is judged by this many of its points, spread over all of it.
enum { MOST_POINTS = 1024, TRIALS = 64 };

typedef struct {
    Planar points[MOST_POINTS];
    size_t count;
} Path;

static double distance(Planar a, Planar b) {
    const Planar between = planar_moved(a, b, -1);
    return sqrt(planar_dot(between, between));
}

static Planar place_of(const Grid *grid, PointColumns point, const PointColumns *origin,
                       size_t row) {
    const Planar place = grid_point(grid, point, row);
    return origin ? planar_moved(place, grid_point(grid, *origin, row), -1) : place;
}

// As seen from `origin`, unless that is NULL.
static void sample_path(const Grid *grid, PointColumns point, const PointColumns *origin,
                        Path *path) {
    size_t seen = 0;
    for (size_t row = 0; row < grid->rows; row++) {
        seen += isnan(place_of(grid, point, origin, row).x) ? 0 : 1;
    }
    const size_t stride = seen / MOST_POINTS + 1;
    path->count = 0;
    seen = 0;
    for (size_t row = 0; row < grid->rows; row++) {
        const Planar place = place_of(grid, point, origin, row);
        if (!isnan(place.x) && seen++ % stride == 0) {
            path->points[path->count++] = place;
        }
    }
}

double path_spread(const Grid *grid, PointColumns point) {
    Path path;
    sample_path(grid, point, NULL, &path);
    double xs[MOST_POINTS];
    double ys[MOST_POINTS];
    for (size_t i = 0; i < path.count; i++) {
        xs[i] = path.points[i].x;
        ys[i] = path.points[i].y;
    }
    const Planar middle = {grid_quantile(xs, path.count, 0.5), grid_quantile(ys, path.count, 0.5)};
    for (size_t i = 0; i < path.count; i++) {
        xs[i] = distance(path.points[i], middle);
    }
    return grid_quantile(xs, path.count, 0.9);
}

// The misfit that three quarters of the points stay within, for the circle through a, b and c and
// the line through a and b.
static PathMisfit misfit_through(const Path *path, Planar a, Planar b, Planar c) {
    const Planar u = planar_moved(b, a, -1);
    const Planar v = planar_moved(c, a, -1);
    const double area = planar_dot(planar_turned(u), v);
    if (planar_dot(u, u) == 0) {
        return (PathMisfit){INFINITY, INFINITY};
    }
    const bool is_straight = fabs(area) < 1e-9 * planar_dot(u, u);
    const Planar across = planar_moved(planar_scaled(u, planar_dot(v, v)), v, -planar_dot(u, u));
    const Planar centre = planar_moved(a, planar_turned(across), is_straight ? 0 : 1 / (2 * area));
    const double radius = distance(a, centre);
    const Planar normal = planar_scaled(planar_turned(u), 1 / distance(a, b));
    double off_circle[MOST_POINTS];
    double off_line[MOST_POINTS];
    for (size_t i = 0; i < path->count; i++) {

        off_line[i] = fabs(planar_dot(planar_moved(path->points[i], a, -1), normal));
        off_circle[i] =
            is_straight ? off_line[i] : fabs(distance(path->points[i], centre) - radius);
    }
    return (PathMisfit){grid_quantile(off_circle, path->count, 0.75),
                        grid_quantile(off_line, path->count, 0.75)};
}

// The best of the circles through three of its points, which are picked by steps that never repeat.
PathMisfit path_misfit(const Grid *grid, PointColumns point) {
    static const double steps[] = {0.6180339887, 0.4142135624, 0.7320508076};
    Path path;
    sample_path(grid, point, NULL, &path);
    PathMisfit best = {INFINITY, INFINITY};
    for (int trial = 1; path.count >= 3 && trial <= TRIALS; trial++) {
        Planar picked[3];
        for (int i = 0; i < 3; i++) {
            picked[i] = path.points[(size_t)(fmod(trial * steps[i], 1) * (double)path.count)];
        }
        const PathMisfit misfit = misfit_through(&path, picked[0], picked[1], picked[2]);
        best = (PathMisfit){fmin(best.circle, misfit.circle), fmin(best.line, misfit.line)};
    }
    return best;
}

PathGap path_gap(const Grid *grid, PointColumns a, PointColumns b) {
    Path path;
    sample_path(grid, a, &b, &path);
    double lengths[MOST_POINTS];
    for (size_t i = 0; i < path.count; i++) {
        lengths[i] = distance(path.points[i], (Planar){0, 0});
    }
    const double length = grid_quantile(lengths, path.count, 0.5);
    for (size_t i = 0; i < path.count; i++) {
        lengths[i] = fabs(lengths[i] - length);
    }
    return (PathGap){length, grid_quantile(lengths, path.count, 0.75)};
}
