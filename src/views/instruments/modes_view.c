// The normal modes: the matrices, each mode swinging, and its share of the live motion.
#include "views/instruments/instrument_views.h"

#include "base/number.h"
#include "physics/modes.h"
#include "scene/scene_build.h"
#include "ui/shrunk_text.h"
#include "views/common/panes.h"
#include "views/plots/plots.h"
#include "views/stage/stage.h"

// Heights in layout units.
enum { LINE = 19, MATRICES = 118, LEAST_MODES = 200, LEAST_PLOTS = 165 };

static const Pendulum *pendulum_of(const Frame *frame) {
    return &frame->experiment->run.pendulums[ROLE_A];
}

// Starts a small swing with these `shares` of its energy in the modes.
static void release(Frame *frame, const Modes *modes, const double *shares) {
    const State start = modes_small_start(modes, shares);
    Action action = {.kind = ACTION_RELEASE, .scene = frame->experiment->scene};
    scene_build_set_start(&action.scene, &start);
    for (int i = 0; i < scene_build_body_count(&action.scene); i++) {
        action.scene.theta[i] = number_rounded(action.scene.theta[i], 4);
    }
    frame_act(frame, action);
    if (!frame->status->playing) {
        frame_act(frame, (Action){.kind = ACTION_PLAY});
    }
}

// True when pressed; absent from pictures.
static bool draw_start_button(Frame *frame, Rect *header, UiId id, const char *label,
                              const char *tip) {
    if (frame->status->mode == MODE_PICTURE) {
        return false;
    }
    const Rect box = rect_inset(rect_cut_right(header, ui_button_width(frame->ui, label)), 0, 2);
    return ui_button(frame->ui, id, box,
                     (ButtonSpec){.label = label, .tip = tip, .look = LOOK_ACCENT});
}

static void offer_mix(Frame *frame, Rect *header, const Modes *modes) {
    const char *tip = modes->count == 2 ? "A small swing with half its energy in each mode"
                                        : "A small swing with the same energy in each mode";
    if (draw_start_button(frame, header, ui_id("start mix", 0), "Start an equal mix", tip)) {
        double shares[MAX_COORDINATES] = {0};
        for (int i = 0; i < modes->count; i++) {
            shares[i] = 1.0 / modes->count;
        }
        release(frame, modes, shares);
    }
}

static void offer_mode(Frame *frame, Rect *header, const Modes *modes, int index) {
    if (draw_start_button(frame, header, ui_id("start mode", index), "Start",
                          "A small swing in this mode alone")) {
        double shares[MAX_COORDINATES] = {0};
        shares[index] = 1;
        release(frame, modes, shares);
    }
}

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

static double column_width(Canvas *canvas, TextStyle style, int order,
                           const double cells[][MAX_COORDINATES], int column) {
    double widest = 0;
    for (int i = 0; i < order; i++) {
        widest =
            fmax(widest, canvas_text_width(canvas, style, number_short(cells[i][column], 4).s));
    }
    return widest + style.size - 2;
}

static void draw_matrix(Frame *frame, Rect rect, const char *name, int order,
                        const double cells[][MAX_COORDINATES], const char *unit) {
    enum { BRACKETS_AND_GAPS = 21 };
    TextStyle style = {rect.w < 230 ? UI_SMALL : UI_TEXT, frame->theme->text};
    for (; style.size > SHRUNK_TEXT_LEAST; style.size--) {
        double width = BRACKETS_AND_GAPS + canvas_text_width(frame->canvas, style, name) +
                       canvas_text_width(frame->canvas, style, unit);
        for (int j = 0; j < order; j++) {
            width += column_width(frame->canvas, style, order, cells, j);
        }
        if (width <= rect.w) {
            break;
        }
    }
    const TextStyle centred = {style.size, style.color, ALIGN_CENTRE};
    Rect row = rect_inset(rect, 0, (rect.h - LINE * order - 4) / 2);
    rect_cut_left(&row, 6 + canvas_text_fit(frame->canvas, row, style, name));
    draw_bracket(frame, &row, true);
    for (int j = 0; j < order; j++) {
        const double width = column_width(frame->canvas, style, order, cells, j);
        Rect column = rect_inset(rect_cut_left(&row, width), 0, 2);
        for (int i = 0; i < order; i++) {
            canvas_text_fit(frame->canvas, rect_cut_top(&column, LINE), centred,
                            number_short(cells[i][j], 4).s);
        }
    }
    draw_bracket(frame, &row, false);
    rect_cut_left(&row, 5);
    canvas_text_fit(frame->canvas, row, (TextStyle){style.size, frame->theme->quiet}, unit);
}

static bool is_too_wide(const Frame *frame) {
    return experiment_largest_angle(frame->experiment) > radians(30);
}

static Text remark(const Frame *frame, const Modes *modes) {
    if (is_too_wide(frame)) {
        return text_format("This swing is too wide to be a sum of modes. Start one.");
    }
    Text text = text_format("M α = −K θ.");
    // Only close frequencies are seen to beat.
    if (modes->count > 1 && modes->beat_period > 2 * modes->mode[0].period) {
        text_append(text.s, sizeof text.s, "  The modes beat every %s s.",
                    number_short(modes->beat_period, 4).s);
    }
    if (modes_leave_out_forces(pendulum_of(frame))) {
        text_append(text.s, sizeof text.s, "  Friction and gyro are left out.");
    }
    return text;
}

static void draw_matrices(Frame *frame, Rect rect, const Modes *modes) {
    Card card = ui_card(frame->ui, rect, "Mass and stiffness");
    if (modes->count > 1) {
        offer_mix(frame, &card.header, modes);
    }
    const TextStyle style = {UI_SMALL + 1, frame->theme->quiet};
    const Text text = remark(frame, modes);
    Rect first;
    if (rect.h > MATRICES + 2 * LINE) {
        // A card with a tab to itself is tall and narrow.
        const double height = canvas_text_height(frame->canvas, card.body.w, style, text.s);
        canvas_text_paragraph(frame->canvas, rect_cut_bottom(&card.body, height + 2), style,
                              text.s);
        first = rect_cut_top(&card.body, card.body.h / 2);
    } else {
        shrunk_text_fit(frame->canvas, rect_cut_bottom(&card.body, LINE + 4), style, text.s);
        first = rect_cut_left(&card.body, card.body.w * 0.52);
    }
    draw_matrix(frame, first, "M =", modes->count, modes->mass, "kg·m²");
    draw_matrix(frame, card.body, "K =", modes->count, modes->stiffness, "N·m");
}

// A line drawing of the bodies in the shape of one mode.
typedef struct {
    const Bodies *bodies;
    const Mode *mode;
    Point pivot;
    double scale; // layout units to a metre
} ShapeDrawing;

// The first angle (rad) at which no body swings past 24°, or more than `room` to one side.
static double amplitude_that_fits(const ShapeDrawing *drawing, double room) {
    double largest_ratio = 0;
    double offset = 0; // m to the side, for each radian of the first angle
    double largest_offset = 0;
    for (int i = 0; i < drawing->bodies->count; i++) {
        offset += drawing->mode->shape[i] * drawing->bodies->body[i].length;
        largest_offset = fmax(largest_offset, fabs(offset));
        largest_ratio = fmax(largest_ratio, fabs(drawing->mode->shape[i]));
    }
    return fmin(radians(24) / largest_ratio, room / (largest_offset * drawing->scale));
}

static void draw_bodies(Canvas *canvas, const ShapeDrawing *drawing, double first_angle, Pen rod,
                        double bob_radius, Color bob_color) {
    // A lone body gets a second of no length, whose bob gives its own a firmer rim.
    const int count = drawing->bodies->count > 1 ? drawing->bodies->count : 2;
    Point joints[MAX_BODIES + 1] = {drawing->pivot};
    for (int i = 0; i < count; i++) {
        const double angle = first_angle * drawing->mode->shape[i];
        const double length = drawing->scale * drawing->bodies->body[i].length;
        joints[i + 1] = point_moved(joints[i], length * sin(angle), length * cos(angle));
        canvas_line(canvas, joints[i], joints[i + 1], rod);
    }
    for (int i = 0; i < count; i++) {
        canvas_disc(canvas, joints[i + 1], bob_radius, bob_color);
    }
}

// The shape swings in step with the run's clock, between faint copies at its two ends.
static void draw_shape(Frame *frame, Rect rect, const Mode *mode) {
    const Theme *theme = frame->theme;
    const Bodies *bodies = &pendulum_of(frame)->bodies;
    const ShapeDrawing drawing = {.bodies = bodies,
                                  .mode = mode,
                                  .pivot = {rect_centre(rect).x, rect.y + 6},
                                  .scale = (rect.h - 16) / bodies_total_length(bodies)};
    const double amplitude = amplitude_that_fits(&drawing, rect.w / 2 - 8);
    const double now = amplitude * cos(mode->omega * frame->experiment->shown.moment.t);
    draw_bodies(frame->canvas, &drawing, -amplitude, (Pen){1.4, theme->line}, 4, theme->line);
    draw_bodies(frame->canvas, &drawing, amplitude, (Pen){1.4, theme->line}, 4, theme->line);
    draw_bodies(frame->canvas, &drawing, now, (Pen){2.2, theme->text}, 6.5, theme->a);
    canvas_disc(frame->canvas, drawing.pivot, 3, theme->text);
}

static void draw_fact(Frame *frame, Rect row, const char *label, Text value) {
    const Point middle = rect_left(row);
    canvas_text_draw(frame->canvas, point_moved(middle, 0, -8),
                     (TextStyle){UI_SMALL, frame->theme->quiet}, label);
    canvas_text_draw(frame->canvas, point_moved(middle, 0, 8),
                     (TextStyle){UI_TEXT + 1, frame->theme->text}, value.s);
}

// The frequency, the period, and each further coordinate over the first.
static void draw_facts(Frame *frame, Rect rect, const Mode *mode) {
    const Coordinates coordinates = pendulum_of(frame)->coordinates;
    const int rows = coordinates.count + 1;
    const double height = fmin(46, rect.h / rows);
    rect = rect_inset(rect, 0, (rect.h - height * rows) / 2);
    draw_fact(frame, rect_cut_top(&rect, height), "Frequency ω",
              text_format("%s rad/s", number_short(mode->omega, 4).s));
    draw_fact(frame, rect_cut_top(&rect, height), "Period",
              text_format("%s s", number_short(mode->period, 4).s));
    for (int i = 1; i < coordinates.count; i++) {
        const Text label =
            text_format("Ratio %s/%s", coordinates.list[i].symbols[VARIABLE_POSITION],
                        coordinates.list[0].symbols[VARIABLE_POSITION]);
        draw_fact(frame, rect_cut_top(&rect, height), label.s, number_short(mode->shape[i], 4));
    }
}

static void draw_share(Frame *frame, Rect rect, const Modes *modes, int index) {
    const State *state = &frame->experiment->shown.moment.motions[ROLE_A].state;
    double shares[MAX_COORDINATES] = {0};
    Text value = text_format("at rest");
    if (is_too_wide(frame)) {
        value = text_format("–");
    } else if (modes_shares(modes, pendulum_of(frame)->coordinates, state, shares)) {
        value = text_format("%.0f%%", 100 * shares[index]);
    }
    const Rect label = rect_cut_top(&rect, LINE);
    canvas_text_fit(frame->canvas, label, (TextStyle){UI_SMALL, frame->theme->quiet},
                    rect.w < 155 ? "Share" : "Share of the motion");
    canvas_text_fit(frame->canvas, label,
                    (TextStyle){UI_TEXT, frame->theme->text, ALIGN_RIGHT, WEIGHT_BOLD}, value.s);
    ui_progress(frame->ui, rect_inset(rect, 0, (rect.h - 6) / 2), shares[index], frame->theme->a);
}

static Text title_of(const Modes *modes, int index, bool brief) {
    if (modes->count == 1) {
        return text_format("Small swing");
    }
    if (brief) {
        return text_format("Mode %d", index + 1);
    }
    if (index == 0) {
        return text_format("Mode 1, slow");
    }
    return text_format("Mode %d%s", index + 1, index == modes->count - 1 ? ", fast" : "");
}

static void draw_mode(Frame *frame, Rect rect, const Modes *modes, int index) {
    Card card = ui_card(frame->ui, rect, title_of(modes, index, rect.w < 185).s);
    offer_mode(frame, &card.header, modes, index);
    if (modes->count > 1) {
        draw_share(frame, rect_cut_bottom(&card.body, LINE + 16), modes, index);
    }
    const Mode *mode = &modes->mode[index];
    draw_facts(frame, rect_cut_right(&card.body, fmax(92, 0.42 * card.body.w)), mode);
    draw_shape(frame, rect_inset(card.body, 0, 2), mode);
}

static void draw_modes(Frame *frame, Rect rect, const Modes *modes) {
    const double width = (rect.w + UI_GAP) / modes->count - UI_GAP;
    for (int index = 0; index < modes->count; index++) {
        draw_mode(frame, rect_cut_left(&rect, width), modes, index);
        rect_cut_left(&rect, UI_GAP);
    }
}

static void draw_all_cards(Frame *frame, Rect cards) {
    const Modes modes = modes_of(pendulum_of(frame));
    draw_matrices(frame, rect_cut_top(&cards, MATRICES), &modes);
    rect_cut_top(&cards, UI_GAP);
    if (frame->scene->plots.count > 0 && cards.h >= LEAST_MODES + UI_GAP + LEAST_PLOTS) {
        plots_draw(frame, rect_cut_bottom(&cards, clamp(0.42 * cards.h, LEAST_PLOTS, 280)));
        rect_cut_bottom(&cards, UI_GAP);
    }
    draw_modes(frame, cards, &modes);
}

static void draw_chosen_cards(Frame *frame, Rect rect) {
    enum { TAB_MODES, TAB_MATRICES, TAB_PLOT };
    const Choices tabs = {
        .labels = {[TAB_MODES] = "Modes", [TAB_MATRICES] = "Matrices", [TAB_PLOT] = "Plot"},
        .count = frame->scene->plots.count > 0 ? 3 : 2,
        .tip = "Show this part"};
    const int tab = panes_choose(frame, ui_id("mode panes", 0), &rect, tabs);
    const Modes modes = modes_of(pendulum_of(frame));
    if (tab == TAB_MODES) {
        draw_modes(frame, rect, &modes);
    } else if (tab == TAB_MATRICES) {
        draw_matrices(frame, rect, &modes);
    } else {
        plots_draw_first(frame, rect);
    }
}

// Takes the room for one kind of card and the tabs. It is empty if the drawer needs it.
static Rect cut_pane(const Frame *frame, Rect *rect) {
    const double least_stage = frame->drawer_open ? PANE_LEAST_STAGE : 0;
    if (!panes_screen_is_narrow(frame) && rect->w > rect->h) {
        const double width = clamp(0.58 * rect->w, 310, 480);
        return rect->w - width >= least_stage ? rect_cut_right(rect, width) : (Rect){0};
    }
    const double height = PANE_TABS + clamp(0.41 * rect->h, LEAST_MODES - 14, 280);
    return rect->h - height >= least_stage ? rect_cut_bottom(rect, height) : (Rect){0};
}

// Takes the room for all the cards.
static Rect cut_cards(const Frame *frame, Rect *rect) {
    if (frame->ui->compact && rect->w < rect->h) {
        return rect_cut_bottom(rect, 0.62 * rect->h);
    }
    const Rect cards = rect_cut_right(rect, clamp(0.62 * rect->w, 430, 680));
    rect_cut_right(rect, UI_GAP);
    return cards;
}

void modes_view_draw(Frame *frame, Rect rect) {
    const bool all_fit = panes_all_fit(frame, rect);
    const Rect cards = all_fit ? cut_cards(frame, &rect) : cut_pane(frame, &rect);
    stage_draw(frame, rect);
    if (all_fit) {
        draw_all_cards(frame, cards);
    } else if (cards.w > 0) {
        draw_chosen_cards(frame, cards);
    }
}
