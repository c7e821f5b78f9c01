#include "export/handout_text.h"

#include "base/number.h"
#include "export/handout_figure.h"
#include "gfx/formula_draw.h"
#include "scene/hide.h"

static const double title_size = 19, text_size = 10.5, small_size = 8.5;
static const double gap = 6;
static const double tick_box = 0.95, choice_label = 2.9; // ems

// Text on its way down a page.
typedef struct {
    Canvas *canvas;
    const Theme *theme;
    Rect rest;
    double size;
    bool from_right; // the text reads that way, so numbers, labels and boxes stand on the right
} Column;

static bool reads_from_right(Canvas *canvas, const char *text) {
    return text_cache_layout(canvas->layouts, text, WEIGHT_REGULAR, INFINITY)->right_to_left;
}

static Column column_in(Canvas *canvas, const HandoutSpec *spec, Rect area, const char *text) {
    area.h = 1e6; // what is too tall must be measured in full
    return (Column){canvas, theme_get(spec->theme), area, text_size,
                    reads_from_right(canvas, text)};
}

static TextStyle style_of(const Column *column, Weight weight) {
    return (TextStyle){column->size, column->theme->text,
                       column->from_right ? ALIGN_RIGHT : ALIGN_LEFT, weight};
}

// Takes a strip off the side of `rect` at which reading starts.
static Rect cut_start(const Column *column, Rect *rect, double width) {
    return column->from_right ? rect_cut_right(rect, width) : rect_cut_left(rect, width);
}

// The first line of a paragraph that starts at the top of `rect`.
static Rect first_line(const Column *column, Rect rect) {
    rect.h = canvas_text_height(column->canvas, INFINITY, style_of(column, WEIGHT_REGULAR), "A");
    return rect;
}

static void add_paragraph(Column *column, Weight weight, const char *text) {
    if (text[0]) {
        const double height =
            canvas_text_paragraph(column->canvas, column->rest, style_of(column, weight), text);
        rect_cut_top(&column->rest, height + gap);
    }
}

static void add_labelled(Column *column, const char *label, const char *text) {
    if (!text[0]) {
        return;
    }
    Column beside = *column;
    const Rect margin = cut_start(column, &beside.rest, 4.6 * column->size);
    canvas_text_fit(column->canvas, first_line(column, margin), style_of(column, WEIGHT_BOLD),
                    label);
    add_paragraph(&beside, WEIGHT_REGULAR, text);
    rect_cut_top(&column->rest, beside.rest.y - column->rest.y);
}

static void add_answer(Column *column, const Step *step) {
    // A choice's letter at its start would make it read from the left, so a mark comes first.
    const bool marked = column->from_right && step_right_choice(step) >= 0;
    char text[sizeof step->answer + TEXT_CHARACTER_BYTES] = "";
    text_append(text, sizeof text, "%s%s", marked ? "\u200F" : "", step->answer);
    add_labelled(column, "Answer", text);
}

static void draw_line_under(const Column *column, Rect rect, double width) {
    const double y = rect.y + rect.h;
    canvas_line(column->canvas, (Point){rect.x, y}, (Point){rect.x + rect.w, y},
                (Pen){width, column->theme->quiet});
}

static void draw_blank(const Column *column, Rect rect, const char *label) {
    const Rect word = {rect.x, rect.y + rect.h - column->size, rect.w, column->size};
    const double width =
        canvas_text_fit(column->canvas, word, style_of(column, WEIGHT_REGULAR), label);
    cut_start(column, &rect, width + gap);
    draw_line_under(column, rect, 0.5);
}

static const char *kind_of(const HandoutSpec *spec) {
    return spec->answers ? "Answer key" : "Worksheet";
}

const char *handout_text_title(const HandoutSpec *spec) {
    const char *title = hide_title(&spec->lesson->scene);
    // A step that hides g is given away by the title too.
    for (int i = 0; i < spec->lesson->step_count; i++) {
        const Scene *scene = lesson_scene(spec->lesson, i);
        if (hide_has(scene, HIDE_G) && text_same(scene->title, title)) {
            title = hide_title(scene);
        }
    }
    return title[0] ? title : "Pendulums";
}

double handout_text_heading(Canvas *canvas, const HandoutSpec *spec, Rect area) {
    Column column = column_in(canvas, spec, area, handout_text_title(spec));
    const Level level = spec->lesson->level;
    const Text kind = level == LEVEL_NONE
                          ? text_format("%s", kind_of(spec))
                          : text_format("%s, %s level", kind_of(spec), lesson_level_name(level));
    column.size = title_size;
    add_paragraph(&column, WEIGHT_BOLD, handout_text_title(spec));
    column.size = text_size;
    Rect row = rect_cut_top(&column.rest, text_size + 2);
    if (!spec->answers) {
        Rect blanks = row;
        row = cut_start(&column, &blanks, 0.33 * row.w);
        draw_blank(&column, cut_start(&column, &blanks, 0.64 * blanks.w), "Name");
        cut_start(&column, &blanks, 2 * gap);
        draw_blank(&column, blanks, "Date");
    }
    rect_cut_top(&row, row.h - text_size);
    canvas_text_fit(canvas, row, style_of(&column, WEIGHT_REGULAR), kind.s);
    return column.rest.y - area.y;
}

static void draw_tick_box(const Column *column, Rect line, bool ticked) {
    const double side = tick_box * column->size;
    const Rect box = rect_around(rect_centre(line), side, side);
    canvas_outline(column->canvas, box, 0, (Pen){0.7, column->theme->text});
    if (ticked) {
        const Pen pen = {1.5, column->theme->text};
        canvas_to(column->canvas, (Point){box.x + 0.2 * side, box.y + 0.5 * side}, pen);
        canvas_to(column->canvas, (Point){box.x + 0.45 * side, box.y + 0.78 * side}, pen);
        canvas_to(column->canvas, (Point){box.x + 1.05 * side, box.y - 0.05 * side}, pen);
        canvas_lift(column->canvas);
    }
}

static double draw_choice(const Column *column, Rect cell, const Step *step, int index,
                          bool ticked) {
    Rect label = first_line(column, cut_start(column, &cell, choice_label * column->size));
    draw_tick_box(column, cut_start(column, &label, tick_box * column->size), ticked);
    canvas_text_draw(column->canvas, rect_centre(label),
                     (TextStyle){column->size, column->theme->text, ALIGN_CENTRE, WEIGHT_BOLD},
                     step_choice_letter(index).s);
    return canvas_text_paragraph(column->canvas, cell, style_of(column, WEIGHT_REGULAR),
                                 step->choices[index].s);
}

// As many side by side as fit without breaking, in rows that are equally full.
static int choices_in_a_row(const Column *column, const Step *step) {
    double widest = 0;
    for (int i = 0; i < step->choice_count; i++) {
        widest = fmax(widest, canvas_text_width(column->canvas, style_of(column, WEIGHT_REGULAR),
                                                step->choices[i].s));
    }
    const double fitting =
        fmax(1, floor(column->rest.w / (widest + (choice_label + 1) * column->size)));
    return (int)ceil(step->choice_count / ceil(step->choice_count / fitting));
}

static void add_choices(Column *column, const Step *step, int ticked) {
    if (step->choice_count == 0) {
        return;
    }
    const int across = choices_in_a_row(column, step);
    for (int first = 0; first < step->choice_count; first += across) {
        Rect row = column->rest;
        double height = 0;
        for (int i = first; i < first + across && i < step->choice_count; i++) {
            const Rect cell = cut_start(column, &row, column->rest.w / across);
            height = fmax(height, draw_choice(column, cell, step, i, i == ticked));
        }
        rect_cut_top(&column->rest, height + gap / 2);
    }
    rect_cut_top(&column->rest, gap / 2);
}

static void add_formulas(Column *column, const Step *step) {
    const TextStyle style = {1.25 * column->size, column->theme->text, ALIGN_CENTRE};
    for (int i = 0; i < step->formula_count; i++) {
        const double height =
            formula_paragraph(column->canvas, column->rest, style, step->formulas[i].s);
        rect_cut_top(&column->rest, height + gap);
    }
}

static void draw_number(const Column *column, Rect margin, int number) {
    const double side = 17;
    const Point centre = rect_centre(first_line(column, cut_start(column, &margin, side)));
    canvas_disc(column->canvas, centre, side / 2, column->theme->text);
    canvas_text_draw(column->canvas, centre,
                     (TextStyle){number < 100 ? text_size : 7, column->theme->background,
                                 ALIGN_CENTRE, WEIGHT_BOLD},
                     text_format("%d", number).s);
}

// A figure has no clock.
static void add_time(Column *column, double t) {
    if (t > 0) {
        canvas_text_fit(column->canvas, rect_cut_top(&column->rest, small_size),
                        (TextStyle){small_size, column->theme->quiet, ALIGN_RIGHT},
                        text_format("After %s s", number_short(t, 4).s).s);
    } else {
        rect_cut_top(&column->rest, gap);
    }
}

double handout_text_step(Canvas *canvas, const HandoutSpec *spec, int step, StepRoom room,
                         Rect area, Rect *figure) {
    const Step *own = &spec->lesson->steps[step];
    Column column = column_in(canvas, spec, area, own->caption[0] ? own->caption : own->question);
    rect_cut_top(&column.rest, gap / 2);
    draw_number(&column, cut_start(&column, &column.rest, HANDOUT_INDENT), step + 1);
    column.size *= room.type;
    if (!text_same(own->scene.title, spec->lesson->scene.title)) {
        add_paragraph(&column, WEIGHT_BOLD, hide_title(&own->scene));
    }
    add_paragraph(&column, WEIGHT_REGULAR, own->caption);
    add_formulas(&column, own);
    *figure = rect_cut_top(&column.rest, room.figure);
    add_time(&column, handout_figure_time(spec, step));
    add_paragraph(&column, WEIGHT_BOLD, own->question);
    add_choices(&column, own, spec->answers ? step_right_choice(own) : -1);
    if (spec->answers) {
        add_answer(&column, own);
        add_labelled(&column, "Notes", own->notes);
    }
    for (int i = 0; i < room.lines; i++) {
        draw_line_under(&column, rect_cut_top(&column.rest, HANDOUT_LINE_PITCH), 0.4);
    }
    return column.rest.y - area.y;
}

double handout_text_summary(Canvas *canvas, const HandoutSpec *spec, Rect area) {
    Column column = column_in(canvas, spec, area, spec->lesson->summary);
    draw_line_under(&column, rect_cut_top(&column.rest, gap / 2), 0.9);
    rect_cut_top(&column.rest, gap);
    add_paragraph(&column, WEIGHT_BOLD, "Summary");
    add_paragraph(&column, WEIGHT_REGULAR, spec->lesson->summary);
    return column.rest.y - area.y;
}

void handout_text_footer(Canvas *canvas, const HandoutSpec *spec, Rect strip, int page, int pages) {
    Rect row = rect_cut_bottom(&strip, small_size);
    TextStyle style = {small_size, theme_get(spec->theme)->quiet, ALIGN_RIGHT};
    const Text number =
        text_format("%s %d of %d", spec->answers ? "Answer key, page" : "Page", page + 1, pages);
    rect_cut_right(&row, canvas_text_fit(canvas, row, style, number.s) + 4 * gap);
    style.align = ALIGN_LEFT;
    canvas_text_fit(canvas, row, style, handout_text_title(spec));
}
