#include "views/sheets/thumbnail.h"

#include "views/systems/figure.h"

void thumbnail_make(Thumbnail *thumbnail, const Scene *scene) {
    const double most_steps = 30000;
    const double path_s = 3.6;
    *thumbnail = (Thumbnail){true, run_start(scene, false)};
    Run *run = &thumbnail->run;
    // Twins get time to part.
    const double wanted = run_has_twin(run) ? 11 : scene->system == SYSTEM_TREBUCHET ? 0.7 : path_s;
    const double end = fmin(wanted, most_steps * run->tick /
                                        (double)(run->substeps[ROLE_A] + run->substeps[ROLE_B]));
    for (int i = 0; i < THUMBNAIL_POINTS; i++) {
        run_advance(
            run, run_tick_at(run, lerp(fmax(0, end - path_s), end, i / (THUMBNAIL_POINTS - 1.0))));
        const Sample sample = run_sample(run, &run->now);
        for (Role role = 0; role < ROLE_SHOWN; role++) {
            thumbnail->paths[role][i] =
                (Point){sample.readings[role].pose.x2, sample.readings[role].pose.y2};
        }
    }
}

void thumbnail_draw(Frame *frame, Rect rect, const Thumbnail *thumbnail, const Scene *scene) {
    const Run *run = &thumbnail->run;
    const Sample sample = run_sample(run, &run->now);
    bool follow = false;
    const Camera camera =
        camera_fit(rect, figure_close_up(scene, run, figure_extent(run, &sample, &follow)));
    Figure figure = {frame->canvas, frame->theme, camera, scene, run, &sample};
    figure.camera.zoom *= 1.35;
    const Rect outer = canvas_clip(frame->canvas, rect);
    figure_backdrop(&figure);
    for (figure.role = run_has_twin(run) ? ROLE_CHECK : ROLE_B; figure.role-- > 0;) {
        for (int i = 0; i < THUMBNAIL_POINTS && scene->system != SYSTEM_BELL; i++) {
            const Point point = thumbnail->paths[figure.role][i];
            canvas_to(frame->canvas, camera_point(&camera, point.x, point.y),
                      (Pen){1.3, color_faded(frame_color(frame, figure.role),
                                             (double)i / THUMBNAIL_POINTS)});
        }
        figure_draw(&figure);
    }
    canvas_unclip(frame->canvas, outer);
}
