#include "views/instruments/mode_grid.h"

#include "base/number.h"
#include "scene/hide.h"
#include "ui/target.h"
#include "views/instruments/mode_cards.h"

// In layout units.
enum { LINE = 15, BAR = 7, CELL_GAP = 3, LEAST_SHAPE = 40, UNIT_WIDTH = 56, LEAST_WIDTH = 32 };
enum { ROOMY_WIDTH = 110 };

bool mode_grid_suits(const Modes *modes) {
    return modes->count > 2;
}

static void draw_line(Frame *frame, Rect *cell, Color color, Text text) {
    canvas_text_fit(frame->canvas, rect_cut_bottom(cell, LINE),
                    (TextStyle){UI_SMALL, color, ALIGN_CENTRE}, text.s);
}

static bool hides_times(const Frame *frame) {
    return hide_covers(frame->scene, QUANTITY_PREDICTION);
}

// A narrow cell leaves the unit to the card's title.
static Text frequency_text(const Frame *frame, const Mode *mode, double width) {
    const Text number = hides_times(frame)
                            ? text_format("?")
                            : number_short(1 / mode->period, width >= UNIT_WIDTH ? 3 : 2);
    return text_format("%s%s", number.s, width >= UNIT_WIDTH ? " Hz" : "");
}

// Takes them off the bottom of `cell`.
static void draw_figures(Frame *frame, Rect *cell, const Modes *modes, int index) {
    const Theme *theme = frame->theme;
    const Mode *mode = &modes->mode[index];
    const ModeShare share = mode_cards_share(frame, modes, index);
    const bool roomy = cell->w >= ROOMY_WIDTH;
    ui_progress(frame->ui, rect_inset(rect_cut_bottom(cell, BAR), 4, 0), share.fraction, theme->a);
    const bool is_number = text_ends(share.text.s, "%");
    draw_line(frame, cell, theme->quiet,
              text_format("%s%s", roomy ? "share " : "", is_number ? share.text.s : "–"));
    if (roomy && !hides_times(frame) && cell->h > 2 * LEAST_SHAPE) {
        draw_line(frame, cell, theme->quiet,
                  text_format("period %s s", number_short(mode->period, 4).s));
    }
    draw_line(frame, cell, theme->text, frequency_text(frame, mode, cell->w));
}

static Text tip_of(const Frame *frame, const Mode *mode, int index) {
    Text tip = text_format("Start a small swing in mode %d alone", index + 1);
    if (frame_shows_readouts(frame) && !hides_times(frame)) {
        text_append(tip.s, sizeof tip.s, "\nPeriod %s s, ω = %s rad/s",
                    number_short(mode->period, 4).s, number_short(mode->omega, 4).s);
    }
    return tip;
}

static void draw_cell(Frame *frame, Rect cell, const Modes *modes, int index) {
    const Mode *mode = &modes->mode[index];
    if (frame->status->mode != MODE_PICTURE) {
        const Text tip = tip_of(frame, mode, index);
        if (ui_button(frame->ui, ui_id("start mode", index), cell,
                      (ButtonSpec){.label = "", .tip = tip.s, .look = LOOK_SUNKEN})) {
            mode_cards_start(frame, modes, index);
        }
    }
    Rect inside = rect_inset(cell, 0, 2);
    const double figures = frame_shows_readouts(frame) ? 2 * LINE + BAR : 0;
    const bool has_shape = inside.h - figures >= LEAST_SHAPE;
    // Beside the pivot where there is room, since the shape needs the height.
    const bool in_corner = has_shape && cell.w >= ROOMY_WIDTH;
    const Rect top = in_corner ? (Rect){inside.x + 5, inside.y, inside.w / 2, LINE + 2}
                               : rect_cut_top(&inside, LINE);
    canvas_text_fit(frame->canvas, top,
                    (TextStyle){UI_SMALL, frame->theme->text, in_corner ? ALIGN_LEFT : ALIGN_CENTRE,
                                WEIGHT_BOLD},
                    text_format("%s%d", cell.w >= ROOMY_WIDTH ? "Mode " : "", index + 1).s);
    if (figures > 0 && inside.h >= figures) {
        draw_figures(frame, &inside, modes, index);
    }
    if (has_shape) {
        mode_cards_draw_shape(frame, inside, mode);
    }
}

// One row gives the shapes the most height. Two are for a tall card, or for cells too narrow.
static int rows_for(const Frame *frame, Rect body, int count) {
    const double width = body.w / count - CELL_GAP;
    const bool too_narrow = width < target_size(frame->ui, LEAST_WIDTH);
    return too_narrow || (width < UNIT_WIDTH && body.h > 2 * (MODE_GRID_LEAST_HEIGHT - 30)) ? 2 : 1;
}

// The longest that fits. It says what the numbers are, since a narrow cell cannot.
static void draw_title(Frame *frame, Rect header) {
    static const char *const titles[] = {"Modes: frequency (Hz), and share of the motion",
                                         "Modes: frequency (Hz), share", "Modes: Hz, share"};
    const TextStyle style = {UI_TEXT, frame->theme->text, .weight = WEIGHT_BOLD};
    for (int i = 0; i < COUNT_OF(titles) && frame_shows_readouts(frame); i++) {
        if (canvas_text_width(frame->canvas, style, titles[i]) <= header.w) {
            canvas_text_fit(frame->canvas, header, style, titles[i]);
            return;
        }
    }
    canvas_text_fit(frame->canvas, header, style, "Modes");
}

void mode_grid_draw(Frame *frame, Rect rect, const Modes *modes, const char *remark) {
    Card card = ui_card(frame->ui, rect, "");
    const TextStyle quiet = {UI_SMALL + 1, frame->theme->quiet};
    const double foot = 4 + canvas_text_height(frame->canvas, card.body.w, quiet, remark);
    Rect header = {card.body.x, card.header.y, card.body.w, card.header.h};
    if (remark[0] && rect.h - foot >= MODE_GRID_LEAST_HEIGHT + 40) {
        canvas_text_paragraph(frame->canvas, rect_inset(rect_cut_bottom(&card.body, foot), 0, 2),
                              quiet, remark);
    }
    Rect body = rect_inset(card.body, 6 - UI_PAD, 0);
    rect_cut_top(&body, target_size(frame->ui, header.h) / 2 - header.h / 2);
    const int rows = rows_for(frame, body, modes->count);
    const int columns = (modes->count + rows - 1) / rows;
    const double width = (body.w + CELL_GAP) / columns;
    const double height = (body.h + CELL_GAP) / rows;
    mode_cards_offer_mix(frame, &header, modes);
    draw_title(frame, header);
    for (int index = 0; index < modes->count; index++) {
        const int row = index / columns;
        const Rect cell = {body.x + index % columns * width, body.y + row * height,
                           width - CELL_GAP, height - CELL_GAP};
        draw_cell(frame, cell, modes, index);
    }
}
