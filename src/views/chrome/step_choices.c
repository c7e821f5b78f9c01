#include "views/chrome/step_choices.h"

#include "ui/target.h"

// In layout units.
enum { GAP = 6, ROW = 26, LETTER_WIDTH = 25, TICK_WIDTH = 20, TEXT_MARGIN = 4 };

typedef struct {
    Rect boxes[STEP_MAX_CHOICES]; // from the corner of the first
    double height;
} Layout;

typedef struct {
    uint64_t opened; // as in Status, when it was made
    int number;      // of the choice, from 1; 0 for none
} Pick;

static Layout lay_out(Frame *frame, const Step *step, double width, double size) {
    const TextStyle style = {size};
    const double beside_text = LETTER_WIDTH + TICK_WIDTH;
    const double least_height = target_size(frame->ui, ROW + GAP) - GAP;
    Layout layout = {0};
    Point at = {0, 0};
    for (int i = 0; i < step->choice_count; i++) {
        const char *text = step->choices[i].s;
        const double w =
            fmin(width, ceil(canvas_text_width(frame->canvas, style, text)) + 1 + beside_text);
        const double h = canvas_text_height(frame->canvas, w - beside_text, style, text);
        if (at.x > 0 && at.x + w > width) {
            at = (Point){0, layout.height + GAP};
        }
        layout.boxes[i] = (Rect){at.x, at.y, w, fmax(least_height, h + 2 * TEXT_MARGIN)};
        layout.height = fmax(layout.height, at.y + layout.boxes[i].h);
        at.x += w + GAP;
    }
    return layout;
}

double step_choices_height(Frame *frame, const Step *step, double width, double size) {
    return lay_out(frame, step, width, size).height;
}

static void draw_tick(Canvas *canvas, Point centre, Color color) {
    const Pen pen = {2, color};
    canvas_to(canvas, point_moved(centre, -5, 0), pen);
    canvas_to(canvas, point_moved(centre, -2, 3.5), pen);
    canvas_to(canvas, point_moved(centre, 4, -4), pen);
    canvas_lift(canvas);
}

static void draw_box(Frame *frame, Rect box, bool hovered, bool right) {
    const Theme *theme = frame->theme;
    const Color fill =
        color_mix(theme->background, theme->good, right && !theme->patterned ? 0.14 : 0);
    canvas_box(frame->canvas, box, UI_ROUND, color_mix(fill, theme->text, hovered ? 0.07 : 0));
    if (right) {
        canvas_outline(frame->canvas, box, UI_ROUND, (Pen){1.5, theme->good});
        draw_tick(frame->canvas, rect_centre(rect_cut_right(&box, TICK_WIDTH)), theme->good);
    } else if (theme->patterned) {
        canvas_outline(frame->canvas, box, UI_ROUND, (Pen){1, theme->line});
    }
}

static void draw_letter(Frame *frame, Point centre, double size, int choice, bool picked) {
    const Theme *theme = frame->theme;
    if (picked) {
        canvas_disc(frame->canvas, centre, 0.75 * size, theme->a);
    }
    const TextStyle style = {size, picked ? theme->background : theme->quiet, ALIGN_CENTRE,
                             WEIGHT_BOLD};
    canvas_text_draw(frame->canvas, centre, style, step_choice_letter(choice).s);
}

static void draw_words(Frame *frame, Rect box, double size, const char *text) {
    const TextStyle style = {size, frame->theme->text};
    rect_cut_left(&box, LETTER_WIDTH);
    rect_cut_right(&box, TICK_WIDTH);
    box.y += (box.h - canvas_text_height(frame->canvas, box.w, style, text)) / 2;
    canvas_text_paragraph(frame->canvas, box, style, text);
}

double step_choices_draw(Frame *frame, const Step *step, Rect rect, double size, bool answered) {
    Ui *ui = frame->ui;
    Pick *pick = ui_memory(ui, ui_id("picked choice", 0), sizeof *pick, NULL);
    if (pick->opened != frame->status->opened) {
        *pick = (Pick){frame->status->opened};
    }
    const Layout layout = lay_out(frame, step, rect.w, size);
    const int right = answered ? step_right_choice(step) : -1;
    for (int i = 0; i < step->choice_count; i++) {
        const UiId id = ui_id("choice", i);
        Rect box = layout.boxes[i];
        box.x += rect.x;
        box.y += rect.y;
        const Interaction interaction = ui_interact(ui, id, target_around(ui, box));
        draw_box(frame, box, interaction.hovered, i == right);
        const bool entered = ui_focusable(ui, id, box) && ui_key(ui, SDLK_RETURN);
        if (interaction.clicked || entered) {
            pick->number = pick->number == i + 1 ? 0 : i + 1;
            ui_animate(ui);
        }
        if (frame->status->mode == MODE_CONTROLS) {
            ui_tip(ui, id, box, "Mark this as the prediction");
        }
        draw_letter(frame, point_moved(rect_left(box), LETTER_WIDTH / 2.0, 0), size, i,
                    pick->number == i + 1);
        draw_words(frame, box, size, step->choices[i].s);
    }
    return layout.height;
}
