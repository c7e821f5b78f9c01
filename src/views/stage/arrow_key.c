#include "views/stage/arrow_key.h"

#include "base/number.h"
#include "ui/axes.h"
#include "views/stage/arrows.h"
#include "views/stage/stage_notes.h"

enum { LINE = 18, SHORTEST = 22, TEXT_GAP = 6 }; // layout units

static void draw_row(const Frame *frame, const Figure *figure, Rect row, ArrowKind kind) {
    const ArrowKindRow *about = arrow_list_kind(kind);
    const TextStyle style = {UI_SMALL, figure->theme->quiet};
    double length = SHORTEST;
    Text text = text_format("%s", about->words);
    // The scale is chosen by the hidden values.
    if (frame_shows_readouts(frame) && !hide_covers(figure->scene, QUANTITY_PREDICTION)) {
        const double scale = arrow_list_scale(frame, figure, kind);
        const double value = axes_round_up(SHORTEST / scale);
        length = value * scale;
        text = text_format("%s%s: %s", number_short(value, 2).s, about->unit, about->words);
    }
    const double width = length + TEXT_GAP + canvas_text_width(figure->canvas, style, text.s);
    if (width > row.w) {
        return;
    }
    const Point from = rect_left(row);
    const Color color = kind == ARROW_FORCE ? style.color : arrow_list_color(figure->theme, kind);
    canvas_box(figure->canvas, rect_cut_left(&row, width), 0,
               color_faded(figure->theme->background, 0.72));
    arrows_draw_kind(figure, kind, from, point_moved(from, length, 0), color);
    canvas_text_draw(figure->canvas, point_moved(from, length + TEXT_GAP, 0), style, text.s);
}

double arrow_key_height(const Scene *scene, Rect area) {
    return stage_notes_is_cramped(area) ? 0 : LINE * arrow_list_kinds_shown(scene);
}

void arrow_key_draw(const Frame *frame, const Figure *figure, Rect column) {
    if (figure->bare || arrow_key_height(figure->scene, figure->camera.area) == 0) {
        return;
    }
    for (ArrowKind kind = 0; kind < ARROW_KINDS; kind++) {
        if (word_list_has(figure->scene->show, (int)arrow_list_kind(kind)->overlay) &&
            column.h >= LINE) {
            draw_row(frame, figure, rect_cut_bottom(&column, LINE), kind);
        }
    }
}
