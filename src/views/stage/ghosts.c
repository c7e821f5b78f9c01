#include "views/stage/ghosts.h"

#include "views/common/kept_style.h"
#include "views/stage/flight_marks.h"
#include "views/stage/view_extent.h"

Extent ghosts_extent(const Frame *frame, Extent extent) {
    for (int i = 0; i < frame->kept->count; i++) {
        const KeptRun *kept = &frame->kept->runs[i];
        const Scene scene = kept_style_scene(frame, kept);
        const Run run = kept_runs_shown_run(kept);
        if (!kept->ended) {
            extent = camera_joined(extent, view_extent(&scene, &run, &kept->experiment->shown));
        }
        for (Role role = 0; role < run_shown_count(&run); role++) {
            FlightPath path;
            if (flight_marks_of_kept(kept, role, &path)) {
                extent = camera_joined(extent, flight_marks_extent(&path));
            }
        }
    }
    return extent;
}

Pen ghosts_pen(const Frame *frame, const KeptRun *kept, bool picked) {
    Pen pen = kept_style_pen(frame, kept);
    if (picked) {
        return (Pen){2, frame->theme->text, pen.dash};
    }
    pen.color = color_mix(pen.color, frame->theme->background, frame->theme->patterned ? 0 : 0.25);
    return pen;
}

static void draw_ring_with_text(const Frame *frame, Point at, double radius, Pen pen, Text text,
                                bool picked) {
    const TextStyle style = {UI_SMALL, picked ? frame->theme->text : frame->theme->quiet,
                             ALIGN_CENTRE};
    canvas_disc(frame->canvas, at, radius, frame->theme->background);
    canvas_ring(frame->canvas, at, radius, pen);
    canvas_text_draw(frame->canvas, at, style, text.s);
}

// A kept twin's number has a prime.
static Text number_of(const KeptRun *kept, Role role) {
    return text_format("%d%s", kept->mark + 1, role == ROLE_B ? "′" : "");
}

void ghosts_draw_number(const Frame *frame, const KeptRun *kept, Point at, double radius,
                        bool picked) {
    draw_ring_with_text(frame, at, radius, ghosts_pen(frame, kept, picked), number_of(kept, ROLE_A),
                        picked);
}

static void draw_ghost(const Frame *frame, const KeptRun *kept, const Figure *ghost, bool picked) {
    const SystemView *view = system_view(ghost->scene);
    const Pen pen = ghosts_pen(frame, kept, picked);
    const int last = figure_bodies(ghost)->count - 1;
    FlightPath path;
    const bool has_arc = flight_marks_of_kept(kept, ghost->role, &path);
    if (has_arc) {
        flight_marks_draw_arc(frame->canvas, &ghost->camera, &path, pen);
    }
    if (!kept->shown) {
        return;
    }
    // A machine that has made its throw has nothing more to compare.
    if (figure_readings(ghost)->attached <= last) {
        canvas_ring(frame->canvas, figure_end(ghost, last), 3.5, pen);
        return;
    }
    view->outline(ghost, pen, 0);
    const Grip grip = view->grip(ghost, last);
    const double radius = fmax(grip.radius, GHOSTS_NUMBER_RADIUS);
    // An arc carries the number in its place.
    if (!has_arc && rect_contains(rect_inset(ghost->camera.area, 6, 6), grip.at)) {
        draw_ring_with_text(frame, grip.at, radius, pen, number_of(kept, ghost->role), picked);
    }
}

void ghosts_draw(const Frame *frame, const KeptRun *kept, const Figure figures[MAX_SHOWN],
                 bool picked) {
    const Scene scene = kept_style_scene(frame, kept);
    const Run run = kept_runs_shown_run(kept);
    for (int role = (int)run_shown_count(&run) - 1; role >= 0; role--) {
        const Figure in_room = {.canvas = frame->canvas,
                                .theme = frame->theme,
                                .camera = figures[role].camera,
                                .scene = &scene,
                                .run = &run,
                                .sample = &kept->experiment->shown,
                                .role = (Role)role};
        const Figure ghost = figure_on_pivot(in_room);
        draw_ghost(frame, kept, &ghost, picked);
    }
}

void ghosts_draw_ranges(const Frame *frame, const KeptRun *kept, const Figure figures[MAX_SHOWN],
                        LabelSpace space, bool picked) {
    enum { SIDE = 2 * GHOSTS_NUMBER_RADIUS + 2 };
    const Scene scene = kept_style_scene(frame, kept);
    const TextStyle style = {UI_SMALL, picked ? frame->theme->text : frame->theme->quiet};
    for (Role role = 0; role < run_shown_count(&kept->experiment->run); role++) {
        const Camera *camera = &figures[role].camera;
        FlightPath path;
        if (!flight_marks_of_kept(kept, role, &path)) {
            continue;
        }
        const Text range = flight_marks_range(frame, &scene, &path);
        const double width = SIDE + 4 + canvas_text_width(frame->canvas, style, range.s);
        space.bounds = rect_inset(camera->area, 2, 2);
        Rect place = flight_marks_place(&space, camera, &path, width, SIDE);
        canvas_box(frame->canvas, place, 4, color_faded(frame->theme->background, 0.78));
        draw_ring_with_text(frame, rect_centre(rect_cut_left(&place, SIDE)), GHOSTS_NUMBER_RADIUS,
                            ghosts_pen(frame, kept, picked), number_of(kept, role), picked);
        canvas_text_draw(frame->canvas, point_moved(rect_left(place), 2, 0), style, range.s);
    }
}
