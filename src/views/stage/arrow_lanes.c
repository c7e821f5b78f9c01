#include "views/stage/arrow_lanes.h"

#include "views/systems/table.h"

enum { LANES = 9, SAMPLES = 8 };

// In layout units, at a zoom of 1.
static const double lane_width = 9;
static const double clearance = 6.5; // from an arrow's axis to the edge of what it runs along
static const double thin_half_width = 1.6;

// A rod, or an arrow that has its lane.
typedef struct {
    Point from, vector;
    double half_width;
} Line;

typedef struct {
    Line lines[MAX_BODIES * MAX_SHOWN + COUNT_OF(((ArrowList *)0)->arrows)];
    int count;
    double zoom;
} Lines;

static double length_of(Point vector) {
    return hypot(vector.x, vector.y);
}

static double distance_to(const Line *line, Point point) {
    const Point v = line->vector;
    const double along =
        ((point.x - line->from.x) * v.x + (point.y - line->from.y) * v.y) / (v.x * v.x + v.y * v.y);
    const double share = clamp(along, 0, 1);
    return point_distance(point, point_moved(line->from, share * v.x, share * v.y));
}

// How much the arrow runs along the lines. To cross one steeply costs nothing.
static double crowding(const Lines *lines, Point from, Point vector) {
    double sum = 0;
    for (int i = 0; i < lines->count; i++) {
        const Line *line = &lines->lines[i];
        const double cross = vector.x * line->vector.y - vector.y * line->vector.x;
        if (!(fabs(cross) < 0.5 * length_of(vector) * length_of(line->vector))) {
            continue;
        }
        for (int sample = 0; sample <= SAMPLES; sample++) {
            const double share = (double)sample / SAMPLES;
            const Point point = point_moved(from, share * vector.x, share * vector.y);
            sum += fmax(0, clearance * lines->zoom + line->half_width - distance_to(line, point));
        }
    }
    return sum;
}

// On the rim of the bob, `aside` layout units from the line through its centre.
static Point start_in_lane(const Arrow *arrow, double aside) {
    const double length = length_of(arrow->vector);
    const BodyAxes axes = {arrow->at, {arrow->vector.x / length, arrow->vector.y / length}};
    const double rim = arrow->rim > 0 ? arrow->rim + 2 : 0;
    return body_axes_point(axes, sqrt(fmax(0, rim * rim - aside * aside)), aside);
}

static Point best_start(const Lines *lines, const Arrow *arrow) {
    Point best = arrow->at;
    double least = INFINITY;
    for (int lane = 0; lane < LANES && length_of(arrow->vector) > 1e-3; lane++) {
        const int out = (lane + 1) / 2;
        const Point from =
            start_in_lane(arrow, (lane % 2 == 0 ? -out : out) * lane_width * lines->zoom);
        const double cost = crowding(lines, from, arrow->vector) + 1.5 * out * out;
        // Of two lanes that are as good, rounding must not choose.
        if (cost < least - 1e-3) {
            least = cost;
            best = from;
        }
    }
    return best;
}

static void add_rods(Lines *lines, const Figure *figure) {
    const SystemView *view = system_view(figure->scene);
    for (int body = 0; body < figure_readings(figure)->attached; body++) {
        const bool is_bar = view->has_bobs && !body_is_point(&figure_bodies(figure)->body[body]);
        const Point joint = figure_joint(figure, body);
        const Point end = figure_end(figure, body);
        lines->lines[lines->count++] = (Line){.from = joint,
                                              .vector = {end.x - joint.x, end.y - joint.y},
                                              .half_width = is_bar ? view->grip(figure, body).radius
                                                                   : thin_half_width * lines->zoom};
    }
}

void arrow_lanes_choose(ArrowList *list, const Figure *figures, int count) {
    Lines lines = {.zoom = fmax(0.8, figures[0].camera.zoom)};
    for (int i = 0; i < count; i++) {
        add_rods(&lines, &figures[i]);
    }
    for (int i = 0; i < list->count; i++) {
        Arrow *arrow = &list->arrows[i];
        if (!arrow->symbol[0]) {
            // One of many, which would only crowd each other out.
            arrow->from = length_of(arrow->vector) > 1e-3 ? start_in_lane(arrow, 0) : arrow->at;
            continue;
        }
        arrow->from = best_start(&lines, arrow);
        lines.lines[lines.count++] =
            (Line){arrow->from, arrow->vector, thin_half_width * lines.zoom};
    }
}
