#include "views/sheets/thumbnail.h"

#include "views/stage/drive_marks.h"
#include "views/stage/view_extent.h"
#include "views/systems/table.h"

static const double trail_time = 3.6; // s
static const double twin_time = 11;   // s, for twins to part
static const double trail_cycles = 1.5;
static const double most_steps = 30000;

// The time (s) that the thumbnail shows.
static double end_time(const Scene *scene, const Run *run) {
    const double wanted = run_has_twin(run) ? twin_time : system_view(scene)->thumbnail_time;
    const double steps_in_tick = (double)(run->substeps[ROLE_A] + run->substeps[ROLE_B]);
    return fmin(wanted, most_steps * run->tick / steps_in_tick);
}

// In s. The trail's few points could not follow many cycles of a drive.
static double trail_span(const Run *run) {
    const Drive *drive = &run->pendulums[ROLE_A].drive;
    return drive_acts(drive) ? fmin(trail_time, trail_cycles * drive_period(drive)) : trail_time;
}

// The end of the last body, in m in the room.
static Point tip_of(const Run *run, Role role) {
    const Pendulum *pendulum = &run->pendulums[role];
    Pose pose;
    pendulum_pose(pendulum, &run->now.motions[role], run->now.t, &pose);
    const Planar tip = planar_moved(pose.place[pendulum->bodies.count - 1],
                                    drive_pivot(&pendulum->drive, run->now.t), 1);
    return (Point){tip.x, tip.y};
}

void thumbnail_make(Thumbnail *thumbnail, const Scene *scene) {
    *thumbnail = (Thumbnail){.made = true, .run = run_start(scene, false)};
    Run *run = &thumbnail->run;
    const double end = end_time(scene, run);
    const double start = fmax(0, end - trail_span(run));
    for (int i = 0; i < THUMBNAIL_POINTS; i++) {
        run_advance(run, run_tick_at(run, lerp(start, end, i / (THUMBNAIL_POINTS - 1.0))));
        for (Role role = 0; role < run_shown_count(run); role++) {
            thumbnail->trails[role][i] = tip_of(run, role);
        }
    }
}

static void draw_trail(const Figure *figure, const Point trail[THUMBNAIL_POINTS]) {
    for (int i = 0; i < THUMBNAIL_POINTS; i++) {
        const Pen pen = {1.3, color_faded(figure_color(figure), (double)i / THUMBNAIL_POINTS)};
        canvas_to(figure->canvas, camera_point(&figure->camera, trail[i].x, trail[i].y), pen);
    }
}

void thumbnail_draw(Frame *frame, Rect rect, const Thumbnail *thumbnail, const Scene *scene) {
    const SystemView *view = system_view(scene);
    const Run *run = &thumbnail->run;
    const Sample sample = run_sample(run, &run->now);
    Figure figure = {.canvas = frame->canvas,
                     .theme = frame->theme,
                     .camera = camera_fit(rect, view_extent(scene, run, &sample)),
                     .scene = scene,
                     .run = run,
                     .sample = &sample,
                     .role = ROLE_A};
    figure.camera.zoom *= 1.35; // bolder than on a stage of this size
    const Rect outer = canvas_clip(frame->canvas, rect);
    view->backdrop(&figure);
    drive_marks_draw(&figure);
    // B first, so that A is on top.
    for (int role = (int)run_shown_count(run) - 1; role >= 0; role--) {
        figure.role = (Role)role;
        if (view->thumbnail_trail) {
            draw_trail(&figure, thumbnail->trails[role]);
        }
        const Figure carried = figure_on_pivot(figure);
        view->draw(&carried);
    }
    canvas_unclip(frame->canvas, outer);
}
