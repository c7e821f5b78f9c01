#include "views/stage/kept_legend.h"

#include "ui/target.h"
#include "views/common/kept_style.h"
#include "views/stage/ghosts.h"
#include "views/stage/stage_notes.h"

#include <string.h>

// In layout units. An entry is a sample of the run's line, its number, and its label.
enum {
    SAMPLE = 24,
    MARK = SAMPLE + 2 * GHOSTS_NUMBER_RADIUS + 5,
    ENTRY_GAP = 10,
    BUTTON_HEIGHT = 24
};

static const double least_type = 8;    // layout units, in a picture
static const double most_share = 0.42; // of the stage's height

static const KeptRun *numbered(const Frame *frame, int number) {
    for (int i = 0; i < frame->kept->count; i++) {
        if (frame->kept->runs[i].mark + 1 == number) {
            return &frame->kept->runs[i];
        }
    }
    return NULL;
}

// NULL if there is none. A run that is kept later may have the same number, and is not pinned.
static const KeptRun *pinned_run(const Frame *frame, const KeptChoice *choice) {
    return choice->added == frame->kept->added ? numbered(frame, choice->pinned) : NULL;
}

bool kept_legend_picks(const KeptChoice *choice, const KeptRun *kept) {
    return kept->mark + 1 == (choice->pointed ? choice->pointed : choice->pinned);
}

static double line_height(const Frame *frame, Rect stage) {
    if (stage_notes_is_cramped(stage)) {
        return 18;
    }
    return frame->ui->compact ? 26 : 20;
}

// Returns what they cover.
static Rect place_entries(KeptLegend *legend, const Frame *frame, Rect room, double line,
                          KeptShape shape) {
    const TextStyle style = {legend->type};
    Rect all = {room.x, room.y, 0, 0};
    Point at = {room.x, room.y};
    for (int i = 0; i < legend->count; i++) {
        KeptEntry *entry = &legend->entries[i];
        const bool labelled = !legend->brief || i == frame->kept->count;
        const double text =
            labelled ? canvas_text_width(frame->canvas, style, entry->label.s) + 1 : 0;
        Rect rect = {at.x, at.y, MARK + text, line};
        if (i > 0 && (shape == KEPT_COLUMN || rect.x + rect.w > room.x + room.w)) {
            rect = (Rect){room.x, all.y + all.h, rect.w, line};
        } else if (i > 0 && shape == KEPT_CORNERS) {
            rect.x = room.x + room.w - rect.w;
        }
        if (rect.w > room.w) {
            rect.w = room.w;
            rect.h =
                fmax(line, canvas_text_height(frame->canvas, room.w - MARK, style, entry->label.s));
        }
        entry->rect = rect;
        all = rect_union(all, rect);
        at = (Point){rect.x + rect.w + ENTRY_GAP, rect.y};
    }
    return all;
}

// Where they take too much of the stage, only the numbers stay, and a click gives a label. A
// picture cannot be clicked, so its type gets smaller instead.
static Rect fit_entries(KeptLegend *legend, const Frame *frame, Rect stage, KeptShape shape) {
    Rect room = rect_inset(stage, UI_GAP, 6);
    rect_cut_top(&room, stage_notes_names_height(frame));
    const double line = line_height(frame, stage);
    const double most = most_share * stage.h;
    if (shape == KEPT_COLUMN && legend->count * line > most) {
        shape = KEPT_LINES;
    }
    legend->type = UI_SMALL;
    legend->brief = false;
    Rect all = place_entries(legend, frame, room, line, shape);
    if (frame->status->mode == MODE_PICTURE) {
        while (all.h > most && legend->type > least_type) {
            legend->type--;
            all = place_entries(legend, frame, room, 2 * GHOSTS_NUMBER_RADIUS, shape);
        }
    } else if (all.h > most) {
        legend->brief = true;
        all = place_entries(legend, frame, room, line, KEPT_LINES);
    }
    return all;
}

// In bytes: the words before the number in "nudge 0.1°", if each kept run's label has them too.
static size_t shared_words(const KeptLegend *legend, const char *present) {
    const size_t length = strcspn(present, "0123456789=");
    const bool has_number = length > 0 && present[length - 1] == ' ' && present[length] != '=';
    for (int i = 0; has_number && i < legend->count; i++) {
        if (strncmp(legend->entries[i].label.s, present, length) != 0) {
            return 0;
        }
    }
    return has_number ? length : 0;
}

void kept_legend_name(KeptLegend *legend, const Frame *frame, Rect stage) {
    *legend = (KeptLegend){.count = 0};
    if (frame->kept->count == 0) {
        return;
    }
    for (int i = 0; i < frame->kept->count; i++) {
        const KeptRun *kept = &frame->kept->runs[i];
        legend->entries[legend->count++].label =
            text_format("%s%s", kept_style_label(frame, kept).s, kept->ended ? " (ended)" : "");
    }
    const Text present = kept_style_present_label(frame);
    if (frame->status->mode == MODE_PRESENTER || stage_notes_is_cramped(stage)) {
        const size_t repeated = shared_words(legend, present.s);
        for (int i = 0; i < legend->count; i++) {
            legend->entries[i].label = text_format("%s", legend->entries[i].label.s + repeated);
        }
    }
    if (!stage_notes_name_present_run(frame, stage)) {
        legend->entries[legend->count++].label =
            text_format("now%s%s", present.s[0] ? ": " : "", present.s);
    }
}

void kept_legend_lay_out(KeptLegend *legend, const Frame *frame, const KeptChoice *choice,
                         Rect stage, KeptShape shape) {
    if (legend->count == 0) {
        return;
    }
    const Rect room = rect_inset(stage, UI_GAP, 6);
    const double line = line_height(frame, stage);
    const Rect all = fit_entries(legend, frame, stage, shape);
    legend->lasting = all;
    legend->height = all.h;

    // Before a class and on a phone, the buttons come only once a run has been chosen.
    const ScreenMode mode = frame->status->mode;
    const bool always = mode == MODE_CONTROLS && !frame->ui->compact;
    const bool has_pin = mode != MODE_PICTURE && pinned_run(frame, choice);
    const double note = has_pin && legend->brief ? line : 0;
    if (always || has_pin) {
        const double row = target_size(frame->ui, BUTTON_HEIGHT + 4);
        legend->buttons =
            (Rect){room.x, all.y + all.h + note + (row - BUTTON_HEIGHT) / 2, room.w, BUTTON_HEIGHT};
        legend->height += note + row;
        legend->lasting.h += always ? row : 0;
    }
}

static void draw_label(const Frame *frame, Rect rect, TextStyle style, const char *label) {
    if (canvas_text_width(frame->canvas, style, label) <= rect.w) {
        canvas_text_fit(frame->canvas, rect, style, label);
    } else {
        canvas_text_paragraph(frame->canvas, rect, style, label);
    }
}

// Takes the sample off the left of `rect`. Returns the middle of the bob at its end.
static Point draw_sample(const Frame *frame, Rect *rect, Pen pen) {
    const Point from = rect_left(rect_cut_left(rect, MARK));
    canvas_line(frame->canvas, from, point_moved(from, SAMPLE + 2, 0), pen);
    return point_moved(from, SAMPLE + GHOSTS_NUMBER_RADIUS, 0);
}

static void draw_kept(const KeptLegend *legend, const Frame *frame, int index, bool picked) {
    const KeptEntry *entry = &legend->entries[index];
    const KeptRun *kept = &frame->kept->runs[index];
    Rect rect = entry->rect;
    canvas_box(frame->canvas, rect_inset(rect, -4, 0), UI_ROUND,
               picked ? frame->theme->card : color_faded(frame->theme->background, 0.72));
    const Point bob = draw_sample(frame, &rect, ghosts_pen(frame, kept, false));
    ghosts_draw_number(frame, kept, bob, GHOSTS_NUMBER_RADIUS - 0.5, picked);
    if (!legend->brief) {
        const TextStyle style = {legend->type, picked ? frame->theme->text : frame->theme->quiet};
        draw_label(frame, rect, style, entry->label.s);
    }
}

static void draw_present(const KeptLegend *legend, const Frame *frame) {
    const KeptEntry *entry = &legend->entries[legend->count - 1];
    Rect rect = entry->rect;
    canvas_box(frame->canvas, rect_inset(rect, -4, 0), UI_ROUND,
               color_faded(frame->theme->background, 0.72));
    const Point bob = draw_sample(frame, &rect, (Pen){2.2, frame->theme->text});
    canvas_disc(frame->canvas, bob, GHOSTS_NUMBER_RADIUS - 1, frame->theme->a);
    draw_label(frame, rect, (TextStyle){legend->type, frame->theme->text}, entry->label.s);
}

// True if the pointer is on it.
static bool take_input(Frame *frame, const KeptEntry *entry, int number, KeptChoice *choice) {
    Ui *ui = frame->ui;
    const UiId id = ui_id("kept run", number);
    const Interaction interaction = ui_interact(ui, id, entry->rect);
    ui_tip(ui, id, entry->rect,
           text_format("Kept run %d: %s\n%s to pick it out, or to drop it", number, entry->label.s,
                       ui_hint(ui, "Click", "Tap"))
               .s);
    const bool entered = ui_focusable(ui, id, entry->rect) && ui_key(ui, SDLK_RETURN);
    if (interaction.clicked || entered) {
        choice->pinned = choice->pinned == number ? 0 : number;
        choice->added = frame->kept->added;
    }
    return interaction.hovered && !ui->input.by_finger;
}

// Takes it off the left of `row`. `number` is that of a kept run, or 0 for all.
static void draw_drop_button(Frame *frame, Rect *row, int number) {
    const Text label = number > 0 ? text_format("Drop %d", number) : text_format("Drop all");
    const Text tip = number > 0 ? text_format("Drop this run alone") : action_tip(ACTION_DROP_KEPT);
    const Rect rect = rect_cut_left(row, ui_button_width(frame->ui, label.s));
    rect_cut_left(row, 6);
    if (ui_button(frame->ui, ui_id("drop", number), rect,
                  (ButtonSpec){.label = label.s, .tip = tip.s})) {
        frame_act(frame, (Action){.kind = ACTION_DROP_KEPT, .value = number});
    }
}

static void draw_buttons(const KeptLegend *legend, Frame *frame, const KeptRun *pinned) {
    Rect row = legend->buttons;
    draw_drop_button(frame, &row, 0);
    if (!pinned) {
        return;
    }
    draw_drop_button(frame, &row, pinned->mark + 1);
    if (legend->brief) {
        const Rect above = {legend->buttons.x, row.y - 20, legend->buttons.w, 18};
        canvas_text_fit(frame->canvas, above, (TextStyle){UI_SMALL, frame->theme->text},
                        legend->entries[pinned - frame->kept->runs].label.s);
    }
}

void kept_legend_draw(const KeptLegend *legend, Frame *frame, KeptChoice *choice) {
    const KeptRun *pinned = pinned_run(frame, choice);
    const KeptChoice before = *choice;
    *choice =
        pinned ? (KeptChoice){.pinned = before.pinned, .added = before.added} : (KeptChoice){0};
    for (int i = 0; i < frame->kept->count; i++) {
        const KeptRun *kept = &frame->kept->runs[i];
        draw_kept(legend, frame, i, kept_legend_picks(&before, kept));
        if (take_input(frame, &legend->entries[i], kept->mark + 1, choice)) {
            choice->pointed = kept->mark + 1;
        }
    }
    if (legend->count > frame->kept->count) {
        draw_present(legend, frame);
    }
    if (legend->buttons.h > 0) {
        draw_buttons(legend, frame, pinned);
    }
    // The ghosts were drawn for the choice before.
    if (choice->pointed != before.pointed || choice->pinned != before.pinned) {
        ui_animate(frame->ui);
    }
}
