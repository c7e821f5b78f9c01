#include "views/stage/flight_marks.h"

#include "base/number.h"
#include "scene/hide.h"

bool flight_marks_of_kept(const KeptRun *kept, Role role, FlightPath *path) {
    const SystemView *view = system_view(&kept->experiment->scene);
    const Run *run = &kept->experiment->run;
    return view->flight && view->flight(&run->pendulums[role], &run->now.motions[role], path);
}

// `share` is of its time.
static Flight flight_along(const FlightPath *path, double share) {
    return flight_at(path->launch, path->g, lerp(path->launch.t, path->landing.t, share));
}

static Point point_along(const Camera *camera, const FlightPath *path, double share) {
    const Planar place = flight_along(path, share).place;
    return camera_point(camera, place.x, place.y);
}

Extent flight_marks_extent(const FlightPath *path) {
    const double rising = fmax(0, path->launch.velocity.y) / path->g; // s
    const double highest = flight_at(path->launch, path->g, path->launch.t + rising).place.y;
    const Planar end = path->landing.place;
    const double top = highest + 0.2 * fabs(highest);
    return (Extent){.left = fmin(0, 1.12 * end.x),
                    .right = fmax(0, 1.12 * end.x),
                    .bottom = end.y - 0.1 * (top - end.y),
                    .top = top};
}

void flight_marks_draw_arc(Canvas *canvas, const Camera *camera, const FlightPath *path, Pen pen) {
    enum { PIECES = 48 };
    canvas_lift(canvas);
    for (int i = 0; i <= PIECES; i++) {
        canvas_to(canvas, point_along(camera, path, (double)i / PIECES), pen);
    }
    canvas_disc(canvas, point_along(camera, path, 1), 2.5, pen.color);
}

Text flight_marks_range(const Frame *frame, const Scene *scene, const FlightPath *path) {
    if (!frame_shows_readouts(frame) || hide_covers(scene, QUANTITY_LENGTH)) {
        return (Text){""};
    }
    return text_format("%s m", number_short(path->landing.place.x, 4).s);
}

Rect flight_marks_place(const LabelSpace *space, const Camera *camera, const FlightPath *path,
                        double width, double height) {
    static const double shares[] = {1, 0.85, 0.7, 0.5, 0.3};
    const double ground = point_along(camera, path, 1).y;
    LabelSpace above_ground = *space;
    above_ground.bounds.h = clamp(ground - 2 - space->bounds.y, height, space->bounds.h);
    Rect best = {0};
    LabelFit best_fit = LABEL_ON_TEXT;
    for (int i = 0; i < COUNT_OF(shares) && best_fit != LABEL_CLEAR; i++) {
        const LabelWish wish = {.anchor = point_along(camera, path, shares[i]),
                                .toward = {path->launch.velocity.x < 0 ? -1 : 1, -1},
                                .width = width,
                                .height = height};
        Rect place;
        const LabelFit fit = label_space_place(&above_ground, wish, &place);
        if (i == 0 || fit < best_fit) {
            best = place;
            best_fit = fit;
        }
    }
    return best;
}

void flight_marks_draw_landing(const Frame *frame, const Figure *figure, const LabelSpace *space) {
    const SystemView *view = system_view(figure->scene);
    FlightPath path;
    if (!view->flight || !view->flight(figure_pendulum(figure), figure_motion(figure), &path) ||
        figure->sample->moment.t < path.landing.t) {
        return;
    }
    const Text range = flight_marks_range(frame, figure->scene, &path);
    if (range.s[0]) {
        const char *twin = figure->role == ROLE_A ? "A: " : "B: ";
        const Text text = text_format("%s%s", figure->lettered ? twin : "", range.s);
        const TextStyle style = {UI_TEXT, figure_color(figure), ALIGN_CENTRE, WEIGHT_BOLD};
        const double width = canvas_text_width(figure->canvas, style, text.s) + 4;
        const Rect place = flight_marks_place(space, &figure->camera, &path, width, 18);
        canvas_box(figure->canvas, place, 4, color_faded(figure->theme->background, 0.78));
        canvas_text_draw(figure->canvas, rect_centre(place), style, text.s);
    }
}
