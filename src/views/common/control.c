#include "views/common/control.h"

#include "base/number.h"
#include "scene/auto_sizes.h"
#include "scene/hide.h"
#include "scene/scene_build.h"
#include "scene/twin.h"
#include "scene/value.h"
#include "ui/field.h"
#include "ui/menu.h"
#include "ui/target.h"
#include "views/common/link_picker.h"
#include "views/common/picked_link.h"
#include "views/common/slider_scale.h"
#include "views/common/switches.h"
#include "views/common/word_menu.h"

#include <ctype.h>
#include <stdlib.h>

enum { LABEL_ROW = 24, TRACK_ROW = 20, SPACING = 3, COMPACT_ROW = 56, COMPACT_FIELD = 96 };

Control control_of(Key key) {
    return (Control){.key = key, .label = key_row(key)->label, .slider = key_row(key)->slider};
}

UiId control_id(Key key) {
    return ui_id(key_row(key)->name, 0);
}

static int usual_decimals(Unit unit) {
    switch (unit) {
    case UNIT_DEGREE:
        return 1;
    case UNIT_KG:
    case UNIT_METRE:
    case UNIT_GRAVITY:
    case UNIT_FRICTION:
        return 2;
    default:
        return 0;
    }
}

// What is shown is what is used: the usual decimals only if they hide none, and else a "≈" if
// seven digits do.
Text control_value(const Scene *scene, Key key) {
    if (hide_covers_key(scene, key)) {
        return text_format("?");
    }
    if (!key_is_number(key) || isnan(key_get(scene, key))) {
        return value_text(scene, key);
    }
    const double value = key_get(scene, key);
    const Unit unit = key_unit(scene, key);
    const int decimals = usual_decimals(unit);
    if (fabs(value) < 1000 && strtod(text_format("%.*f", decimals, value).s, NULL) == value) {
        return unit_join(number_fixed(value, decimals), unit);
    }
    if (number_rounded(value, 7) == value) {
        return unit_join(number_short(value, 7), unit);
    }
    return text_format("≈%s", unit_join(number_short(value, 5), unit).s);
}

// For `auto`, what it stands for now, or the middle of the slider if that is not known.
static double value_in_use(const Scene *scene, Control control) {
    const Scene settled = auto_sizes_settled(scene);
    const double value = key_get(&settled, control.key);
    if (!isnan(value)) {
        return value;
    }
    const double automatic = scene_build_automatic(scene, control.key);
    return isnan(automatic) ? slider_scale_value(control.slider, 0.5, false) : automatic;
}

static double nearest_allowed(Key key, double value) {
    const KeyRow *row = key_row(key);
    return clamp(row->type == TYPE_WHOLE ? round(value) : value, row->min, row->max);
}

static void share_with_links(Scene *scene, Control control) {
    if (control.for_all_links) {
        picked_link_make_alike(scene, control.key);
    }
}

static Scene with_value(const Scene *scene, Control control, double value) {
    Scene changed = *scene;
    key_set(&changed, control.key, nearest_allowed(control.key, value));
    share_with_links(&changed, control);
    return changed;
}

Text control_shown_value(const Scene *scene, Control control) {
    const bool various = control.for_all_links && !hide_covers_key(scene, control.key) &&
                         !picked_link_are_alike(scene, control.key);
    return various ? text_format("various") : control_value(scene, control.key);
}

Scene control_adjusted(const Scene *scene, Control control, int steps, bool fine) {
    const bool whole = key_row(control.key)->type == TYPE_WHOLE;
    double value = value_in_use(scene, control);
    for (int i = 0; i < abs(steps); i++) {
        value = slider_scale_next(control.slider, value, steps > 0 ? 1 : -1, fine && !whole);
    }
    return with_value(scene, control, value);
}

static bool is_of_a_body(Key key, Key first) {
    return key_body(key) >= 0 && key == key_of_body(first, key_body(key));
}

// The action whose shortcut leads to the key's control, or ACTION_NONE.
static ActionKind shortcut_to(Key key) {
    if (is_of_a_body(key, KEY_THETA1)) {
        return ACTION_PICK_ANGLE;
    }
    if (is_of_a_body(key, KEY_M1)) {
        return ACTION_PICK_MASS;
    }
    if (is_of_a_body(key, KEY_L1)) {
        return ACTION_PICK_LENGTH;
    }
    if (key == KEY_G) {
        return ACTION_PICK_GRAVITY;
    }
    return key == KEY_TWIN ? ACTION_TWIN : ACTION_NONE;
}

// The key table speaks of an upper and a lower body, and a chain has links.
static const char *help_of(const Scene *scene, Key key) {
    if (picked_link_applies(scene) && key_body(key) >= 0) {
        return picked_link_is_all(scene) ? "sets all the links alike" : "sets the picked link";
    }
    return key_row(key)->help;
}

static Text tip_of(const Frame *frame, Key key) {
    const Ui *ui = frame->ui;
    const char *help = help_of(frame->scene, key);
    const char *shortcut = action_row(shortcut_to(key))->shortcut;
    Text tip = text_format("%c%s", toupper((unsigned char)help[0]), help + 1);
    if (ui->input.by_finger) {
        return tip;
    }
    if (shortcut) {
        text_append(tip.s, sizeof tip.s, "  (%s)", shortcut);
    }
    text_append(tip.s, sizeof tip.s, "\n%s",
                key_is_number(key) ? "Arrows adjust, Shift is finer, Enter types"
                                   : "Tab to it, then arrows or Enter");
    return tip;
}

Text control_label(const Scene *scene, Control control) {
    if (control.for_all_links) {
        return text_format("%s", control.label);
    }
    if (control.key == KEY_NUDGE) {
        return text_format("Nudge in %s", key_row(twin_nudged_key(scene))->symbol);
    }
    return text_format("%s  %s", control.label, key_row(control.key)->symbol);
}

static void draw_label(Frame *frame, Rect row, Control control) {
    const TextStyle style = {UI_TEXT, frame->theme->text};
    const Text full = control_label(frame->scene, control);
    const bool fits = canvas_text_width(frame->canvas, style, full.s) <= row.w;
    canvas_text_fit(frame->canvas, row, style, fits ? full.s : control.label);
}

static void take_typed(Frame *frame, Control control) {
    Action action = {.kind = ACTION_EDIT, .scene = frame->experiment->scene};
    Error error;
    if (value_parse(&action.scene, control.key, frame->ui->edit.text.s, &error)) {
        share_with_links(&action.scene, control);
        frame_act(frame, action);
    } else {
        error_place(&error, "%s", control.label);
        frame_act_on_text(frame, ACTION_COMPLAIN, error.message, 0);
    }
}

static void draw_track(Frame *frame, Rect rect, Control control) {
    Ui *ui = frame->ui;
    double fraction = slider_scale_fraction(control.slider, value_in_use(frame->scene, control));
    const bool automatic = isnan(key_get(frame->scene, control.key));
    const Interaction interaction = ui_track(ui, control_id(control.key) + 1, rect, &fraction,
                                             automatic ? frame->theme->line : frame->theme->a);
    if (interaction.held) {
        ui->focus = control_id(control.key);
        const double value = slider_scale_value(control.slider, fraction, ui->input.shift);
        const Scene changed = with_value(&frame->experiment->scene, control, value);
        if (keys_compare(&changed, &frame->experiment->scene) != EFFECT_NONE) {
            frame_act(frame, (Action){.kind = ACTION_EDIT, .scene = changed});
        }
        // Else the pendulum would set off whenever the pointer rested.
        if (!interaction.released && key_effect(control.key) == EFFECT_RESTART) {
            frame_act(frame, (Action){.kind = ACTION_HOLD});
        }
    }
}

// The places of a number's control. A number with no slider has an empty track.
typedef struct {
    Rect whole, label, field, track;
} NumberParts;

static bool has_slider(Control control) {
    return control.slider.high > control.slider.low;
}

static NumberParts cut_number(Frame *frame, Rect *column, Control control) {
    Rect rest = rect_cut_top(column, LABEL_ROW + (has_slider(control) ? TRACK_ROW : 0));
    NumberParts parts = {.whole = rest};
    const Text shown = control_shown_value(frame->scene, control);
    const double shown_width = canvas_text_width(frame->canvas, (TextStyle){UI_TEXT}, shown.s);
    parts.label = rect_cut_top(&rest, LABEL_ROW);
    parts.field = rect_cut_right(&parts.label, clamp(shown_width + 17, 82, parts.whole.w * 0.6));
    parts.track = rest;
    return parts;
}

// The field stands beside both the label and the track, so that each is a finger high. Its width is
// fixed, since the track must not change under a drag.
static NumberParts cut_compact_number(Rect *column, Control control) {
    Rect rest = rect_cut_top(column, has_slider(control) ? COMPACT_ROW : TARGET_LEAST);
    NumberParts parts = {.whole = rest};
    parts.field =
        rect_around(rect_centre(rect_cut_right(&rest, COMPACT_FIELD)), COMPACT_FIELD, TARGET_LEAST);
    parts.label = rest;
    if (has_slider(control)) {
        parts.label.h = LABEL_ROW;
        rect_cut_right(&rest, UI_LARGE);
        parts.track = rect_cut_bottom(&rest, TARGET_LEAST);
    }
    return parts;
}

// A question mark that takes no input, over a track with no knob.
static void draw_secret(Frame *frame, NumberParts parts, Control control) {
    const Theme *theme = frame->theme;
    const UiId id = control_id(control.key);
    ui_focusable(frame->ui, id, rect_inset(parts.whole, -4, 0));
    ui_tip(frame->ui, id, parts.whole,
           control.key == KEY_DT ? "Hidden, since it follows from a hidden value"
                                 : "Hidden: find it from the motion");
    draw_label(frame, parts.label, control);
    canvas_outline(frame->canvas, parts.field, UI_ROUND, (Pen){1, theme->line});
    canvas_text_fit(frame->canvas, parts.field,
                    (TextStyle){UI_TEXT, theme->text, ALIGN_CENTRE, WEIGHT_BOLD}, "?");
    if (has_slider(control)) {
        canvas_dashes(frame->canvas, rect_left(parts.track), rect_right(parts.track), 5,
                      (Pen){2, theme->line});
    }
}

static void draw_number(Frame *frame, NumberParts parts, Control control) {
    if (hide_covers_key(frame->scene, control.key)) {
        draw_secret(frame, parts, control);
        return;
    }
    Ui *ui = frame->ui;
    const UiId id = control_id(control.key);
    const bool slides = has_slider(control);
    const bool focused = ui_focusable(ui, id, rect_inset(parts.whole, -4, 0)) && ui->edit.id != id;
    ui_tip(ui, id, parts.whole, tip_of(frame, control.key).s);

    draw_label(frame, parts.label, control);
    const Text shown = control_shown_value(frame->scene, control);
    const Text editable = value_text(frame->scene, control.key);
    const FieldSpec spec = {.shown = shown.s,
                            .editable = editable.s,
                            .align = ALIGN_RIGHT,
                            .open = focused && ui_key(ui, SDLK_RETURN)};
    if (ui_field(ui, id, parts.field, spec)) {
        take_typed(frame, control);
    }
    if (ui->edit.id == id && ui->edit.seen) {
        ui->focus = id;
    }
    const int steps = focused && slides ? ui_arrows(ui) : 0;
    if (steps != 0) {
        const Scene adjusted =
            control_adjusted(&frame->experiment->scene, control, steps, ui->input.shift);
        frame_act(frame, (Action){.kind = ACTION_EDIT, .scene = adjusted});
    }
    if (slides) {
        draw_track(frame, parts.track, control);
    }
}

void control_skip(Frame *frame, Rect *column, Control control) {
    draw_label(frame, cut_compact_number(column, control).label, control);
    rect_cut_top(column, SPACING);
}

void control_draw_field(Frame *frame, Rect row, Control control) {
    NumberParts parts = {.whole = row, .label = row};
    parts.field = rect_cut_right(&parts.label, fmin(0.48 * row.w, 200));
    control.slider = (Slider){0};
    draw_number(frame, parts, control);
}

static void pick_word(Frame *frame, Key key, int word) {
    Action action = {.kind = ACTION_EDIT, .scene = frame->experiment->scene};
    key_set(&action.scene, key, word);
    if (key == KEY_SWEEP && action.scene.sweep != frame->experiment->scene.sweep) {
        // They were in another unit.
        action.scene.from = NAN;
        action.scene.to = NAN;
    }
    // With two methods side by side, the error of the method is the nudge.
    if ((key == KEY_METHOD || key == KEY_TWIN_METHOD) &&
        twin_scene(&action.scene).method != action.scene.method) {
        action.scene.nudge = 0;
        if (action.scene.twin == TWIN_OFF) {
            action.scene.twin = TWIN_OVERLAY;
        }
    }
    frame_act(frame, action);
}

// A few words stand side by side, and more go into a menu. So do methods, which need their label.
static void draw_words(Frame *frame, Rect *column, Control control) {
    const Text tip = tip_of(frame, control.key);
    WordMenu menu;
    word_menu_fill(&menu, frame->scene, control.key);
    menu.choices.tip = tip.s;
    Rect row = rect_cut_top(column, target_size(frame->ui, UI_CONTROL - 2));
    int picked = -1;
    if (menu.choices.count <= 3 && control.key != KEY_METHOD) {
        picked = ui_segments(frame->ui, control_id(control.key), row, &menu.choices);
    } else {
        const TextStyle style = {UI_TEXT, frame->theme->text};
        const double label_width = canvas_text_width(frame->canvas, style, control.label);
        const Rect box = rect_cut_right(&row, fmin(146, row.w - label_width - 6));
        canvas_text_fit(frame->canvas, row, style, control.label);
        picked = ui_menu(frame->ui, control_id(control.key), box, LOOK_SUNKEN, NULL, &menu.choices);
    }
    rect_cut_top(column, 3);
    if (picked >= 0) {
        pick_word(frame, control.key, menu.words[picked]);
    }
}

static void draw_switches(Frame *frame, Rect *column, Control control) {
    canvas_text_fit(frame->canvas, rect_cut_top(column, LABEL_ROW),
                    (TextStyle){UI_TEXT, frame->theme->text}, control.label);
    switches_draw(frame, rect_cut_top(column, switches_height(frame->ui, control.key)),
                  control.key);
}

double control_height(const Ui *ui, Control control) {
    if (key_row(control.key)->type == TYPE_LIST) {
        return LABEL_ROW + switches_height(ui, control.key) + SPACING;
    }
    return (ui->compact ? COMPACT_ROW : LABEL_ROW + TRACK_ROW) + SPACING;
}

void control_draw(Frame *frame, Rect *column, Control control) {
    const KeyType type = key_row(control.key)->type;
    if (control.key == KEY_PICKED_LINK) {
        link_picker_draw(frame, control_id(control.key),
                         rect_cut_top(column, target_size(frame->ui, UI_CONTROL - 2)), true);
    } else if (type == TYPE_WORD) {
        draw_words(frame, column, control);
    } else if (type == TYPE_LIST) {
        draw_switches(frame, column, control);
    } else if (frame->ui->compact) {
        draw_number(frame, cut_compact_number(column, control), control);
    } else {
        draw_number(frame, cut_number(frame, column, control), control);
    }
    rect_cut_top(column, SPACING);
}
