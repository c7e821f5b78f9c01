#include "views/recording/task_card.h"

#include "base/number.h"
#include "ui/target.h"
#include "views/recording/answer_field.h"
#include "views/recording/table_preview_grid.h"
#include "views/recording/trim_bar.h"

// In layout units.
enum { GAP = 6, PROGRESS_ROW = 22, RATE_WIDTH = 238, COLUMNS_WIDTH = 330 };

// Goes down the card, and along its rows of controls. It may only measure.
typedef struct {
    Frame *frame;
    bool draws;
    Rect column, row;
} Flow;

static Rect take(Flow *flow, double width) {
    if (fmin(width, flow->column.w) > flow->row.w) {
        rect_cut_top(&flow->column, GAP);
        flow->row = rect_cut_top(&flow->column, target_size(flow->frame->ui, UI_CONTROL));
    }
    const Rect rect = rect_cut_left(&flow->row, width);
    rect_cut_left(&flow->row, GAP);
    return rect;
}

static void lay_out_words(Flow *flow, const Task *task) {
    Canvas *canvas = flow->frame->canvas;
    const Theme *theme = flow->frame->theme;
    const TextStyle title = {UI_TEXT + 2, task->bad ? theme->bad : theme->text,
                             .weight = WEIGHT_BOLD};
    const TextStyle body = {UI_TEXT - 1, task->bad ? theme->text : theme->quiet};
    const Rect title_row = rect_cut_top(
        &flow->column, canvas_text_height(canvas, flow->column.w, title, task->title.s) + 4);
    const double height =
        task->text[0] ? canvas_text_height(canvas, flow->column.w, body, task->text) + 2 : 0;
    const Rect paragraph = rect_cut_top(&flow->column, height);
    if (flow->draws) {
        canvas_text_paragraph(canvas, title_row, title, task->title.s);
        canvas_text_paragraph(canvas, paragraph, body, task->text);
    }
}

static void draw_progress(Frame *frame, Rect row, double progress) {
    canvas_text_fit(frame->canvas, rect_cut_right(&row, 44),
                    (TextStyle){UI_SMALL, frame->theme->quiet, ALIGN_RIGHT},
                    text_format("%s%%", number_fixed(100 * progress, 0).s).s);
    ui_progress(frame->ui, row, progress, frame->theme->a);
}

static void lay_out_controls(Flow *flow, const Task *task) {
    Frame *frame = flow->frame;
    if (task->trims) {
        rect_cut_top(&flow->column, GAP);
        const Rect row = rect_cut_top(&flow->column, TRIM_BAR_HEIGHT);
        if (flow->draws) {
            trim_bar_draw(frame, row);
        }
    }
    for (int i = 0; i < task->button_count; i++) {
        const TaskButton *button = &task->buttons[i];
        const double width = ui_button_width(frame->ui, button->spec.label);
        const Rect rect = take(flow, target_size(frame->ui, width));
        if (flow->draws && ui_button(frame->ui, ui_id("task", i), rect, button->spec)) {
            task_press(frame, button);
        }
    }
    if (task->field != QUESTION_NONE) {
        rect_cut_left(&flow->row, UI_GAP);
        const Rect rect = take(flow, task->field == QUESTION_FPS ? RATE_WIDTH : COLUMNS_WIDTH);
        if (flow->draws) {
            answer_field_draw(frame, rect, task->field, 0);
        }
    }
}

static void lay_out(Flow *flow, const Task *task) {
    flow->column =
        (Rect){flow->column.x + UI_PAD, flow->column.y, flow->column.w - 2 * UI_PAD, 1e6};
    rect_cut_top(&flow->column, UI_GAP);
    lay_out_words(flow, task);
    if (task->preview) {
        const Rect grid = rect_cut_top(&flow->column, table_preview_grid_height(task->preview));
        if (flow->draws) {
            table_preview_grid_draw(flow->frame, grid, task->preview);
        }
    }
    const Rect bar = rect_cut_top(&flow->column, isnan(task->progress) ? 0 : PROGRESS_ROW);
    if (flow->draws && bar.h > 0) {
        draw_progress(flow->frame, bar, task->progress);
    }
    if (flow->frame->status->mode != MODE_PICTURE) {
        lay_out_controls(flow, task);
    }
    rect_cut_top(&flow->column, UI_GAP + 2);
}

double task_card_height(Frame *frame, const Task *task, double width) {
    Flow flow = {.frame = frame, .column.w = width};
    lay_out(&flow, task);
    return ceil(flow.column.y) + 1;
}

void task_card_draw(Frame *frame, Rect rect, const Task *task) {
    const UiId id = ui_id("task card", 0);
    canvas_box(frame->canvas, rect, UI_ROUND + 2, frame->theme->card);
    Flow flow = {.frame = frame, .draws = true, .column = ui_scroll_begin(frame->ui, id, rect)};
    lay_out(&flow, task);
    ui_scroll_end(frame->ui, id, rect, flow.column);
}
