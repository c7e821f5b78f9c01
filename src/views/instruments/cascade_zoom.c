#include "views/instruments/cascade_zoom.h"

#include "analysis/sweep_range.h"
#include "base/util.h"
#include "scene/auto_sizes.h"
#include "scene/hide.h"
#include "views/instruments/instrument_card.h"

#define NARROWEST 1e-8 // of a range, over the size of its ends

typedef struct {
    bool is_set;
    SweepKind sweep;
    SweepRange home;   // `from` and `to` before the zooming, which may be auto
    SweepRange zoomed; // and as it left them
} ZoomMemory;

static UiId gesture_id(void) {
    return ui_id("cascade zoom", 0);
}

// A range that was changed in some other way is forgotten.
static ZoomMemory *memory_of(Frame *frame) {
    const Scene *scene = &frame->experiment->scene;
    ZoomMemory *memory = ui_memory(frame->ui, ui_id("cascade zoom", 1), sizeof *memory, NULL);
    if (!memory->is_set || memory->sweep != scene->sweep || memory->zoomed.from != scene->from ||
        memory->zoomed.to != scene->to) {
        *memory = (ZoomMemory){.sweep = scene->sweep, .home = {scene->from, scene->to}};
    }
    return memory;
}

static Scene with_range(const Scene *scene, SweepRange range) {
    Scene changed = *scene;
    changed.from = range.from;
    changed.to = range.to;
    changed.spin_from = NAN;
    changed.spin_to = NAN;
    return changed;
}

static bool has_spins(const Scene *scene) {
    return !isnan(scene->spin_from) || !isnan(scene->spin_to);
}

bool cascade_zoom_is_possible(const Scene *scene) {
    const SweepRange range = sweep_range(scene);
    return sweep_is_driven(scene) && auto_sizes_count(scene) > 1 && range.from < range.to;
}

void cascade_zoom_apply(Frame *frame, Axis *x, Axis *y) {
    const Scene *scene = frame->scene;
    const SweepRange sweep = sweep_range(scene);
    ChartRange range = {sweep.from, sweep.to, y->low, y->high};
    const double low = isnan(scene->spin_from) ? y->low : radians(scene->spin_from);
    const double high = isnan(scene->spin_to) ? y->high : radians(scene->spin_to);
    if (high - low > NARROWEST * fmax(fabs(low), 1)) {
        range.y_from = low;
        range.y_to = high;
    }
    chart_gesture_preview(frame, gesture_id(), &range);
    x->low = range.x_from;
    x->high = range.x_to;
    y->low = range.y_from;
    y->high = range.y_to;
}

// Zooming out ends at the usual range, or at the scene's own where that reaches farther.
static SweepRange widest_range(const Scene *scene, SweepRange home) {
    const Scene automatic = with_range(scene, (SweepRange){NAN, NAN});
    const Scene unzoomed = with_range(scene, home);
    const SweepRange usual = sweep_range(&automatic);
    const SweepRange own = sweep_range(&unzoomed);
    if (hide_covers(scene, QUANTITY_PREDICTION)) {
        return own;
    }
    return (SweepRange){fmin(usual.from, own.from), fmax(usual.to, own.to)};
}

static void zoom_to(Frame *frame, ChartRange range, bool sets_spins) {
    const Scene *scene = &frame->experiment->scene;
    ZoomMemory *memory = memory_of(frame);
    const SweepRange widest = widest_range(scene, memory->home);
    const double width = fmin(range.x_to - range.x_from, widest.to - widest.from);
    if (!(width > NARROWEST * fmax(fabs(range.x_from), fabs(range.x_to)))) {
        return;
    }
    SweepRange sweep = {.from = clamp(range.x_from, widest.from, widest.to - width)};
    sweep.to = sweep.from + width;
    chart_gesture_round(&sweep.from, &sweep.to);
    sweep = (SweepRange){fmax(sweep.from, widest.from), fmin(sweep.to, widest.to)};
    Action action = {.kind = ACTION_EDIT, .scene = with_range(scene, sweep)};
    if (sets_spins) {
        action.scene.spin_from = degrees(range.y_from);
        action.scene.spin_to = degrees(range.y_to);
        chart_gesture_round(&action.scene.spin_from, &action.scene.spin_to);
    }
    memory->is_set = true;
    memory->zoomed = sweep;
    frame_act(frame, action);
}

// Whether the range is narrower than the one before the zooming.
static bool is_within_home(Frame *frame, ChartRange range) {
    const Scene unzoomed = with_range(&frame->experiment->scene, memory_of(frame)->home);
    const SweepRange home = sweep_range(&unzoomed);
    return range.x_to - range.x_from < home.to - home.from;
}

ChartGesture cascade_zoom_take(Frame *frame, const Axes *axes) {
    const bool was_held = frame->ui->active == gesture_id();
    const ChartGesture gesture = chart_gesture_take(frame, gesture_id(), axes, true);
    if (!gesture.chosen) {
        return gesture;
    }
    // The vertical axis follows the marks, until a box chooses a part of it.
    const ChartRange range = gesture.range;
    const bool is_box = was_held && !gesture.moving;
    const bool box_has_height = range.y_from != axes->y.low || range.y_to != axes->y.high;
    const bool keeps_spins = has_spins(frame->scene) && is_within_home(frame, range);
    zoom_to(frame, range, (is_box && box_has_height) || keeps_spins);
    return gesture;
}

void cascade_zoom_offer_out(Frame *frame, Rect *header) {
    const Scene *scene = &frame->experiment->scene;
    if (!cascade_zoom_is_possible(scene)) {
        return;
    }
    const ZoomMemory *memory = memory_of(frame);
    Action action = {.kind = ACTION_EDIT, .scene = with_range(scene, memory->home)};
    if (keys_compare(&action.scene, scene) != EFFECT_NONE) {
        if (instrument_card_button(frame, header, "Zoom out",
                                   "Back to the range before the zoom")) {
            frame_act(frame, action);
        }
    } else if ((!isnan(scene->from) || !isnan(scene->to)) &&
               !hide_covers(scene, QUANTITY_PREDICTION)) {
        action.scene = with_range(scene, (SweepRange){NAN, NAN});
        if (instrument_card_button(frame, header, "Whole range", "Sweep the usual range")) {
            frame_act(frame, action);
        }
    }
}
