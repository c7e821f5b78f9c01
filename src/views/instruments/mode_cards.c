#include "views/instruments/mode_cards.h"

#include "base/number.h"
#include "physics/polar.h"
#include "scene/hide.h"
#include "scene/scene_build.h"
#include "views/common/coil.h"
#include "views/common/picked_link.h"

// In layout units.
enum { LINE = 19, LOW_LINE = 17, LOW_BELOW = 170, LOW_FACTS_WIDTH = 108, LEAST_SHAPE = 56 };

typedef struct {
    Text label, short_label, value;
} Fact;

typedef struct {
    Fact list[MAX_COORDINATES + 1];
    int count;
} Facts;

static const Pendulum *pendulum_of(const Frame *frame) {
    return &frame->experiment->run.pendulums[ROLE_A];
}

// A mode's shape tells the ratio of the masses, and so does a start in it.
bool mode_cards_hide_shapes(const Frame *frame) {
    return hide_has(frame->scene, HIDE_MASSES) && pendulum_of(frame)->bodies.count > 1;
}

bool mode_cards_swing_is_wide(const Frame *frame) {
    return experiment_largest_angle(frame->experiment) > radians(30);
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
    if (frame->status->mode == MODE_PICTURE || mode_cards_hide_shapes(frame)) {
        return false;
    }
    const Rect box = rect_inset(rect_cut_right(header, ui_button_width(frame->ui, label)), 0, 2);
    return ui_button(frame->ui, id, box,
                     (ButtonSpec){.label = label, .tip = tip, .look = LOOK_ACCENT});
}

void mode_cards_offer_mix(Frame *frame, Rect *header, const Modes *modes) {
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

void mode_cards_start(Frame *frame, const Modes *modes, int index) {
    double shares[MAX_COORDINATES] = {0};
    shares[index] = 1;
    release(frame, modes, shares);
}

static void offer_mode(Frame *frame, Rect *header, const Modes *modes, int index) {
    if (draw_start_button(frame, header, ui_id("start mode", index), "Start",
                          "A small swing in this mode alone")) {
        mode_cards_start(frame, modes, index);
    }
}

// A line drawing of the bodies in the shape of one mode.
typedef struct {
    const Bodies *bodies;
    const Mode *mode;
    Point pivot;
    double scale; // layout units to a metre
} ShapeDrawing;

// The short links of a long chain would show no shape. Their steps to the side are drawn enlarged,
// at the depths where they hang.
static bool is_enlarged(const ShapeDrawing *drawing) {
    return drawing->bodies->count > PICKED_LINK_FEW;
}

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
    const double widest = is_enlarged(drawing) ? 2.5 : radians(24);
    return fmin(widest / largest_ratio, room / (largest_offset * drawing->scale));
}

static void draw_bodies(Canvas *canvas, const ShapeDrawing *drawing, double first_angle, Pen rod,
                        double bob_radius, Color bob_color) {
    // A lone body gets a second of no length, whose bob gives its own a firmer rim.
    const int count = drawing->bodies->count > 1 ? drawing->bodies->count : 2;
    Point joints[MAX_BODIES + 1] = {drawing->pivot};
    for (int i = 0; i < count; i++) {
        const double angle = first_angle * drawing->mode->shape[i];
        const double length = drawing->scale * drawing->bodies->body[i].length;
        joints[i + 1] = is_enlarged(drawing)
                            ? point_moved(joints[i], length * angle, length)
                            : point_moved(joints[i], length * sin(angle), length * cos(angle));
        canvas_line(canvas, joints[i], joints[i + 1], rod);
    }
    for (int i = 0; i < count; i++) {
        canvas_disc(canvas, joints[i + 1], bob_radius, bob_color);
    }
}

// A bob on a coil, `share` of the way (−1 to 1) from rest to the end of its mode.
static Coil coil_in_mode(Rect rect, const Mode *mode, double share, double bob_radius) {
    const double bounce = 0.2; // of the length
    const double hanging = (rect.h - 16) / (1 + bounce);
    const double angle =
        share * mode->shape[POLAR_ANGLE] * fmin(radians(24), (rect.w / 2 - 8) / hanging);
    const double length = hanging * (1 + bounce * share * mode->shape[POLAR_LENGTH]);
    const Point pivot = {rect_centre(rect).x, rect.y + 6};
    return (Coil){.from = pivot,
                  .to = point_moved(pivot, length * sin(angle), length * cos(angle)),
                  .radius = 0.8 * bob_radius,
                  .first_lead = 6,
                  .last_lead = bob_radius + 3,
                  .turns = (int)clamp(hanging / 11, 3, 9)};
}

static void draw_stretching(Frame *frame, Rect rect, const Mode *mode, double bob_radius,
                            Pen faint) {
    for (int end = -1; end <= 1; end += 2) {
        const Coil coil = coil_in_mode(rect, mode, end, bob_radius);
        canvas_line(frame->canvas, coil.from, coil.to, faint);
        canvas_disc(frame->canvas, coil.to, bob_radius - 2.5, faint.color);
    }
    const Coil coil =
        coil_in_mode(rect, mode, cos(mode->omega * frame->experiment->shown.moment.t), bob_radius);
    coil_draw(frame->canvas, coil, (Pen){1.3, frame->theme->text});
    canvas_disc(frame->canvas, coil.to, bob_radius, frame->theme->a);
}

void mode_cards_draw_shape(Frame *frame, Rect rect, const Mode *mode) {
    const Theme *theme = frame->theme;
    const Bodies *bodies = &pendulum_of(frame)->bodies;
    const ShapeDrawing drawing = {.bodies = bodies,
                                  .mode = mode,
                                  .pivot = {rect_centre(rect).x, rect.y + 6},
                                  .scale = (rect.h - 16) / bodies_total_length(bodies)};
    const double amplitude = amplitude_that_fits(&drawing, rect.w / 2 - 8);
    const bool is_long = bodies->count > 2;
    // A still picture would catch some of many modes just as they pass through straight.
    const bool stands = is_long && frame->status->mode == MODE_PICTURE && !frame->status->playing;
    const double now =
        amplitude * (stands ? 1 : cos(mode->omega * frame->experiment->shown.moment.t));
    const double link = (rect.h - 16) / bodies->count;
    const double bob = fmin(clamp(rect.h / 16, 4, 6.5), is_long ? 0.18 * link : INFINITY);
    const double faint_bob = is_long ? 0.4 * bob : bob - 2.5;
    const Pen faint = theme->patterned
                          ? (Pen){1, theme->quiet, DASH_SHORT}
                          : (Pen){1.4, color_mix(theme->line, theme->quiet, is_long ? 0.25 : 0)};
    if (frame->status->sketch) {
        canvas_line(frame->canvas, drawing.pivot, point_moved(drawing.pivot, 0, rect.h - 16),
                    faint);
    } else if (pendulum_has_length(pendulum_of(frame))) {
        draw_stretching(frame, rect, mode, bob, faint);
    } else {
        draw_bodies(frame->canvas, &drawing, -amplitude, faint, faint_bob, faint.color);
        draw_bodies(frame->canvas, &drawing, amplitude, faint, faint_bob, faint.color);
        draw_bodies(frame->canvas, &drawing, now, (Pen){clamp(0.55 * bob, 1.5, 2.2), theme->text},
                    bob, theme->a);
    }
    canvas_disc(frame->canvas, drawing.pivot, 3, theme->text);
}

static void add_fact(Facts *facts, Text label, Text short_label, Text value, bool hidden) {
    facts->list[facts->count++] = (Fact){label, short_label, hidden ? text_format("?") : value};
}

// The period, each further angle over the first, and the frequency.
static Facts facts_of(const Frame *frame, const Mode *mode) {
    const Coordinates coordinates = pendulum_of(frame)->coordinates;
    const bool hides_times = hide_covers(frame->scene, QUANTITY_PREDICTION);
    Facts facts = {0};
    add_fact(&facts, text_format("Period"), text_format("Period"),
             text_format("%s s", number_short(mode->period, 4).s), hides_times);
    for (int i = 1; i < coordinates.count && coordinates.list[i].is_angle; i++) {
        const Text ratio = text_format("%s/%s", coordinates.list[i].symbols[VARIABLE_POSITION],
                                       coordinates.list[0].symbols[VARIABLE_POSITION]);
        add_fact(&facts, text_format("Ratio %s", ratio.s), ratio, number_short(mode->shape[i], 4),
                 hide_has(frame->scene, HIDE_LENGTHS));
    }
    add_fact(&facts, text_format("Frequency ω"), text_format("ω"),
             text_format("%s rad/s", number_short(mode->omega, 4).s), hides_times);
    return facts;
}

static void draw_facts(Frame *frame, Rect rect, const Facts *facts) {
    const double height = fmin(46, rect.h / facts->count);
    rect = rect_inset(rect, 0, (rect.h - height * facts->count) / 2);
    for (int i = 0; i < facts->count; i++) {
        const Point middle = rect_left(rect_cut_top(&rect, height));
        canvas_text_draw(frame->canvas, point_moved(middle, 0, -8),
                         (TextStyle){UI_SMALL, frame->theme->quiet}, facts->list[i].label.s);
        canvas_text_draw(frame->canvas, point_moved(middle, 0, 8),
                         (TextStyle){UI_TEXT + 1, frame->theme->text}, facts->list[i].value.s);
    }
}

ModeShare mode_cards_share(const Frame *frame, const Modes *modes, int index) {
    const State *state = &frame->experiment->shown.moment.motions[ROLE_A].state;
    double shares[MAX_COORDINATES] = {0};
    if (mode_cards_swing_is_wide(frame)) {
        return (ModeShare){0, text_format("–")};
    }
    if (!modes_shares(modes, pendulum_of(frame)->coordinates, state, shares)) {
        return (ModeShare){0, text_format("at rest")};
    }
    return (ModeShare){shares[index], text_format("%.0f%%", 100 * shares[index])};
}

static void draw_share(Frame *frame, Rect rect, const ModeShare *share) {
    const Rect label = rect_cut_top(&rect, LINE);
    canvas_text_fit(frame->canvas, label, (TextStyle){UI_SMALL, frame->theme->quiet},
                    rect.w < 155 ? "Share" : "Share of the motion");
    canvas_text_fit(frame->canvas, label,
                    (TextStyle){UI_TEXT, frame->theme->text, ALIGN_RIGHT, WEIGHT_BOLD},
                    share->text.s);
    ui_progress(frame->ui, rect_inset(rect, 0, (rect.h - 6) / 2), share->fraction, frame->theme->a);
}

// Takes a line off the top of `column`, if there is one. A long value leaves no room for its label.
static void draw_line(Frame *frame, Rect *column, const char *label, const char *value) {
    if (column->h < LOW_LINE - 1) {
        return;
    }
    const TextStyle quiet = {UI_SMALL, frame->theme->quiet};
    Rect row = rect_cut_top(column, LOW_LINE);
    rect_cut_right(&row, 4 + canvas_text_fit(frame->canvas, row,
                                             (TextStyle){UI_SMALL, frame->theme->text, ALIGN_RIGHT},
                                             value));
    if (canvas_text_width(frame->canvas, quiet, label) <= row.w) {
        canvas_text_fit(frame->canvas, row, quiet, label);
    }
}

// Takes the room for the figures off `body`, and leaves that for the shape.
static void draw_figures(Frame *frame, Rect *body, const Modes *modes, int index, bool low) {
    const Facts facts = facts_of(frame, &modes->mode[index]);
    const ModeShare share = mode_cards_share(frame, modes, index);
    if (!low) {
        if (modes->count > 1) {
            draw_share(frame, rect_cut_bottom(body, LINE + 16), &share);
        }
        draw_facts(frame, rect_cut_right(body, fmax(92, 0.42 * body->w)), &facts);
        return;
    }
    Rect column = rect_cut_right(body, body->h < LEAST_SHAPE ? body->w : LOW_FACTS_WIDTH);
    if (modes->count > 1) {
        draw_line(frame, &column, "Share", share.text.s);
    }
    for (int i = 0; i < facts.count; i++) {
        draw_line(frame, &column, facts.list[i].short_label.s, facts.list[i].value.s);
    }
}

static Text title_of(const Frame *frame, const Modes *modes, int index, bool brief) {
    if (pendulum_has_length(pendulum_of(frame))) {
        return text_format(modes->mode[index].shape[POLAR_ANGLE] != 0 ? "Swing" : "Bounce");
    }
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
    Card card = ui_card(frame->ui, rect, title_of(frame, modes, index, rect.w < 185).s);
    offer_mode(frame, &card.header, modes, index);
    if (frame_shows_readouts(frame)) {
        draw_figures(frame, &card.body, modes, index, rect.h < LOW_BELOW);
    }
    if (card.body.w > 30) {
        mode_cards_draw_shape(frame, rect_inset(card.body, 2, 2), &modes->mode[index]);
    }
}

void mode_cards_draw(Frame *frame, Rect rect, const Modes *modes) {
    if (mode_cards_hide_shapes(frame)) {
        frame_explain(frame, ui_card(frame->ui, rect, "Modes").body,
                      "They would give the hidden masses away.");
        return;
    }
    const double width = (rect.w + UI_GAP) / modes->count - UI_GAP;
    for (int index = 0; index < modes->count; index++) {
        draw_mode(frame, rect_cut_left(&rect, width), modes, index);
        rect_cut_left(&rect, UI_GAP);
    }
}
