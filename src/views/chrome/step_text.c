#include "views/chrome/step_text.h"

#include "gfx/formula_draw.h"
#include "ui/target.h"
#include "views/chrome/step_choices.h"

// In layout units.
enum {
    CLASS_SIZE = 16,
    LEAST_SIZE = UI_SMALL + 1,
    SPACE = 4,
    INDENT = 10,
    NOTES_WIDTH = 64,
    RING_MARGIN = 4
};

static const char summary_heading[] = "To remember";

// The same code measures the words and draws them, so that the two agree.
typedef struct {
    Frame *frame;
    const Step *step;
    StepText text;
    Rect rest;
    bool draws;
} Column;

static const Step *step_of(const Frame *frame) {
    return &frame->status->lesson->steps[frame->status->step];
}

static bool is_answered(const Frame *frame) {
    const Status *status = frame->status;
    const Experiment *experiment = frame->experiment;
    const bool played_in_picture =
        status->mode == MODE_PICTURE && !status->clean && step_answers_itself(step_of(frame)) &&
        step_has_played(step_of(frame), experiment->shown.moment.t, experiment->run.tick);
    return step_of(frame)->answer[0] && (status->answer_shown || played_in_picture);
}

static bool *notes_wanted(Frame *frame) {
    return ui_memory(frame->ui, ui_id("notes", 0), sizeof(bool), NULL);
}

bool step_text_has_notes(const Frame *frame) {
    const Status *status = frame->status;
    return status->mode == MODE_CONTROLS && !status->summary_shown && step_of(frame)->notes[0];
}

void step_text_notes_button(Frame *frame, Rect rect) {
    bool *wanted = notes_wanted(frame);
    const ButtonSpec spec = {.label = "Notes",
                             .tip = "For the teacher. They never show while presenting",
                             .look = *wanted ? LOOK_SELECTED : LOOK_BARE};
    if (ui_button(frame->ui, ui_id("notes", 0), rect, spec)) {
        *wanted = !*wanted;
        ui_animate(frame->ui);
    }
}

static double small_size(const Column *column) {
    return fmax(UI_SMALL, column->text.size - (column->frame->ui->compact ? 3 : 4));
}

static TextStyle large_style(const Column *column) {
    return (TextStyle){column->text.size, column->frame->theme->text, .weight = WEIGHT_BOLD};
}

static TextStyle quiet_style(const Column *column) {
    return (TextStyle){small_size(column), column->frame->theme->quiet};
}

static double height_of(const Column *column, double indent, TextStyle style, const char *text) {
    return *text ? canvas_text_height(column->frame->canvas, column->rest.w - indent, style, text)
                 : 0;
}

static void add_paragraph(Column *column, TextStyle style, const char *text) {
    if (column->draws && *text) {
        canvas_text_paragraph(column->frame->canvas, column->rest, style, text);
    }
    column->rest.y += height_of(column, 0, style, text);
}

// A paragraph with a bar down its side. It takes its room even if it is not `shown`.
static void add_barred(Column *column, Color bar, const char *text, bool shown) {
    const TextStyle style = {small_size(column), column->frame->theme->text};
    Rect rect = column->rest;
    rect.h = height_of(column, INDENT, style, text);
    column->rest.y += rect.h;
    if (column->draws && shown) {
        canvas_box(column->frame->canvas, (Rect){rect.x, rect.y + 1, 3, rect.h - 2}, 1.5, bar);
        rect_cut_left(&rect, INDENT);
        canvas_text_paragraph(column->frame->canvas, rect, style, text);
    }
}

static void add_caption(Column *column) {
    const Step *step = column->step;
    const TextStyle style = step->question[0] ? quiet_style(column) : large_style(column);
    if (!column->text.answer_in_caption) {
        add_paragraph(column, style, step->caption);
        return;
    }
    const double caption_height = height_of(column, 0, style, step->caption);
    const double answer_height = height_of(column, INDENT, quiet_style(column), step->answer);
    const double bottom = column->rest.y + fmax(caption_height, answer_height) + 1;
    if (is_answered(column->frame)) {
        column->rest.y = bottom - 1 - answer_height;
        add_barred(column, column->frame->theme->good, step->answer, true);
    } else {
        column->rest.y = bottom - 1 - caption_height;
        add_paragraph(column, style, step->caption);
    }
    column->rest.y = bottom;
}

static void add_formula(Column *column, const char *formula) {
    // The maths font has small letters.
    const TextStyle style = {fmin(1.25 * small_size(column), column->text.size),
                             column->frame->theme->text};
    Canvas *canvas = column->frame->canvas;
    column->rest.y += column->draws ? formula_paragraph(canvas, column->rest, style, formula)
                                    : formula_height(canvas, column->rest.w, style, formula);
}

static void add_choices(Column *column) {
    Frame *frame = column->frame;
    const double size = small_size(column);
    column->rest.y += SPACE;
    column->rest.y +=
        column->draws
            ? step_choices_draw(frame, column->step, column->rest, size, is_answered(frame))
            : step_choices_height(frame, column->step, column->rest.w, size);
    column->rest.y += SPACE / 2.0;
}

static void add_step(Column *column) {
    const Step *step = column->step;
    add_caption(column);
    for (int i = 0; i < step->formula_count; i++) {
        add_formula(column, step->formulas[i].s);
    }
    add_paragraph(column, large_style(column), step->question);
    if (step->choice_count > 0) {
        add_choices(column);
    }
    if (step->answer[0] && !column->text.answer_in_caption) {
        column->rest.y += SPACE;
        add_barred(column, column->frame->theme->good, step->answer, is_answered(column->frame));
    }
}

// Returns their height.
static double add_words(Column *column) {
    const Status *status = column->frame->status;
    const double top = column->rest.y;
    if (status->summary_shown) {
        add_paragraph(column, quiet_style(column), summary_heading);
        add_paragraph(column, large_style(column), status->lesson->summary);
    } else {
        add_step(column);
    }
    return column->rest.y - top;
}

static double add_notes(Column *column) {
    Frame *frame = column->frame;
    const double top = column->rest.y;
    if (step_text_has_notes(frame) && frame->ui->compact) {
        const Rect rest = column->rest;
        if (column->draws) {
            step_text_notes_button(frame, (Rect){rest.x + rest.w - NOTES_WIDTH,
                                                 rest.y + (TARGET_LEAST - UI_CONTROL) / 2.0,
                                                 NOTES_WIDTH, UI_CONTROL});
        }
        column->rest.y += TARGET_LEAST;
    }
    if (step_text_has_notes(frame) && *notes_wanted(frame)) {
        column->rest.y += 2 * SPACE;
        add_barred(column, frame->theme->violet, column->step->notes, true);
    }
    return column->rest.y - top;
}

StepText step_text_fit(Frame *frame, double width, double wanted, double most) {
    const Step *step = step_of(frame);
    Column column = {.frame = frame, .step = step, .text.size = UI_LARGE, .rest.w = width};
    StepText *text = &column.text;
    // A picture keeps its caption, since it cannot go back to it.
    text->answer_in_caption = step->answer[0] && step->question[0] &&
                              frame->status->mode != MODE_PICTURE && add_words(&column) > wanted;
    text->height = add_words(&column);
    while (text->size > LEAST_SIZE && text->height > (text->size > CLASS_SIZE ? wanted : most)) {
        text->size--;
        text->height = add_words(&column);
    }
    text->height += add_notes(&column);
    return *text;
}

void step_text_draw(Frame *frame, Rect view, double margin, StepText text) {
    const UiId id = ui_id("step text", 0);
    view = rect_inset(view, 0, -RING_MARGIN);
    Column column = {.frame = frame, .step = step_of(frame), .text = text, .draws = true};
    column.rest = rect_inset(ui_scroll_begin(frame->ui, id, view), margin, 0);
    column.rest.y += RING_MARGIN;
    add_words(&column);
    add_notes(&column);
    column.rest.y += RING_MARGIN - 0.5; // a hair less, so that rounding brings no scroll bar
    ui_scroll_end(frame->ui, id, view, column.rest);
}
