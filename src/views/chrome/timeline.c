#include "views/chrome/timeline.h"

#include "views/common/trust_basis.h"
#include "views/recording/race_timeline.h"

static const double least_span_s = 20;

void timeline_draw(Frame *frame, Rect track) {
    if (race_timeline_applies(frame)) {
        race_timeline_draw(frame, track);
        return;
    }
    Ui *ui = frame->ui;
    const Experiment *experiment = frame->experiment;
    const Moment latest = experiment_latest(experiment);
    const UiId id = ui_id("timeline", 0);
    const double from = experiment_earliest_time(experiment);
    const double span = fmax(least_span_s, latest.t - from);
    double fraction = (experiment->shown.moment.t - from) / span;

    const Interaction interaction = ui_track_drag(ui, id, track, &fraction);
    const int steps = ui_focusable(ui, id, rect_inset(track, -8, 3)) ? ui_arrows(ui) : 0;
    const Trust trust = trust_at(&experiment->run, &latest, analyzer_cloud(frame->analyzer));
    ui_tip(ui, id, track,
           text_format("Drag to rewind  (< and > step)\nGreen is the true motion, %s",
                       trust_basis(&trust))
               .s);
    if (interaction.held || steps != 0) {
        const double step_s = ui->input.shift ? 0.1 : 1;
        const double t = from + fraction * span + steps * step_s;
        frame_act(frame, (Action){.kind = ACTION_SEEK, .value = t});
    }
    if (interaction.held && !interaction.released) {
        frame_act(frame, (Action){.kind = ACTION_HOLD});
    }

    // As shares of the track.
    const double known = (latest.t - from) / span;
    const double trusted = clamp((trust.all_true_until - from) / span, 0, known);
    ui_progress(ui, track, known, trusted < known ? frame->theme->b : frame->theme->good);
    Rect bar = rect_around(rect_centre(track), track.w, 4);
    canvas_box(frame->canvas, rect_cut_left(&bar, track.w * trusted), 2, frame->theme->good);
    ui_track_knob(ui, track, fmin(fraction, known), interaction);
}
