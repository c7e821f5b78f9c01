#include "views/recording/race_timeline.h"

#include "views/recording/overview.h"

bool race_timeline_applies(const Frame *frame) {
    return frame->scene->view == VIEW_RECORDING && frame->race;
}

bool race_timeline_shows_experiment(const Frame *frame) {
    return frame->scene->view != VIEW_RECORDING || (frame->race && frame->race->has_model);
}

double race_timeline_now(const Frame *frame) {
    return race_timeline_applies(frame) ? frame->race->t : frame->experiment->shown.moment.t;
}

double race_timeline_end(const Frame *frame) {
    return race_timeline_applies(frame) ? frame->race->duration
                                        : experiment_latest_time(frame->experiment);
}

static double x_of(const Race *race, Rect track, double t) {
    return track.x + track.w * clamp(t / race->duration, 0, 1);
}

static void draw_part(Frame *frame, Rect track, double from, double to, Color color) {
    const double left = x_of(frame->race, track, from);
    const double width = x_of(frame->race, track, to) - left;
    if (width > 0) {
        canvas_box(frame->canvas, (Rect){left, rect_centre(track).y - 2, width, 4}, 2, color);
    }
}

static void draw_lost(Frame *frame, Rect track, const Overview *overview) {
    double last = -INFINITY;
    for (int bin = 0; bin < OVERVIEW_BINS; bin++) {
        const Point at =
            point_between(rect_left(track), rect_right(track), (bin + 0.5) / OVERVIEW_BINS);
        if (overview->lost_in[bin] && at.x - last >= 2) {
            canvas_rule(frame->canvas, point_moved(at, 0, 5), point_moved(at, 0, 8),
                        frame->theme->bad);
            last = at.x;
        }
    }
}

// From the release to the shown time, so that it tells nothing ahead of it.
static void draw_race(Frame *frame, Rect track) {
    const Race *race = frame->race;
    const Overview *overview = overview_of(frame);
    draw_lost(frame, track, overview);
    if (!race->has_model) {
        return;
    }
    draw_part(frame, track, race->released_at, race->t, frame->theme->b);
    draw_part(frame, track, race->released_at, fmin(race->t, overview->parted_at),
              frame->theme->good);
    const Point release = {x_of(race, track, race->released_at), rect_centre(track).y};
    canvas_box(frame->canvas, rect_around(release, 2, 14), 0, frame->theme->a);
}

void race_timeline_draw(Frame *frame, Rect track) {
    Ui *ui = frame->ui;
    const Race *race = frame->race;
    ui_progress(ui, track, 0, frame->theme->good);
    if (!(race->duration > 0)) {
        return;
    }
    const UiId id = ui_id("timeline", 0);
    double fraction = clamp(race->t / race->duration, 0, 1);
    const Interaction interaction = ui_track_drag(ui, id, track, &fraction);
    const int steps = ui_focusable(ui, id, rect_inset(track, -8, 3)) ? ui_arrows(ui) : 0;
    ui_tip(ui, id, track,
           race->has_model ? "Green while the model keeps up; ticks are lost frames  (< and > step)"
                           : "Drag to go through the film  (< and > step a frame)");
    if (interaction.held || steps != 0) {
        const double t = fraction * race->duration + steps * (ui->input.shift ? 0.1 : 1);
        frame_act(frame, (Action){.kind = ACTION_SEEK, .value = clamp(t, 0, race->duration)});
    }
    if (interaction.held && !interaction.released) {
        frame_act(frame, (Action){.kind = ACTION_HOLD});
    }
    if (race->measurement.fit) {
        draw_race(frame, track);
    } else {
        draw_part(frame, track, 0, race->t, frame->theme->quiet);
    }
    ui_track_knob(ui, track, fraction, interaction);
}
