#include "views/recording/trim_bar.h"

#include "base/number.h"
#include "sim/race.h"
#include "ui/target.h"

enum { HANDLE_WIDTH = 8, HANDLE_HEIGHT = 20, LEAST_FRAMES = 2 };

typedef struct {
    double t; // s
    bool held, released, keyed;
} TrimHandle;

static Point point_at(const Race *race, Rect track, double t) {
    return point_between(rect_left(track), rect_right(track), clamp(t / race->duration, 0, 1));
}

// `side` is −1 for the start and 1 for the end. Each lies outside the part, so both can be reached.
static TrimHandle move_handle(Frame *frame, Rect track, int side, double t) {
    Ui *ui = frame->ui;
    const Race *race = frame->race;
    const UiId id = ui_id("trim", side);
    const double offset = side * HANDLE_WIDTH / 2.0;
    const Rect rect =
        rect_around(point_moved(point_at(race, track, t), offset, 0), HANDLE_WIDTH, HANDLE_HEIGHT);
    const Interaction interaction =
        ui_interact(ui, id, target_around(ui, rect_inset(rect, -5, -4)));
    TrimHandle handle = {.t = t, .held = interaction.held, .released = interaction.released};
    if (interaction.held) {
        handle.t = race->duration * (ui->pointer.x - offset - track.x) / track.w;
    }
    const int steps = ui_focusable(ui, id, rect) ? ui_arrows(ui) : 0;
    handle.t += steps * (ui->input.shift ? 1 / race->measurement.facts.fps : 0.25);
    handle.keyed = steps != 0;
    ui_tip(ui, id, rect,
           side < 0 ? "Where the part to use begins  (arrows; Shift for a frame)"
                    : "Where the part to use ends  (arrows; Shift for a frame)");
    return handle;
}

static void draw_handle(Frame *frame, Point at, int side) {
    canvas_box(
        frame->canvas,
        rect_around(point_moved(at, side * HANDLE_WIDTH / 2.0, 0), HANDLE_WIDTH, HANDLE_HEIGHT), 3,
        frame->theme->text);
}

static void draw_times(Frame *frame, Rect rect, double start, double end) {
    canvas_text_fit(frame->canvas, rect, (TextStyle){UI_SMALL, frame->theme->quiet},
                    text_format("Use the film from %s to %s s", number_fixed(start, 2).s,
                                number_fixed(end, 2).s)
                        .s);
}

void trim_bar_draw(Frame *frame, Rect row) {
    const Race *race = frame->race;
    const Rect label = rect_cut_top(&row, 16);
    rect_cut_bottom(&row, 4);
    const Rect track = rect_inset(row, frame->ui->compact ? 2 * HANDLE_WIDTH : HANDLE_WIDTH, 0);
    const double least = LEAST_FRAMES / race->measurement.facts.fps;
    // While the end is dragged the film shows that, so the start has to be remembered.
    double *kept_start = ui_memory(frame->ui, ui_id("trim", 0), sizeof *kept_start, NULL);
    if (frame->ui->active != ui_id("trim", 1)) {
        *kept_start = race->t;
    }
    const double given_end = fmin(race->measurement.options.end, race->duration);
    TrimHandle start = move_handle(frame, track, -1, *kept_start);
    TrimHandle end = move_handle(
        frame, track, 1, race->t > given_end && !frame->ui->active ? race->duration : given_end);
    if (start.held || start.keyed) {
        start.t = clamp(start.t, 0, fmax(0, end.t - least));
        frame_act(frame, (Action){.kind = ACTION_SEEK, .value = start.t});
    }
    end.t = clamp(end.t, fmin(start.t + least, race->duration), race->duration);
    if (end.released || end.keyed) {
        frame_act(frame,
                  (Action){.kind = ACTION_TRIM_END,
                           .value = end.t < race->duration ? round(1e3 * end.t) / 1e3 : NAN});
    }
    if (end.held) {
        frame_act(frame, (Action){.kind = ACTION_SEEK, .value = end.released ? start.t : end.t});
    }
    if ((start.held || end.held) && frame->status->playing) {
        frame_act(frame, (Action){.kind = ACTION_PLAY});
    }

    const Point from = point_at(race, track, start.t);
    const Point to = point_at(race, track, end.t);
    draw_times(frame, label, start.t, end.t);
    ui_progress(frame->ui, track, 0, frame->theme->b);
    canvas_box(frame->canvas, (Rect){from.x, from.y - 4, to.x - from.x, 8}, 0, frame->theme->b);
    draw_handle(frame, from, -1);
    draw_handle(frame, to, 1);
}
