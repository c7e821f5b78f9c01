// The normal modes: the matrices, each mode swinging, and its share of the live motion.
#include "views/plots/mechanics_views.h"

#include "base/number.h"
#include "physics/modes.h"
#include "physics/simple.h"
#include "views/plots/plots.h"
#include "views/stage/stage.h"

enum { LINE = 19, MATRICES = 118, LEAST_MODES = 200, LEAST_PLOTS = 165 };

static const Pendulum *pendulum_of(const Frame *frame) {
    return &frame->experiment->run.pendulums[ROLE_A];
}

static int mode_count(const Frame *frame) {
    return frame->scene->system == SYSTEM_SIMPLE ? 1 : MODE_COUNT;
}

static Modes modes_shown(const Frame *frame) {
    const Model *model = &pendulum_of(frame)->model;
    if (mode_count(frame) == MODE_COUNT) {
        return modes_of(model);
    }
    const double period = simple_small_period(model);
    return (Modes){{{2 * PI / period, period}}};
}

// A swing of 10°, or less where that would fold the elbow too far to be small: a light elbow under
// a heavy bob soon feels that bob's inertia, and a clapper must not strike.
static State small_start(const Frame *frame, double share) {
    const Pendulum *p = pendulum_of(frame);
    const Model *model = &p->model;
    if (mode_count(frame) == 1) {
        return (State){radians(10)};
    }
    const State start = modes_start(model, share, radians(10));
    const double most = fmin(0.45 * sqrt(model->det) / model->c,
                             p->system == SYSTEM_BELL ? 0.4 * p->bell.limit : PI);
    return modes_start(model, share,
                       radians(10) * fmin(1, most / fabs(start.theta2 - start.theta1)));
}

static void draw_start(Frame *frame, Rect *header, const char *label, const char *tip,
                       double share) {
    if (frame->status->mode == MODE_PICTURE) {
        return;
    }
    const Rect box = rect_inset(rect_cut_right(header, ui_button_width(frame->ui, label)), 0, 2);
    if (ui_button(frame->ui, ui_id("start mode", (int)(2 * share)), box,
                  (ButtonSpec){label, .tip = tip, .look = LOOK_ACCENT})) {
        const State start = small_start(frame, share);
        Action action = {ACTION_RELEASE, .scene = frame->experiment->scene};
        action.scene.theta1 = number_rounded(degrees(start.theta1), 4);
        action.scene.theta2 = number_rounded(degrees(start.theta2), 4);
        action.scene.omega1 = action.scene.omega2 = 0;
        frame_act(frame, action);
        if (!frame->status->playing) {
            frame_act(frame, (Action){ACTION_PLAY});
        }
    }
}

static void draw_bracket(Frame *frame, Rect *row, int side) {
    const Rect rect = rect_cut_left(row, 5);
    const double back = side < 0 ? rect.x : rect.x + rect.w;
    for (int i = 0; i < 4; i++) {
        canvas_to(frame->canvas,
                  (Point){i % 3 ? back : back - side * rect.w, i < 2 ? rect.y : rect.y + rect.h},
                  (Pen){1.2, frame->theme->quiet});
    }
    canvas_lift(frame->canvas);
}

static void draw_matrix(Frame *frame, Rect rect, const char *name, const double cells[2][2],
                        const char *unit) {
    const int order = mode_count(frame);
    const TextStyle style = {rect.w < 230 ? UI_SMALL : UI_TEXT, frame->theme->text};
    const TextStyle quiet = {style.size, frame->theme->quiet};
    Rect row = rect_inset(rect, 0, (rect.h - LINE * order - 4) / 2);
    rect_cut_left(&row, 6 + canvas_text_fit(frame->canvas, row, style, name));
    draw_bracket(frame, &row, -1);
    for (int j = 0; j < order; j++) {
        const Text texts[] = {number_short(cells[0][j], 4), number_short(cells[1][j], 4)};
        const double width = fmax(canvas_text_width(frame->canvas, style, texts[0].s),
                                  canvas_text_width(frame->canvas, style, texts[1].s));
        Rect column = rect_inset(rect_cut_left(&row, width + style.size - 2), 0, 2);
        for (int i = 0; i < order; i++) {
            canvas_text_fit(frame->canvas, rect_cut_top(&column, LINE),
                            (TextStyle){style.size, style.color, ALIGN_CENTRE}, texts[i].s);
        }
    }
    draw_bracket(frame, &row, 1);
    rect_cut_left(&row, 5);
    canvas_text_fit(frame->canvas, row, quiet, unit);
}

static bool is_too_wide(const Frame *frame) {
    const double *reach = frame->experiment->reach;
    return fmax(reach[PHASE_THETA1], reach[PHASE_THETA2]) > radians(30);
}

static Text remark(const Frame *frame, const Modes *modes) {
    if (is_too_wide(frame)) {
        return text_format("This swing is too wide to be a sum of modes. Start one.");
    }
    Text text = text_format("M α = −K θ.");
    // Only close frequencies are seen to beat.
    if (mode_count(frame) == MODE_COUNT && modes->beat_period > 2 * modes->mode[0].period) {
        text_append(text.s, sizeof text.s, "  The modes beat every %s s.",
                    number_short(modes->beat_period, 4).s);
    }
    if (model_has_coupling(&pendulum_of(frame)->model)) {
        text_append(text.s, sizeof text.s, "  Friction and gyro are left out.");
    }
    return text;
}

static void draw_matrices(Frame *frame, Rect rect, const Modes *modes) {
    const Model *m = &pendulum_of(frame)->model;
    Card card = ui_card(frame->ui, rect, "Mass and stiffness");
    if (mode_count(frame) == MODE_COUNT) {
        draw_start(frame, &card.header, "Start an equal mix",
                   "A small swing with half its energy in each mode", 0.5);
    }
    canvas_text_fit(frame->canvas, rect_cut_bottom(&card.body, LINE + 4),
                    (TextStyle){UI_SMALL + 1, frame->theme->quiet}, remark(frame, modes).s);
    const Rect left = rect_cut_left(&card.body, card.body.w * 0.52);
    draw_matrix(frame, left, "M =", (const double[2][2]){{m->a, m->c}, {m->c, m->b}}, "kg·m²");
    draw_matrix(frame, card.body, "K =", (const double[2][2]){{m->d, 0}, {0, m->e}}, "N·m");
}

// The shape in step with the run's clock, between its two ends.
static void draw_shape(Frame *frame, Rect rect, Mode mode, Color color) {
    const Bodies *b = &pendulum_of(frame)->bodies;
    const double scale = (rect.h - 16) / (b->l1 + b->l2);
    const double sway = fmax(b->l1, fabs(b->l1 + mode.ratio * b->l2)) * scale;
    const double amplitude = fmin(radians(24) / fmax(1, fabs(mode.ratio)), (rect.w / 2 - 8) / sway);
    const double swings[] = {-1, 1, cos(mode.omega * frame->experiment->shown.moment.t)};
    const Point pivot = {rect_centre(rect).x, rect.y + 6};
    for (int i = 0; i < COUNT_OF(swings); i++) {
        const bool live = i == 2;
        const double angles[] = {amplitude * swings[i], amplitude * swings[i] * mode.ratio};
        const Point elbow =
            point_moved(pivot, scale * b->l1 * sin(angles[0]), scale * b->l1 * cos(angles[0]));
        const Point end =
            point_moved(elbow, scale * b->l2 * sin(angles[1]), scale * b->l2 * cos(angles[1]));
        const Pen pen = {live ? 2.2 : 1.4, live ? frame->theme->text : frame->theme->line};
        canvas_line(frame->canvas, pivot, elbow, pen);
        canvas_line(frame->canvas, elbow, end, pen);
        canvas_disc(frame->canvas, elbow, live ? 6.5 : 4, live ? color : pen.color);
        canvas_disc(frame->canvas, end, live ? 6.5 : 4, live ? color : pen.color);
    }
    canvas_disc(frame->canvas, pivot, 3, frame->theme->text);
}

static void draw_facts(Frame *frame, Rect rect, Mode mode) {
    const char *const labels[] = {"Frequency ω", "Period", "Ratio θ₂/θ₁"};
    const Text values[] = {text_format("%s rad/s", number_short(mode.omega, 4).s),
                           text_format("%s s", number_short(mode.period, 4).s),
                           number_short(mode.ratio, 4)};
    const int count = mode_count(frame) + 1;
    const double height = fmin(46, rect.h / count);
    rect = rect_inset(rect, 0, (rect.h - height * count) / 2);
    for (int i = 0; i < count; i++) {
        const Point middle = rect_left(rect_cut_top(&rect, height));
        canvas_text_draw(frame->canvas, point_moved(middle, 0, -8),
                         (TextStyle){UI_SMALL, frame->theme->quiet}, labels[i]);
        canvas_text_draw(frame->canvas, point_moved(middle, 0, 8),
                         (TextStyle){UI_TEXT + 1, frame->theme->text}, values[i].s);
    }
}

static void draw_share(Frame *frame, Rect rect, const Modes *modes, int index, Color color) {
    const Model *model = &pendulum_of(frame)->model;
    const State state = frame->experiment->shown.moment.motions[ROLE_A].state;
    const double own = modes_energy(model, modes->mode[index], state);
    const double sum = own + modes_energy(model, modes->mode[1 - index], state);
    const bool wide = is_too_wide(frame);
    const bool moving = sum > 1e-24 * model->d && !wide;
    const Rect label = rect_cut_top(&rect, LINE);
    canvas_text_fit(frame->canvas, label, (TextStyle){UI_SMALL, frame->theme->quiet},
                    "Share of the motion");
    canvas_text_fit(frame->canvas, label,
                    (TextStyle){UI_TEXT, frame->theme->text, ALIGN_RIGHT, WEIGHT_BOLD},
                    moving ? text_format("%.0f%%", 100 * own / sum).s
                    : wide ? "–"
                           : "at rest");
    ui_progress(frame->ui, rect_inset(rect, 0, (rect.h - 6) / 2), moving ? own / sum : 0, color);
}

static void draw_mode(Frame *frame, Rect rect, const Modes *modes, int index) {
    const bool alone = mode_count(frame) == 1;
    Card card = ui_card(frame->ui, rect,
                        alone   ? "Small swing"
                        : index ? "Mode 2, fast"
                                : "Mode 1, slow");
    draw_start(frame, &card.header, "Start", "A small swing in this mode alone", index);
    if (!alone) {
        draw_share(frame, rect_cut_bottom(&card.body, LINE + 16), modes, index, frame->theme->a);
    }
    draw_facts(frame, rect_cut_right(&card.body, fmax(92, 0.42 * card.body.w)), modes->mode[index]);
    draw_shape(frame, rect_inset(card.body, 0, 2), modes->mode[index], frame->theme->a);
}

void modes_view_draw(Frame *frame, Rect rect) {
    Rect cards = rect_cut_right(&rect, clamp(0.62 * rect.w, 430, 680));
    rect_cut_right(&rect, UI_GAP);
    stage_draw(frame, rect);

    const Modes modes = modes_shown(frame);
    draw_matrices(frame, rect_cut_top(&cards, MATRICES), &modes);
    rect_cut_top(&cards, UI_GAP);
    if (frame->scene->plots.count > 0 && cards.h >= LEAST_MODES + UI_GAP + LEAST_PLOTS) {
        plots_draw(frame, rect_cut_bottom(&cards, clamp(0.42 * cards.h, LEAST_PLOTS, 280)));
        rect_cut_bottom(&cards, UI_GAP);
    }
    const double width = (cards.w + UI_GAP) / mode_count(frame) - UI_GAP;
    for (int index = 0; index < mode_count(frame); index++) {
        draw_mode(frame, rect_cut_left(&cards, width), &modes, index);
        rect_cut_left(&cards, UI_GAP);
    }
}
