#include "ui/widgets.h"

#include "ui/target.h"

enum { KNOB_RADIUS = 7, FINGER_MARGIN = 5 }; // layout units

typedef struct {
    Color fill, ink;
} ButtonColors;

static ButtonColors button_colors(const Theme *theme, Look look, bool hovered) {
    const ButtonColors colors[] = {
        [LOOK_FILLED] = {theme->card, theme->text},
        [LOOK_SUNKEN] = {theme->background, theme->text},
        [LOOK_BARE] = {theme->card, hovered ? theme->text : theme->quiet},
        [LOOK_SELECTED] = {theme->line, theme->text},
        [LOOK_ACCENT] = {theme->a, theme->background},
    };
    return colors[look];
}

static void draw_button(Ui *ui, Rect rect, ButtonSpec spec, Interaction interaction) {
    const Theme *theme = ui->theme;
    const ButtonColors colors = button_colors(theme, spec.look, interaction.hovered);
    if (spec.look != LOOK_BARE || interaction.hovered) {
        const bool circle = spec.look == LOOK_ACCENT && !spec.label;
        const double highlight = (interaction.hovered ? 0.07 : 0) + (interaction.held ? 0.07 : 0);
        canvas_box(ui->canvas, rect, circle ? rect.h : UI_ROUND,
                   color_mix(colors.fill, theme->text, highlight));
    }
    const Color ink = color_faded(colors.ink, spec.disabled ? 0.35 : 1);
    if (spec.label && spec.icon) {
        Rect inside = rect_inset(rect, 10, 0);
        icon_draw(ui->canvas, spec.icon, rect_centre(rect_cut_right(&inside, 12)), theme->quiet);
        canvas_text_fit(ui->canvas, inside, (TextStyle){UI_TEXT, ink, ALIGN_LEFT}, spec.label);
        return;
    }
    const Rect inside = rect_inset(rect, 3, 0);
    if (spec.label) {
        canvas_text_fit(ui->canvas, inside, (TextStyle){UI_TEXT, ink, ALIGN_CENTRE}, spec.label);
    } else {
        icon_draw(ui->canvas, spec.icon, rect_centre(inside), ink);
    }
}

bool ui_button(Ui *ui, UiId id, Rect rect, ButtonSpec spec) {
    const Interaction interaction =
        spec.disabled ? (Interaction){0} : ui_interact(ui, id, target_around(ui, rect));
    draw_button(ui, rect, spec, interaction);
    ui_tip(ui, id, rect, spec.tip);
    if (spec.disabled) {
        return false;
    }
    const bool entered = ui_focusable(ui, id, rect) && ui_key(ui, SDLK_RETURN);
    return entered || interaction.clicked;
}

double ui_button_width(Ui *ui, const char *label) {
    return canvas_text_width(ui->canvas, (TextStyle){UI_TEXT}, label) + 24;
}

int ui_segments(Ui *ui, UiId id, Rect rect, const Choices *choices) {
    const Theme *theme = ui->theme;
    TextStyle style = {UI_TEXT - 1, .align = ALIGN_CENTRE};
    canvas_box(ui->canvas, rect, UI_ROUND, theme->background);
    Rect row = rect_inset(rect, 2, 2);
    const double equal = row.w / choices->count;
    double spare = row.w;
    for (int i = 0; i < choices->count; i++) {
        spare -= canvas_text_width(ui->canvas, style, choices->labels[i]);
    }
    int picked = -1;
    for (int i = 0; i < choices->count; i++) {
        const double width = canvas_text_width(ui->canvas, style, choices->labels[i]);
        const Rect cell = rect_cut_left(&row, ui->compact ? equal : width + spare / choices->count);
        const Interaction interaction = ui_interact(ui, id + 1 + (UiId)i, target_around(ui, cell));
        if (i == choices->current) {
            canvas_box(ui->canvas, cell, UI_ROUND - 1, theme->line);
        }
        style.color = i == choices->current || interaction.hovered ? theme->text : theme->quiet;
        canvas_text_fit(ui->canvas, cell, style, choices->labels[i]);
        if (interaction.clicked) {
            picked = i;
        }
    }
    ui_tip(ui, id, rect, choices->tip);
    if (ui_focusable(ui, id, rect)) {
        const int step = ui_key(ui, SDLK_RETURN) ? 1 : ui_arrows(ui);
        if (step != 0 && choices->count > 0) {
            picked = (choices->current + step + choices->count) % choices->count;
        }
    }
    return picked;
}

void ui_progress(Ui *ui, Rect rect, double fraction, Color fill) {
    Rect bar = rect_around(rect_centre(rect), rect.w, 4);
    canvas_box(ui->canvas, bar, 2, ui->theme->line);
    bar.w *= clamp(fraction, 0, 1);
    canvas_box(ui->canvas, bar, 2, fill);
}

Interaction ui_track_drag(Ui *ui, UiId id, Rect rect, double *fraction) {
    const double margin = ui_touched(ui) ? FINGER_MARGIN : 0;
    const Interaction interaction =
        ui_interact(ui, id, target_around(ui, rect_inset(rect, -KNOB_RADIUS - margin, -margin)));
    if (interaction.pressed) {
        ui->track = id;
    }
    // A finger that has yet to move or tap may be there to scroll, or for the tip.
    if (ui->input.touch.stroke == STROKE_STILL && !interaction.clicked) {
        return (Interaction){.hovered = interaction.hovered};
    }
    if (interaction.held) {
        *fraction = clamp((ui->pointer.x - rect.x) / rect.w, 0, 1);
    }
    return interaction;
}

void ui_track_knob(Ui *ui, Rect rect, double fraction, Interaction interaction) {
    const Point knob = point_between(rect_left(rect), rect_right(rect), clamp(fraction, 0, 1));
    const double radius = ui->compact ? KNOB_RADIUS + 3 : KNOB_RADIUS;
    canvas_disc(ui->canvas, knob,
                interaction.hovered || interaction.held ? radius + 1 : radius - 0.5,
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
    ui_note_area(ui, ui_id(title, 0), rect);
    Card card = {.body = rect_inset(rect, UI_PAD, 6)};
    card.header = rect_cut_top(&card.body, 28);
    const TextStyle style = {UI_TEXT, ui->theme->text, .weight = WEIGHT_BOLD};
    const double title_width = canvas_text_fit(ui->canvas, card.header, style, title);
    rect_cut_left(&card.header, UI_GAP + title_width);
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
