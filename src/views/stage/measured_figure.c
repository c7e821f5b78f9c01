#include "views/stage/measured_figure.h"

static const double longest_gap_s = 0.25; // frames farther apart are not joined

Linkage measured_figure_linkage(const Camera *camera, const FitResult *result,
                                const double *angles) {
    Linkage linkage = {.rods = result->rods, .joints = {camera->pivot}};
    for (int rod = 0; rod < result->rods && rod < MAX_RODS; rod++) {
        const double length = camera->scale * (rod == 0 ? result->l1.value : result->l2);
        linkage.joints[rod + 1] =
            point_moved(linkage.joints[rod], length * sin(angles[rod]), length * cos(angles[rod]));
    }
    return linkage;
}

void measured_figure_angles(const Recording *recording, double t, double angles[MAX_RODS]) {
    const size_t index = recording_frame_at(recording, t);
    const RecordedFrame *nearest = &recording->frames[index];
    const RecordedFrame *other = nearest;
    if (t > nearest->t && index + 1 < recording->count) {
        other = nearest + 1;
    } else if (t < nearest->t && index > 0) {
        other = nearest - 1;
    }
    const bool joined = other != nearest && other->take == nearest->take;
    for (int rod = 0; rod < MAX_RODS; rod++) {
        angles[rod] = fabs(t - nearest->t) <= longest_gap_s / 2 ? nearest->angles[rod] : NAN;
        if (joined && isfinite(other->angles[rod])) {
            angles[rod] =
                lerp(angles[rod], other->angles[rod], (t - nearest->t) / (other->t - nearest->t));
        }
    }
}

void measured_figure_draw(Canvas *canvas, const Linkage *linkage, double radius, Color color) {
    for (int rod = 0; rod < linkage->rods; rod++) {
        const Point from = linkage->joints[rod];
        const Point to = linkage->joints[rod + 1];
        const double length = point_distance(from, to);
        if (length > 2 * radius) {
            canvas_line(canvas, point_between(from, to, rod == 0 ? 0 : radius / length),
                        point_between(to, from, radius / length), (Pen){2, color, DASH_SHORT});
        }
        canvas_ring(canvas, to, radius, (Pen){2, color});
    }
}

const char *measured_figure_name(const Race *race) {
    return race->measurement.facts.is_simulated ? "simulated film" : "measured";
}

bool measured_figure_is_on_stage(const Frame *frame) {
    return frame->race && frame->race->has_model && frame->race->measurement.fit;
}

// Twin B has the colour that a recording has in its own view.
static Color color_on_stage(const Frame *frame) {
    return frame->scene->twin == TWIN_OFF ? frame->theme->b : frame->theme->text;
}

void measured_figure_draw_on_stage(Frame *frame, const Camera *camera) {
    const Race *race = frame->race;
    double angles[MAX_RODS];
    measured_figure_angles(fit_recording(race->measurement.fit),
                           race->released_at + frame->experiment->shown.moment.t, angles);
    const Linkage linkage =
        measured_figure_linkage(camera, fit_result(race->measurement.fit), angles);
    measured_figure_draw(frame->canvas, &linkage, 16 * fmax(0.5, camera->zoom),
                         color_on_stage(frame));
}

void measured_figure_draw_key(Frame *frame, Rect row) {
    enum { RING_ROOM = 18 };
    const TextStyle style = {UI_SMALL, frame->theme->quiet, ALIGN_RIGHT};
    const char *name = measured_figure_name(frame->race);
    const double width = canvas_text_width(frame->canvas, style, name);
    if (width <= row.w) {
        canvas_text_draw(frame->canvas, rect_right(row), style, name);
    }
    if (width + RING_ROOM <= row.w) {
        canvas_ring(frame->canvas, point_moved(rect_right(row), -width - RING_ROOM + 6, 0), 5,
                    (Pen){1.8, color_on_stage(frame)});
    }
}
