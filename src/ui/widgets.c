#include "ui/widgets.h"

enum { KNOB = 7 };

bool ui_button(Ui *ui, UiId id, Rect rect, ButtonSpec spec) {
    const Theme *theme = ui->theme;
    const Interaction interaction = spec.disabled ? (Interaction){0} : ui_interact(ui, id, rect);
    const Color fills[] = {theme->card, theme->background, theme->card, theme->line, theme->a};
    const Color inks[] = {theme->text, theme->text,
                          interaction.hovered ? theme->text : theme->quiet, theme->text,
                          theme->background};
    const Color ink = color_faded(inks[spec.look], spec.disabled ? 0.35 : 1);
    if (spec.look != LOOK_BARE || interaction.hovered) {
        const double radius = spec.look == LOOK_ACCENT && !spec.label ? rect.h : UI_ROUND;
        canvas_box(ui->canvas, rect, radius,
                   color_mix(fills[spec.look], theme->text,
                             0.07 * (interaction.hovered + interaction.held)));
    }
    Rect inside = rect_inset(rect, spec.label && spec.icon ? 10 : 3, 0);
    const bool beside = spec.label && spec.icon;
    icon_draw(ui->canvas, spec.icon, rect_centre(beside ? rect_cut_right(&inside, 12) : inside),
              beside ? theme->quiet : ink);
    if (spec.label) {
        canvas_text_fit(ui->canvas, inside,
                        (TextStyle){UI_TEXT, ink, beside ? ALIGN_LEFT : ALIGN_CENTRE}, spec.label);
    }
    ui_tip(ui, id, rect, spec.tip);
    return (!spec.disabled && ui_focusable(ui, id, rect) && ui_key(ui, SDLK_RETURN)) ||
           interaction.clicked;
}

double ui_button_width(Ui *ui, const char *label) {
    return canvas_text_width(ui->canvas, (TextStyle){UI_TEXT}, label) + 24;
}

int ui_segments(Ui *ui, UiId id, Rect rect, const Choices *choices) {
    const Theme *theme = ui->theme;
    TextStyle style = {UI_TEXT - 1, .align = ALIGN_CENTRE};
    canvas_box(ui->canvas, rect, UI_ROUND, theme->background);
    Rect row = rect_inset(rect, 2, 2);
    double spare = row.w;
    for (int i = 0; i < choices->count; i++) {
        spare -= canvas_text_width(ui->canvas, style, choices->labels[i]);
    }
    int picked = -1;
    for (int i = 0; i < choices->count; i++) {
        const Rect cell =
            rect_cut_left(&row, canvas_text_width(ui->canvas, style, choices->labels[i]) +
                                    spare / choices->count);
        const Interaction interaction = ui_interact(ui, id + 1 + (UiId)i, cell);
        if (i == choices->current) {
            canvas_box(ui->canvas, cell, UI_ROUND - 1, theme->line);
        }
        style.color = i == choices->current || interaction.hovered ? theme->text : theme->quiet;
        canvas_text_fit(ui->canvas, cell, style, choices->labels[i]);
        picked = interaction.clicked ? i : picked;
    }
    ui_tip(ui, id, rect, choices->tip);
    const int step = ui_focusable(ui, id, rect) ? ui_arrows(ui) + ui_key(ui, SDLK_RETURN) : 0;
    return step && choices->count ? (choices->current + step + choices->count) % choices->count
                                  : picked;
}

void ui_progress(Ui *ui, Rect rect, double fraction, Color fill) {
    Rect bar = rect_around(rect_centre(rect), rect.w, 4);
    canvas_box(ui->canvas, bar, 2, ui->theme->line);
    bar.w *= clamp(fraction, 0, 1);
    canvas_box(ui->canvas, bar, 2, fill);
}

Interaction ui_track_drag(Ui *ui, UiId id, Rect rect, double *fraction) {
    const Interaction interaction = ui_interact(ui, id, rect_inset(rect, -KNOB, 0));
    if (interaction.held) {
        *fraction = clamp((ui->pointer.x - rect.x) / rect.w, 0, 1);
    }
    return interaction;
}

void ui_track_knob(Ui *ui, Rect rect, double fraction, Interaction interaction) {
    const Point knob = point_between(rect_left(rect), rect_right(rect), clamp(fraction, 0, 1));
    canvas_disc(ui->canvas, knob, interaction.hovered || interaction.held ? KNOB + 1 : KNOB - 0.5,
                ui->theme->text);
}

Interaction ui_track(Ui *ui, UiId id, Rect rect, double *fraction, Color fill) {
    const Interaction interaction = ui_track_drag(ui, id, rect, fraction);
    ui_progress(ui, rect, *fraction, fill);
    ui_track_knob(ui, rect, *fraction, interaction);
    return interaction;
}

Card ui_card(Ui *ui, Rect rect, const char *title) {
    canvas_box(ui->canvas, rect, UI_ROUND + 2, ui->theme->card);
    Card card = {.body = rect_inset(rect, UI_PAD, 6)};
    card.header = rect_cut_top(&card.body, 28);
    rect_cut_left(&card.header, UI_GAP + canvas_text_fit(ui->canvas, card.header,
                                                         (TextStyle){UI_TEXT, ui->theme->text,
                                                                     .weight = WEIGHT_BOLD},
                                                         title));
    return card;
}

void ui_legend(Ui *ui, Rect *row, Color color, const char *label) {
    const TextStyle style = {UI_SMALL, ui->theme->quiet};
    const double width = canvas_text_width(ui->canvas, style, label) + 12;
    if (width <= row->w) {
        const Point start = rect_left(rect_cut_right(row, width));
        canvas_disc(ui->canvas, point_moved(start, 4, 0), 4, color);
        canvas_text_draw(ui->canvas, point_moved(start, 12, 0), style, label);
        rect_cut_right(row, 9);
    }
}

typedef struct {
    double offset, range; // layout units
    Rect outer_clip;
    bool focus_before;
} Scroll;

Rect ui_scroll_begin(Ui *ui, UiId id, Rect view) {
    Scroll *scroll = ui_memory(ui, id, sizeof *scroll, NULL);
    scroll->outer_clip = canvas_clip(ui->canvas, view);
    scroll->focus_before = ui->focus_seen;
    return (Rect){view.x, view.y - round(scroll->offset), view.w, 1e6};
}

void ui_scroll_end(Ui *ui, UiId id, Rect view, Rect rest) {
    Scroll *scroll = ui_memory(ui, id, sizeof *scroll, NULL);
    const double height = rest.y - (view.y - round(scroll->offset));
    double offset = scroll->offset - 48 * ui_wheel(ui, view);
    if (ui->focus_moved && ui->focus_seen && !scroll->focus_before) {
        const Rect wanted = rect_inset(ui->focus_rect, 0, -UI_PAD);
        offset += wanted.y - rect_kept_in(wanted, view).y;
    }
    scroll->range = fmax(0, height - view.h);
    if (scroll->range > 0) {
        const Rect lane = {view.x + view.w - 9, view.y + 4, 9, view.h - 8};
        const double thumb = lane.h * view.h / height;
        const Interaction interaction = ui_interact(ui, id, lane);
        offset = interaction.held
                     ? (ui->pointer.y - lane.y - thumb / 2) / (lane.h - thumb) * scroll->range
                     : offset;
        canvas_box(
            ui->canvas,
            (Rect){lane.x + 3, lane.y + (lane.h - thumb) * scroll->offset / scroll->range, 4,
                   thumb},
            2, color_faded(ui->theme->quiet, interaction.hovered || interaction.held ? 0.9 : 0.4));
    }
    offset = clamp(offset, 0, scroll->range);
    if (offset != scroll->offset) {
        scroll->offset = offset;
        ui_animate(ui);
    }
    canvas_unclip(ui->canvas, scroll->outer_clip);
}
