#include "views/equations/chart.h"

#include "scene/keys.h"
#include "ui/target.h"
#include "views/common/link_picker.h"
#include "views/common/panes.h"
#include "views/equations/parts.h"

// Layout units.
enum { CARD_FRAME = 40, BODY_MARGIN = 8, TAB_WIDTH = 64, BAR_ROOM = 22 };
enum { LINK_LINE = 18, MENU_WIDTH = 72 };

static const double long_line = 20; // ems; type is no larger than lets such a line fit

static const struct {
    PartHeight *height;
    PartDraw *draw;
} parts[] = {[EQUATIONS_ENERGIES] = {energies_part_height, energies_part_draw},
             [EQUATIONS_RULE] = {rule_part_height, rule_part_draw},
             [EQUATIONS_MOTION] = {motion_part_height, motion_part_draw}};

// A part that is about one link of many has a row in which to pick that.
static double picker_height(const Chart *chart, EquationsPart part) {
    const bool of_one_link = part == EQUATIONS_MOTION || (part == EQUATIONS_RULE && chart->alone);
    const Frame *frame = chart->frame;
    if (!of_one_link || !chart->equations->one_of_many) {
        return 0;
    }
    return frame->status->mode == MODE_PICTURE ? LINK_LINE : target_size(frame->ui, UI_CONTROL);
}

// Takes it off the top of `body`.
static void draw_picker(const Chart *chart, EquationsPart part, Rect *body) {
    Frame *frame = chart->frame;
    Rect row = rect_inset(rect_cut_top(body, picker_height(chart, part)), UI_PAD - BODY_MARGIN, 2);
    const TextStyle style = {UI_TEXT - 1, frame->theme->quiet};
    if (row.h == 0) {
        return;
    }
    if (frame->status->mode == MODE_PICTURE) {
        canvas_text_draw(frame->canvas, rect_left(row), style,
                         text_format("For link %d of %d", chart->equations->first_coordinate + 1,
                                     frame->experiment->run.pendulums[ROLE_A].bodies.count)
                             .s);
        return;
    }
    rect_cut_left(&row, UI_GAP + canvas_text_fit(frame->canvas, row, style, "For link"));
    const double least = link_picker_width(frame, false);
    link_picker_draw(frame, ui_id("equation's link", 0),
                     rect_cut_left(&row, least <= row.w ? 1.5 * least : MENU_WIDTH), false);
}

static double card_height(const Chart *chart, EquationsPart part, double width, double size) {
    return CARD_FRAME + picker_height(chart, part) +
           parts[part].height(chart, width - 2 * BODY_MARGIN, size);
}

// Before a class, a lesson's question is the largest line.
static int largest_type(const Chart *chart, int otherwise) {
    const Status *status = chart->frame->status;
    return status->lesson && status->mode == MODE_PRESENTER ? UI_LARGE : otherwise;
}

// In full, or in short if that is wider than `room`.
static Text title_of(const Chart *chart, EquationsPart part, double room) {
    const Equations *equations = chart->equations;
    const char *const short_titles[] = {[EQUATIONS_ENERGIES] = "1  Energies",
                                        [EQUATIONS_RULE] = "2  Lagrange's rule",
                                        [EQUATIONS_MOTION] = "3  The motion"};
    Text title = text_format("%s", short_titles[part]);
    if (part == EQUATIONS_RULE) {
        text_append(title.s, sizeof title.s, ", %s", equations->rule_scope);
    } else if (equations->small_angles) {
        text_append(title.s, sizeof title.s, ", for small angles");
    } else if (part == EQUATIONS_MOTION) {
        text_append(title.s, sizeof title.s, ": %s sums to zero",
                    equations->row_count > 1 ? "each row" : "the row");
    }
    const TextStyle style = {UI_TEXT, .weight = WEIGHT_BOLD};
    const bool fits = canvas_text_width(chart->frame->canvas, style, title.s) <= room;
    return fits ? title : text_format("%s", short_titles[part]);
}

// Whose values they are, and in what unit.
static Text values_note(const Chart *chart, EquationsPart part) {
    const char *unit = part == EQUATIONS_MOTION ? motion_part_unit(chart->equations) : NULL;
    const bool twins = part != EQUATIONS_RULE && chart->frame->scene->twin != TWIN_OFF;
    if (!chart->shows_values || (!unit && !twins)) {
        return (Text){""};
    }
    if (!unit) {
        return text_format("for A");
    }
    return text_format("%s, %s", unit, twins ? "for A" : "now");
}

// From the right end of `header`, leaving it `kept` for a title or tabs.
static void draw_notes(const Chart *chart, EquationsPart part, Rect *header, double kept) {
    Canvas *canvas = chart->frame->canvas;
    const Color quiet = chart->frame->theme->quiet;
    const TextStyle style = {UI_SMALL, quiet, ALIGN_RIGHT};
    const TextStyle type = {UI_TEXT, quiet, ALIGN_RIGHT};
    const Text note = values_note(chart, part);
    if (note.s[0] && canvas_text_width(canvas, style, note.s) <= header->w - kept) {
        rect_cut_right(header,
                       canvas_text_draw(canvas, rect_right(*header), style, note.s) + UI_GAP);
    }
    const char *abbreviation = chart->alone ? chart->equations->abbreviation : NULL;
    if (abbreviation && formula_size(canvas, type, abbreviation).width <= header->w - kept) {
        rect_cut_right(header,
                       formula_draw(canvas, rect_right(*header), type, abbreviation) + UI_GAP);
    }
}

static void draw_title(const Chart *chart, EquationsPart part, Rect header) {
    const TextStyle style = {UI_TEXT, chart->frame->theme->text, .weight = WEIGHT_BOLD};
    Canvas *canvas = chart->frame->canvas;
    draw_notes(chart, part, &header,
               canvas_text_width(canvas, style, title_of(chart, part, 0).s) + 4);
    canvas_text_draw(canvas, rect_left(header), style, title_of(chart, part, header.w).s);
}

// A body is wider than a card's usual one, since its terms have margins of their own.
static Card draw_card(const Chart *chart, Rect rect) {
    Card card = ui_card(chart->frame->ui, rect, "");
    card.header = (Rect){card.body.x, card.header.y, card.body.w, card.header.h};
    card.body = rect_inset(card.body, BODY_MARGIN - UI_PAD, 0);
    return card;
}

static double height_of_all(const Chart *chart, double width, double size) {
    double height = 2 * UI_GAP;
    for (EquationsPart part = EQUATIONS_ENERGIES; part <= EQUATIONS_MOTION; part++) {
        height += card_height(chart, part, width, size);
    }
    return height;
}

// The largest type in which all three fit, with bars that stand upright if may be; 0 if none does.
static int size_for_all(const Chart *chart, Rect rect) {
    const bool picture = chart->frame->status->mode == MODE_PICTURE;
    const int least = picture ? TYPE_LEAST : TYPE_SMALL;
    const double bars = chart->shows_values ? BAR_ROOM * chart->equations->row_count : 0;
    for (int size = largest_type(chart, TYPE_USUAL); size >= least; size--) {
        if (height_of_all(chart, rect.w, size) + (size > least ? bars : 0) <= rect.h) {
            return size;
        }
    }
    return 0;
}

static void draw_all(const Chart *chart, Rect rect, double size) {
    const double spare = rect.h - height_of_all(chart, rect.w, size);
    const double share = fmin(spare * (chart->shows_values ? 0.1 : 0.3), 2 * size);
    for (EquationsPart part = EQUATIONS_ENERGIES; part <= EQUATIONS_MOTION; part++) {
        const double height =
            part == EQUATIONS_MOTION ? rect.h : card_height(chart, part, rect.w, size) + share;
        Card card = draw_card(chart, rect_cut_top(&rect, height));
        rect_cut_top(&rect, UI_GAP);
        draw_title(chart, part, card.header);
        draw_picker(chart, part, &card.body);
        parts[part].draw(chart, card.body, size);
    }
}

// What does not fit even in the least type scrolls.
static void draw_body(const Chart *chart, EquationsPart part, Rect body) {
    int size = (int)clamp(body.w / long_line, TYPE_LEAST, largest_type(chart, TYPE_LARGE));
    while (size > TYPE_LEAST && parts[part].height(chart, body.w, size) > body.h) {
        size--;
    }
    const double height = parts[part].height(chart, body.w, size);
    if (height <= body.h) {
        parts[part].draw(chart, body, size);
        return;
    }
    const UiId id = ui_id("equations scroll", (int)part);
    Rect rest = ui_scroll_begin(chart->frame->ui, id, body);
    parts[part].draw(chart, rect_cut_top(&rest, height), size);
    ui_scroll_end(chart->frame->ui, id, body, rest);
}

// From `first` on.
static Choices tabs_of(EquationsPart first, EquationsPart shown) {
    Choices tabs = {.current = (int)(shown - first), .tip = "The part of the derivation to show"};
    for (EquationsPart part = first; part <= EQUATIONS_MOTION; part++) {
        tabs.labels[tabs.count++] = key_row(KEY_EQUATIONS)->words[part].label;
    }
    return tabs;
}

// A finger needs a row of tabs above the card. Elsewhere they take the place of its title.
static void draw_one(const Chart *chart, EquationsPart part, Rect rect, bool all_fit) {
    Frame *frame = chart->frame;
    const UiId id = ui_id("equations tabs", 0);
    const EquationsPart first = all_fit ? EQUATIONS_ALL : EQUATIONS_ENERGIES;
    const Choices tabs = tabs_of(first, part);
    const bool has_tabs = frame->status->mode != MODE_PICTURE;
    int picked = has_tabs && frame->ui->compact ? panes_tabs(frame, id, &rect, &tabs) : -1;
    Card card = draw_card(chart, rect);
    if (has_tabs && !frame->ui->compact) {
        const double width = TAB_WIDTH * tabs.count;
        draw_notes(chart, part, &card.header, width + 4);
        picked =
            ui_segments(frame->ui, id, rect_inset(rect_cut_left(&card.header, width), 0, 1), &tabs);
    } else {
        draw_title(chart, part, card.header);
    }
    draw_picker(chart, part, &card.body);
    draw_body(chart, part, card.body);
    if (picked >= 0) {
        frame_set(frame, KEY_EQUATIONS, (int)first + picked);
    }
}

void chart_draw(Chart chart, Rect rect) {
    const Scene *scene = chart.frame->scene;
    const int size = size_for_all(&chart, rect);
    EquationsPart part = scene->equations;
    if (part == EQUATIONS_ALL && size > 0) {
        draw_all(&chart, rect, size);
        return;
    }
    if (part == EQUATIONS_ALL) {
        const bool energy = scene->term == TERM_KINETIC || scene->term == TERM_POTENTIAL;
        part = energy ? EQUATIONS_ENERGIES : EQUATIONS_MOTION;
    }
    chart.alone = true;
    draw_one(&chart, part, rect, size > 0);
}

double chart_least_width(const Chart *chart) {
    return motion_part_width(chart) + 2 * BODY_MARGIN + 1;
}

double chart_least_height(const Chart *chart, double width) {
    return card_height(chart, EQUATIONS_MOTION, width, TYPE_SMALL) +
           (chart->frame->ui->compact ? PANE_TABS : 0);
}
