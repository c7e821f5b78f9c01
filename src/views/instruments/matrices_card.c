#include "views/instruments/matrices_card.h"

#include "base/number.h"
#include "scene/hide.h"
#include "views/instruments/mode_cards.h"

// Heights in layout units.
enum { LINE = 19, WITHOUT_REMARK = 95, LEAST_REMARK = 23 };

static const double mass_share = 0.52; // of the width, where the two stand side by side

// Takes its room off the left end of `row`.
static void draw_bracket(Frame *frame, Rect *row, bool opening) {
    const Rect rect = rect_cut_left(row, 5);
    const double back = opening ? rect.x : rect.x + rect.w;
    const double tips = opening ? back + rect.w : back - rect.w;
    const Pen pen = {1.2, frame->theme->quiet};
    canvas_to(frame->canvas, (Point){tips, rect.y}, pen);
    canvas_to(frame->canvas, (Point){back, rect.y}, pen);
    canvas_to(frame->canvas, (Point){back, rect.y + rect.h}, pen);
    canvas_to(frame->canvas, (Point){tips, rect.y + rect.h}, pen);
    canvas_lift(frame->canvas);
}

typedef struct {
    const char *name, *unit;
    int order;
    const double (*cells)[MAX_COORDINATES];
    bool hidden;
} Matrix;

static Text cell_text(const Matrix *matrix, int row, int column) {
    return matrix->hidden ? text_format("?") : number_short(matrix->cells[row][column], 4);
}

static double column_width(Canvas *canvas, TextStyle style, const Matrix *matrix, int column) {
    double widest = 0;
    for (int i = 0; i < matrix->order; i++) {
        widest = fmax(widest, canvas_text_width(canvas, style, cell_text(matrix, i, column).s));
    }
    return widest + style.size - 2;
}

static double matrix_width(Canvas *canvas, TextStyle style, const Matrix *matrix) {
    enum { BRACKETS_AND_GAPS = 21 };
    double width = BRACKETS_AND_GAPS + canvas_text_width(canvas, style, matrix->name) +
                   canvas_text_width(canvas, style, matrix->unit);
    for (int j = 0; j < matrix->order; j++) {
        width += column_width(canvas, style, matrix, j);
    }
    return width;
}

static void draw_matrix(Frame *frame, Rect rect, const Matrix *matrix) {
    TextStyle style = {UI_TEXT, frame->theme->text};
    if (rect.w < 230 || matrix_width(frame->canvas, style, matrix) > rect.w) {
        style.size = UI_SMALL;
    }
    const TextStyle centred = {style.size, style.color, ALIGN_CENTRE};
    Rect row = rect_inset(rect, 0, (rect.h - LINE * matrix->order - 4) / 2);
    rect_cut_left(&row, 6 + canvas_text_fit(frame->canvas, row, style, matrix->name));
    draw_bracket(frame, &row, true);
    for (int j = 0; j < matrix->order; j++) {
        const double width = column_width(frame->canvas, style, matrix, j);
        Rect column = rect_inset(rect_cut_left(&row, width), 0, 2);
        for (int i = 0; i < matrix->order; i++) {
            canvas_text_fit(frame->canvas, rect_cut_top(&column, LINE), centred,
                            cell_text(matrix, i, j).s);
        }
    }
    draw_bracket(frame, &row, false);
    rect_cut_left(&row, 5);
    canvas_text_fit(frame->canvas, row, (TextStyle){style.size, frame->theme->quiet}, matrix->unit);
}

static bool has_length(const Frame *frame) {
    return pendulum_has_length(&frame->experiment->run.pendulums[ROLE_A]);
}

// With its verb; NULL for nothing.
static const char *left_out_of_modes(const Pendulum *pendulum) {
    const bool driven = drive_acts(&pendulum->drive);
    if (modes_leave_out_forces(pendulum)) {
        return driven ? "Drive, friction and gyro are" : "Friction and gyro are";
    }
    return driven ? "The drive is" : NULL;
}

Text matrices_card_remark(const Frame *frame, const Modes *modes) {
    if (mode_cards_swing_is_wide(frame) && !frame->status->clean) {
        return text_format("This swing is too wide to be a sum of modes. Start one.");
    }
    Text text = text_format("%s", matrices_card_suits(modes) ? "M α = −K θ." : "");
    if (has_length(frame)) {
        text = text_format("For θ₁ and r.");
    }
    const bool predicts =
        frame_shows_readouts(frame) && !hide_covers(frame->scene, QUANTITY_PREDICTION);
    // Only close frequencies are seen to beat, and a swing and a bounce never do.
    if (predicts && has_length(frame)) {
        text_append(text.s, sizeof text.s, "  %s bounces to a swing; near 2, they trade energy.",
                    number_short(modes->mode[1].omega / modes->mode[0].omega, 3).s);
    } else if (predicts && modes->count > 1 && modes->beat_period > 2 * modes->mode[0].period) {
        text_append(text.s, sizeof text.s, "%sThe modes beat every %s s.", text.s[0] ? "  " : "",
                    number_short(modes->beat_period, 4).s);
    }
    const char *left_out = left_out_of_modes(&frame->experiment->run.pendulums[ROLE_A]);
    if (left_out) {
        text_append(text.s, sizeof text.s, "%s%s left out.", text.s[0] ? "  " : "", left_out);
    }
    return text;
}

static TextStyle remark_style(const Frame *frame) {
    return (TextStyle){UI_SMALL + 1, frame->theme->quiet};
}

// On a card of this width.
static double remark_height(Frame *frame, double width, const Modes *modes) {
    return 2 + canvas_text_height(frame->canvas, width - 2 * UI_PAD, remark_style(frame),
                                  matrices_card_remark(frame, modes).s);
}

static Matrix mass_of(const Frame *frame, const Modes *modes) {
    return (Matrix){"M =", has_length(frame) ? "kg·m², kg" : "kg·m²", modes->count, modes->mass,
                    .hidden =
                        hide_covers_key(frame->scene, has_length(frame) ? KEY_STIFFNESS : KEY_I1)};
}

static Matrix stiffness_of(const Frame *frame, const Modes *modes) {
    return (Matrix){"K =", has_length(frame) ? "N·m, N/m" : "N·m", modes->count, modes->stiffness,
                    .hidden = hide_covers(frame->scene, QUANTITY_FORCE)};
}

// On a card of this width.
static bool fit_side_by_side(Frame *frame, double width, const Modes *modes) {
    const TextStyle style = {UI_SMALL};
    const Matrix mass = mass_of(frame, modes);
    const Matrix stiffness = stiffness_of(frame, modes);
    const double room = width - 2 * UI_PAD;
    return matrix_width(frame->canvas, style, &mass) + 4 <= mass_share * room &&
           matrix_width(frame->canvas, style, &stiffness) <= (1 - mass_share) * room;
}

bool matrices_card_suits(const Modes *modes) {
    return modes->count <= 3;
}

double matrices_card_height(Frame *frame, double width, const Modes *modes) {
    const double second_row =
        fit_side_by_side(frame, width, modes) ? 0 : LINE * modes->count + UI_GAP;
    const double further_rows = LINE * fmax(0, modes->count - 2);
    return WITHOUT_REMARK + further_rows + second_row +
           fmax(LEAST_REMARK, remark_height(frame, width, modes));
}

void matrices_card_draw(Frame *frame, Rect rect, const Modes *modes) {
    Card card = ui_card(frame->ui, rect, "Mass and stiffness");
    if (modes->count == 2) {
        mode_cards_offer_mix(frame, &card.header, modes);
    }
    canvas_text_paragraph(frame->canvas,
                          rect_cut_bottom(&card.body, remark_height(frame, rect.w, modes)),
                          remark_style(frame), matrices_card_remark(frame, modes).s);
    const bool stacked = !fit_side_by_side(frame, rect.w, modes) ||
                         rect.h > matrices_card_height(frame, rect.w, modes) + LINE;
    const Rect first = stacked ? rect_cut_top(&card.body, card.body.h / 2)
                               : rect_cut_left(&card.body, mass_share * card.body.w);
    const Matrix mass = mass_of(frame, modes);
    const Matrix stiffness = stiffness_of(frame, modes);
    draw_matrix(frame, first, &mass);
    draw_matrix(frame, card.body, &stiffness);
}
