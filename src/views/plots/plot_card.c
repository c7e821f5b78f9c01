#include "views/plots/plot_card.h"

#include "views/common/kept_style.h"

// In layout units.
enum {
    ROW = 16,
    ENTRY_GAP = 9,
    SAMPLE_GAP = 4,
    SMALL_WIDTH = 230,
    SMALL_HEIGHT = 135,
    LOW_BODY = 110
};

Card plot_card_draw(Frame *frame, Rect rect, const char *title) {
    const Theme *theme = frame->theme;
    canvas_box(frame->canvas, rect, UI_ROUND + 2, theme->card);
    ui_note_area(frame->ui, ui_id(title, 0), rect);
    const bool low = rect.h < SMALL_HEIGHT && frame->status->mode != MODE_CONTROLS;
    Card card = {.body = rect_inset(rect, rect.w < SMALL_WIDTH ? UI_GAP : UI_PAD, low ? 2 : 6)};
    card.header = rect_cut_top(&card.body, low ? 20 : 28);
    const TextStyle style = {low ? UI_SMALL : UI_TEXT, theme->text, .weight = WEIGHT_BOLD};
    rect_cut_left(&card.header, UI_GAP + canvas_text_fit(frame->canvas, card.header, style, title));
    return card;
}

// A colour needs only a dot, but a pattern needs room to show.
static double sample_width(const Frame *frame, const LegendEntry *entry) {
    if (entry->is_area) {
        return frame->theme->patterned ? 18 : 8;
    }
    return frame->theme->patterned || entry->pen.dash != DASH_NONE ? 28 : 8;
}

static const char *label_of(const LegendEntry *entry, bool brief) {
    return brief && entry->short_label ? entry->short_label : entry->label.s;
}

static double entry_width(const Frame *frame, const LegendEntry *entry, bool brief) {
    return sample_width(frame, entry) + SAMPLE_GAP +
           canvas_text_width(frame->canvas, (TextStyle){UI_SMALL}, label_of(entry, brief));
}

static double legend_width(const Frame *frame, const Legend *legend, bool brief) {
    double width = -ENTRY_GAP;
    for (int i = 0; i < legend->count; i++) {
        width += ENTRY_GAP + entry_width(frame, &legend->entries[i], brief);
    }
    return width;
}

// Takes it off the left end of `row`.
static void draw_entry(Frame *frame, Rect *row, const LegendEntry *entry, bool brief) {
    const Rect sample = rect_cut_left(row, sample_width(frame, entry));
    if (entry->is_area && frame->theme->patterned) {
        hatch_box(frame->canvas, rect_around(rect_centre(sample), sample.w, 12), entry->hatch,
                  entry->pen.color);
    } else if (frame->theme->patterned || entry->pen.dash != DASH_NONE) {
        canvas_line(frame->canvas, rect_left(sample), rect_right(sample), entry->pen);
    } else {
        canvas_disc(frame->canvas, rect_centre(sample), 4, entry->pen.color);
    }
    rect_cut_left(row, SAMPLE_GAP);
    const TextStyle style = {UI_SMALL, frame->theme->quiet};
    rect_cut_left(row,
                  ENTRY_GAP + canvas_text_fit(frame->canvas, *row, style, label_of(entry, brief)));
}

static void draw_in_row(Frame *frame, Rect row, const Legend *legend, bool brief) {
    row = rect_cut_right(&row, legend_width(frame, legend, brief));
    for (int i = 0; i < legend->count; i++) {
        draw_entry(frame, &row, &legend->entries[i], brief);
    }
}

static void draw_in_rows(Frame *frame, Rect *body, const Legend *legend) {
    Rect row = {0};
    for (int i = 0; i < legend->count; i++) {
        if (entry_width(frame, &legend->entries[i], true) > row.w) {
            row = rect_cut_top(body, ROW);
        }
        draw_entry(frame, &row, &legend->entries[i], true);
    }
}

void plot_card_legend(Frame *frame, Card *card, const Legend *legend) {
    const double width = legend_width(frame, legend, false);
    const bool low = card->body.h < LOW_BODY; // a row of its own would cost too much
    if (legend_width(frame, legend, low) <= card->header.w) {
        draw_in_row(frame, card->header, legend, width > card->header.w);
    } else if (width <= card->body.w) {
        draw_in_row(frame, rect_cut_top(&card->body, low ? ROW - 2 : ROW), legend, false);
    } else {
        draw_in_rows(frame, &card->body, legend);
    }
}

void plot_card_name_kept(Frame *frame, Card *card, bool (*is_drawn)(const KeptRun *run)) {
    const bool stage_is_drawn = frame->camera.scale > 0;
    Legend legend = {0};
    for (int i = 0; i < frame->kept->count && !stage_is_drawn; i++) {
        const KeptRun *run = &frame->kept->runs[i];
        if (!is_drawn || is_drawn(run)) {
            legend.entries[legend.count++] =
                (LegendEntry){.label = kept_style_label(frame, run), kept_style_pen(frame, run)};
        }
    }
    if (legend.count == 0) {
        return;
    }
    const Text present = kept_style_differences(frame, &frame->experiment->scene);
    if (present.s[0]) {
        legend.entries[legend.count++] = (LegendEntry){.label = text_format("now: %s", present.s),
                                                       .pen = {1.8, frame->theme->text}};
    }
    draw_in_rows(frame, &card->body, &legend);
    rect_cut_top(&card->body, SAMPLE_GAP);
}
