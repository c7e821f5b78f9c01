#include "views/chrome/pen_layer.h"

#include "ui/target.h"
#include "views/chrome/drawing.h"

enum { GAP = 4 };

static const double stroke_width = 2.6; // layout units

typedef struct {
    Drawing drawing;
    uint64_t erasures;     // status.erasures when it was last emptied
    unsigned sample_count; // of the pointer, as far as the present stroke has followed it
} PenMemory;

static PenMemory *memory_of(Frame *frame) {
    PenMemory *memory = ui_memory(frame->ui, ui_id("pen", 0), sizeof *memory, NULL);
    if (memory->erasures != frame->status->erasures) {
        memory->erasures = frame->status->erasures;
        memory->drawing.stroke_count = 0;
        memory->drawing.point_count = 0;
    }
    return memory;
}

bool pen_layer_cover(Frame *frame) {
    const bool was_blocked = frame->ui->input_blocked;
    frame->ui->input_blocked = was_blocked || frame->status->pen;
    return was_blocked;
}

void pen_layer_uncover(Frame *frame, bool was_blocked) {
    frame->ui->input_blocked = was_blocked;
}

void pen_layer_draw_under(Frame *frame, ViewDraw *view, Rect rect) {
    const bool was_blocked = pen_layer_cover(frame);
    view(frame, rect);
    pen_layer_uncover(frame, was_blocked);
}

void pen_layer_draw_buttons(Frame *frame, Rect *row) {
    Ui *ui = frame->ui;
    Drawing *drawing = &memory_of(frame)->drawing;
    const bool empty = drawing->stroke_count == 0;
    const char *undo = "Undo line";
    const char *erase = action_row(ACTION_ERASE)->label;
    const char *done = "Done";
    const double width = ui_button_width(ui, undo) + ui_button_width(ui, erase) +
                         ui_button_width(ui, done) + 2 * GAP;
    Rect buttons = rect_around(rect_centre(rect_cut_right(row, width)), width,
                               target_size(ui, UI_CONTROL - 2));
    rect_cut_right(row, UI_GAP);
    canvas_box(frame->canvas, rect_inset(buttons, -2, -2), UI_ROUND + 2, frame->theme->background);

    const ButtonSpec spec = {.label = undo, .tip = "Rub out the last line", .disabled = empty};
    if (ui_button(ui, ui_id("pen", 1), rect_cut_left(&buttons, ui_button_width(ui, undo)), spec)) {
        drawing_remove_last_stroke(drawing);
        ui_animate(ui);
    }
    rect_cut_left(&buttons, GAP);
    frame_button(frame, rect_cut_left(&buttons, ui_button_width(ui, erase)), ACTION_ERASE,
                 (ButtonSpec){.disabled = empty});
    rect_cut_left(&buttons, GAP);
    if (ui_button(ui, ui_id("pen", 2), buttons,
                  (ButtonSpec){.label = done, .tip = "Put the pen down  (P or Esc)"})) {
        frame_act(frame, (Action){.kind = ACTION_PEN});
    }
}

// A square metre at the pivot, so that a stroke on the stage keeps its place beside the pendulum.
static UiArea stage_anchor(const Camera *camera) {
    return (UiArea){ui_id("stage", 0),
                    {camera->pivot.x, camera->pivot.y, camera->scale, camera->scale}};
}

static UiArea anchor_at(const Frame *frame, Rect view, Point at) {
    const Ui *ui = frame->ui;
    for (int i = ui->area_count - 1; i >= 0; i--) {
        if (rect_contains(ui->areas[i].rect, at)) {
            return ui->areas[i];
        }
    }
    if (frame->camera.scale > 0 && rect_contains(view, at)) {
        return stage_anchor(&frame->camera);
    }
    return (UiArea){.rect = ui->bounds};
}

static void follow_anchors(const Frame *frame, Drawing *drawing) {
    const Ui *ui = frame->ui;
    for (int i = 0; i < ui->area_count; i++) {
        drawing_follow(drawing, ui->bounds, ui->areas[i]);
    }
    if (frame->camera.scale > 0) {
        drawing_follow(drawing, ui->bounds, stage_anchor(&frame->camera));
    }
}

// Takes every place that the pointer has passed, so that slow frames make no corners.
static void follow_pointer(const Ui *ui, PenMemory *memory) {
    const Input *input = &ui->input;
    const double scale = ui->canvas->scale;
    const unsigned fresh = input->sample_count - memory->sample_count;
    for (unsigned age = fresh < INPUT_POINTER_SAMPLES ? fresh : INPUT_POINTER_SAMPLES; age-- > 0;) {
        const Point at = input->samples[(input->sample_count - age) % INPUT_POINTER_SAMPLES].at;
        drawing_extend_stroke(&memory->drawing, ui->bounds, (Point){at.x / scale, at.y / scale});
    }
}

void pen_layer_draw(Frame *frame, Rect view, Rect reach) {
    if (frame->status->mode == MODE_PICTURE) {
        return;
    }
    Ui *ui = frame->ui;
    PenMemory *memory = memory_of(frame);
    follow_anchors(frame, &memory->drawing);
    // While presenting, the title bar has room for them.
    if (frame->status->pen && frame->status->mode == MODE_CONTROLS) {
        Rect row = {view.x, view.y, view.w - UI_GAP, TARGET_LEAST};
        pen_layer_draw_buttons(frame, &row);
    }
    if (frame->status->pen) {
        const Cursor cursor = ui->cursor;
        const Interaction interaction = ui_interact(ui, ui_id("pen", 0), reach);
        if (interaction.pressed) {
            drawing_begin_stroke(&memory->drawing, ui->bounds, anchor_at(frame, view, ui->pointer),
                                 ui->pointer);
        } else if (interaction.held) {
            follow_pointer(ui, memory);
        }
        memory->sample_count = ui->input.sample_count;
        if (interaction.held || (interaction.hovered && cursor == CURSOR_ARROW)) {
            ui->cursor = CURSOR_CROSS;
        }
    }
    drawing_draw(&memory->drawing, frame->canvas, ui->bounds,
                 (Pen){stroke_width, frame->theme->pink});
}
