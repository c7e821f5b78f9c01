#include "views/common/control.h"

#include "base/number.h"
#include "scene/setup.h"
#include "scene/value.h"
#include "ui/field.h"
#include "ui/menu.h"
#include "views/common/slider_scale.h"

#include <ctype.h>
#include <stdlib.h>

enum { LABEL_ROW = 24, TRACK_ROW = 20, SPACING = 3 };

Control control_of(Key key) {
    return (Control){key, key_row(key)->label, key_row(key)->slider};
}

UiId control_id(Key key) {
    return ui_id(key_row(key)->name, 0);
}

Text control_value(const Scene *scene, Key key) {
    const Unit unit = key_unit(scene, key);
    const double value = key_row(key)->type <= TYPE_WHOLE ? key_get(scene, key) : NAN;
    if (isnan(value)) {
        return value_text(scene, key);
    }
    // A steady number of decimals, unless that would hide some: what is shown is what is used.
    const int decimals =
        unit == UNIT_DEGREE ? 1
        : unit == UNIT_KG || unit == UNIT_METRE || unit == UNIT_GRAVITY || unit == UNIT_FRICTION
            ? 2
            : 0;
    const bool steady =
        fabs(value) < 1000 && strtod(text_format("%.*f", decimals, value).s, NULL) == value;
    const char *about = steady || number_rounded(value, 7) == value ? "" : "≈";
    return text_format(
        "%s%s", about,
        unit_join(steady ? number_fixed(value, decimals) : number_short(value, *about ? 5 : 7),
                  unit)
            .s);
}

// What `auto` stands for now, where that is known; else the middle of the slider.
static double value_in_use(const Scene *scene, Control control) {
    if (!isnan(key_get(scene, control.key))) {
        return key_get(scene, control.key);
    }
    const Pendulum pendulum = setup_pendulum(scene, setup_start(scene));
    const Bodies *b = &pendulum.bodies;
    const double used[KEY_COUNT] = {[KEY_C1] = b->c1,
                                    [KEY_C2] = b->c2,
                                    [KEY_I1] = b->i1,
                                    [KEY_I2] = b->i2,
                                    [KEY_DT] = pendulum.dt};
    const bool known = control.key == KEY_DT || (control.key >= KEY_C1 && control.key <= KEY_I2);
    return known ? used[control.key] : slider_scale_value(control.slider, 0.5, false);
}

static double allowed(Key key, double value) {
    const KeyRow *row = key_row(key);
    return clamp(row->type == TYPE_WHOLE ? round(value) : value, row->min, row->max);
}

Scene control_adjusted(const Scene *scene, Control control, int notches, bool fine) {
    Scene adjusted = *scene;
    double value = value_in_use(scene, control);
    for (int i = 0; i < abs(notches); i++) {
        value = slider_scale_next(control.slider, value, notches > 0 ? 1 : -1,
                                  fine && key_row(control.key)->type != TYPE_WHOLE);
    }
    key_set(&adjusted, control.key, allowed(control.key, value));
    return adjusted;
}

static Text tip_of(Key key) {
    static const ActionKind shortcuts[KEY_COUNT] = {
        [KEY_THETA1] = ACTION_PICK_ANGLE, [KEY_THETA2] = ACTION_PICK_ANGLE,
        [KEY_M1] = ACTION_PICK_MASS,      [KEY_M2] = ACTION_PICK_MASS,
        [KEY_L1] = ACTION_PICK_LENGTH,    [KEY_L2] = ACTION_PICK_LENGTH,
        [KEY_G] = ACTION_PICK_GRAVITY,    [KEY_TWIN] = ACTION_TWIN};
    const KeyRow *row = key_row(key);
    Text tip = text_format("%c%s", toupper((unsigned char)row->help[0]), row->help + 1);
    if (shortcuts[key]) {
        text_append(tip.s, sizeof tip.s, "  (%s)", action_row(shortcuts[key])->shortcut);
    }
    text_append(tip.s, sizeof tip.s, "\n%s",
                row->type <= TYPE_WHOLE ? "Arrows adjust, Shift is finer, Enter types"
                                        : "Tab to it, then arrows or Enter");
    return tip;
}

static void draw_label(Frame *frame, Rect row, Control control) {
    const TextStyle type = {UI_TEXT, frame->theme->text};
    const Text full = control.key == KEY_NUDGE
                          ? text_format("Nudge in %s", key_row(key_nudged(frame->scene))->symbol)
                          : text_format("%s  %s", control.label, key_row(control.key)->symbol);
    canvas_text_fit(frame->canvas, row, type,
                    canvas_text_width(frame->canvas, type, full.s) <= row.w ? full.s
                                                                            : control.label);
}

static void take_typed(Frame *frame, Control control) {
    Action action = {ACTION_EDIT, .scene = frame->experiment->scene};
    Error error;
    if (value_parse(&action.scene, control.key, frame->ui->edit.text.s, &error)) {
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
        frame_set(
            frame, control.key,
            allowed(control.key, slider_scale_value(control.slider, fraction, ui->input.shift)));
        // Else the pendulum would set off whenever the pointer rested.
        if (!interaction.released && key_row(control.key)->effect == EFFECT_RESTART) {
            frame_act(frame, (Action){ACTION_HOLD});
        }
    }
}

static void draw_number(Frame *frame, Rect *column, Control control) {
    Ui *ui = frame->ui;
    const UiId id = control_id(control.key);
    const bool slides = control.slider.high > control.slider.low;
    Rect rest = rect_cut_top(column, LABEL_ROW + (slides ? TRACK_ROW : 0));
    const bool focused = ui_focusable(ui, id, rect_inset(rest, -4, 0)) && ui->edit.id != id;
    ui_tip(ui, id, rest, tip_of(control.key).s);

    Rect row = rect_cut_top(&rest, LABEL_ROW);
    const Text shown = control_value(frame->scene, control.key);
    const Rect box = rect_cut_right(
        &row, clamp(canvas_text_width(frame->canvas, (TextStyle){UI_TEXT}, shown.s) + 17, 82,
                    row.w * 0.6));
    draw_label(frame, row, control);
    if (ui_field(ui, id, box,
                 (FieldSpec){shown.s, value_text(frame->scene, control.key).s, ALIGN_RIGHT,
                             focused && ui_key(ui, SDLK_RETURN)})) {
        take_typed(frame, control);
    }
    ui->focus = ui->edit.id == id && ui->edit.seen ? id : ui->focus;
    const int notches = focused && slides ? ui_arrows(ui) : 0;
    if (notches) {
        frame_act(frame, (Action){ACTION_EDIT,
                                  .scene = control_adjusted(&frame->experiment->scene, control,
                                                            notches, ui->input.shift)});
    }
    if (slides) {
        draw_track(frame, rest, control);
    }
}

static void pick_word(Frame *frame, Key key, int word) {
    Action action = {ACTION_EDIT, .scene = frame->experiment->scene};
    key_set(&action.scene, key, word);
    if (key == KEY_SWEEP && action.scene.sweep != frame->experiment->scene.sweep) {
        action.scene.from = action.scene.to = NAN; // they were in another unit
    }
    // With two methods side by side, the error of the method is the nudge.
    if ((key == KEY_METHOD || key == KEY_TWIN_METHOD) &&
        setup_twin(&action.scene).method != action.scene.method) {
        action.scene.nudge = 0;
        action.scene.twin = action.scene.twin == TWIN_OFF ? TWIN_OVERLAY : action.scene.twin;
    }
    frame_act(frame, action);
}

static void draw_words(Frame *frame, Rect *column, Control control) {
    const Text tip = tip_of(control.key);
    Choices choices = {.current = (int)key_get(frame->scene, control.key), .tip = tip.s};
    for (const Word *word = key_row(control.key)->words; word->name; word++) {
        choices.labels[choices.count++] = word->label;
    }
    Rect row = rect_cut_top(column, UI_CONTROL - 2);
    int picked = -1;
    if (choices.count <= 3) {
        picked = ui_segments(frame->ui, control_id(control.key), row, &choices);
    } else {
        const Rect box = rect_cut_right(
            &row,
            fmin(146, row.w -
                          canvas_text_width(frame->canvas, (TextStyle){UI_TEXT}, control.label) -
                          6));
        canvas_text_fit(frame->canvas, row, (TextStyle){UI_TEXT, frame->theme->text},
                        control.label);
        picked = ui_menu(frame->ui, control_id(control.key), box, LOOK_SUNKEN, NULL, &choices);
    }
    rect_cut_top(column, 3);
    if (picked >= 0) {
        pick_word(frame, control.key, picked);
    }
}

// Switching a fourth one on drops the oldest.
static WordList toggled(WordList list, int word) {
    const bool had = word_list_has(list, word);
    WordList result = {0};
    for (int i = !had && list.count == SCENE_LIST_ITEMS; i < list.count; i++) {
        if (list.items[i] != word) {
            result.items[result.count++] = list.items[i];
        }
    }
    if (!had) {
        result.items[result.count++] = word;
    }
    return result;
}

static void draw_switches(Frame *frame, Rect *column, Control control) {
    const KeyRow *key = key_row(control.key);
    Action action = {ACTION_EDIT, .scene = frame->experiment->scene};
    WordList *list = (WordList *)((char *)&action.scene + key->offset);
    canvas_text_fit(frame->canvas, rect_cut_top(column, LABEL_ROW),
                    (TextStyle){UI_TEXT, frame->theme->text}, control.label);
    Rect row = {0};
    for (int word = 0; key->words[word].name; word++) {
        const double width = ui_button_width(frame->ui, key->words[word].label) - 8;
        row = row.w < width ? rect_inset(rect_cut_top(column, UI_CONTROL), 0, 2) : row;
        const ButtonSpec spec = {key->words[word].label, .tip = "Switch on or off; up to three",
                                 .look = word_list_has(*list, word) ? LOOK_ACCENT : LOOK_SUNKEN};
        if (ui_button(frame->ui, ui_id(key->name, word + 1), rect_cut_left(&row, width), spec)) {
            *list = toggled(*list, word);
            frame_act(frame, action);
        }
        rect_cut_left(&row, 4);
    }
}

void control_draw(Frame *frame, Rect *column, Control control) {
    const KeyType type = key_row(control.key)->type;
    (type == TYPE_WORD   ? draw_words
     : type == TYPE_LIST ? draw_switches
                         : draw_number)(frame, column, control);
    rect_cut_top(column, SPACING);
}
