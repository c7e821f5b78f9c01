#include "views/stage/stage_notes.h"

#include "base/number.h"
#include "physics/methods/method.h"
#include "scene/hide.h"
#include "scene/twin.h"
#include "ui/shrunk_text.h"
#include "views/common/kept_style.h"
#include "views/stage/measured_figure.h"
#include "views/systems/table.h"

enum { LINE = STAGE_NOTES_LINE };

bool stage_notes_is_narrow(Rect area) {
    return area.w - READOUT_WIDTH - 2 * UI_GAP < 0.8 * area.h;
}

bool stage_notes_is_cramped(Rect area) {
    return area.h < (stage_notes_is_narrow(area) ? 330 : 200);
}

// Where type is large for the screen, the legend of kept runs needs the room.
static bool names_share_a_line(const Frame *frame) {
    const Status *status = frame->status;
    const bool large_type = status->mode == MODE_PRESENTER || frame->ui->compact ||
                            (status->mode == MODE_PICTURE && status->lesson);
    return frame->scene->twin == TWIN_OVERLAY && large_type && frame->kept->count > 0;
}

bool stage_notes_name_present_run(const Frame *frame, Rect stage) {
    enum { NAMES_WIDTH = 76 };
    if (!names_share_a_line(frame) || !kept_style_differ_only_in(frame, KEY_NUDGE)) {
        return false;
    }
    const Text label = kept_style_present_label(frame);
    return canvas_text_width(frame->canvas, (TextStyle){UI_SMALL}, label.s) <=
           stage.w - 2 * UI_GAP - NAMES_WIDTH;
}

double stage_notes_names_height(const Frame *frame) {
    static const int lines[] = {[TWIN_OFF] = 0, [TWIN_SIDE] = 1, [TWIN_OVERLAY] = 2};
    return LINE * (names_share_a_line(frame) ? 1 : lines[frame->scene->twin]);
}

static bool needs_more_decimals(double value, int decimals) {
    return fabs(remainder(value * pow(10, decimals), 1)) > 0.01;
}

// Enough to show the nudge's first digit, and up to two more if it or the nudged value has them.
static int nudge_decimals(double nudge, double value) {
    int decimals = (int)clamp(ceil(-log10(fabs(nudge)) - 1e-9), 0, 13);
    const int most = (int)fmin(decimals + 2, 11);
    while (decimals < most &&
           (needs_more_decimals(nudge, decimals) || needs_more_decimals(value, decimals))) {
        decimals++;
    }
    return decimals;
}

// The Cartesian method steps by RK4 too, so beside it the coordinates are what differs.
static const char *method_label(Method own, Method other) {
    return own == METHOD_RK4 && other == METHOD_CARTESIAN ? "Angles"
                                                          : key_row(KEY_METHOD)->words[own].label;
}

// What sets one twin apart from the other: its nudged value, its method, or both.
static Text difference(const Frame *frame, Role role) {
    const Scene *scene = frame->scene;
    const Scene twin = twin_scene(scene);
    const Scene *own = role == ROLE_A ? scene : &twin;
    if (own->method == METHOD_PRECISE && twin_shows_true_motion(scene)) {
        const Moment *moment = &frame->experiment->shown.moment;
        return text_format(moment->t < run_horizon(moment, role) ? "the true motion"
                                                                 : "Precise, only typical");
    }
    Text text = {""};
    const Key key = twin_nudged_key(scene);
    if (scene->nudge != 0 && hide_covers_key(scene, key)) {
        text = text_format(role == ROLE_A ? "%s = ?" : "another %s", key_row(key)->symbol);
    } else if (scene->nudge != 0) {
        const int decimals = nudge_decimals(scene->nudge, key_get(scene, key));
        text = text_format("%s = %s%s", key_row(key)->symbol,
                           number_fixed(key_get(own, key), decimals).s,
                           unit_suffix(key_row(key)->unit));
    }
    if (twin.method != scene->method) {
        text_append(text.s, sizeof text.s, "%s%s", scene->nudge != 0 ? ", " : "",
                    method_label(own->method, role == ROLE_A ? twin.method : scene->method));
    }
    if (role == ROLE_B && text.s[0] == '\0') {
        return text_format("the same as A");
    }
    return text;
}

bool stage_notes_has_mute_button(const Frame *frame) {
    const SystemType *system = frame->experiment->run.pendulums[ROLE_A].system;
    return system->strikes && frame->status->mode != MODE_PICTURE;
}

// As canvas_text_fit, but legible where a lettered bob passes behind it.
static double draw_backed(Frame *frame, Rect row, TextStyle style, const char *text) {
    if (frame->scene->twin == TWIN_OVERLAY) {
        Rect rest = rect_inset(row, 0, 3);
        const double width = canvas_text_width(frame->canvas, style, text);
        const Rect backing =
            style.align == ALIGN_RIGHT ? rect_cut_right(&rest, width) : rect_cut_left(&rest, width);
        canvas_box(frame->canvas, backing, 4, color_faded(frame->theme->background, 0.8));
    }
    return canvas_text_fit(frame->canvas, row, style, text);
}

// The shape by which an overlaid twin is known: A is solid, and B is an outline.
static void draw_twin_shape(Frame *frame, Rect *row, Role role) {
    const Point at = point_moved(rect_left(rect_cut_left(row, 17)), 6, 0);
    if (role == ROLE_A) {
        canvas_disc(frame->canvas, at, 5.5, frame_color(frame, role));
    } else {
        canvas_ring(frame->canvas, at, 5, (Pen){1.8, frame_color(frame, role)});
    }
}

// Returns what is left of the row. Where the difference cannot fit, the name stands alone.
static Rect draw_name(Frame *frame, Rect row, Role role, bool names_present) {
    const TextStyle name = {UI_TEXT + 2, frame_color(frame, role), .weight = WEIGHT_BOLD};
    const TextStyle detail = {UI_TEXT, frame->theme->quiet};
    if (frame->scene->twin == TWIN_OVERLAY) {
        draw_twin_shape(frame, &row, role);
    }
    rect_cut_left(&row, 8 + canvas_text_fit(frame->canvas, row, name, role == ROLE_A ? "A" : "B"));
    if (role == ROLE_A && names_share_a_line(frame)) {
        return row;
    }
    const Text text = names_present ? kept_style_present_label(frame) : difference(frame, role);
    TextStyle fitted = shrunk_text_style(frame->canvas, row.w, detail, text.s);
    if (frame->status->mode == MODE_PRESENTER) {
        fitted.size = UI_SMALL;
    }
    if (canvas_text_width(frame->canvas, fitted, text.s) <= row.w) {
        rect_cut_left(&row, UI_GAP + draw_backed(frame, row, fitted, text.s));
    }
    return row;
}

// In the rest of the top row if it fits there, or else near the bottom of the stage.
static void draw_parting(Frame *frame, Rect top_row, Rect inside, double parted) {
    TextStyle style = {UI_TEXT + 2, frame->theme->text, ALIGN_RIGHT, WEIGHT_BOLD};
    const Text text = text_format("parted at %s s", number_fixed(parted, 1).s);
    style.size = fmax(UI_SMALL, shrunk_text_style(frame->canvas, inside.w, style, text.s).size);
    // The foot has room beside the scale, unless a hint or a button takes it.
    const bool foot_is_free = frame->status->mode == MODE_PRESENTER && inside.w >= 220 &&
                              !stage_notes_has_mute_button(frame);
    const Rect low_row = {inside.x, inside.y + inside.h - (foot_is_free ? 1 : 2) * LINE, inside.w,
                          LINE};
    const bool fits = canvas_text_width(frame->canvas, style, text.s) <= top_row.w;
    draw_backed(frame, fits ? top_row : low_row, style, text.s);
}

static void draw_twins(Frame *frame, Rect inside, const Figure figures[MAX_SHOWN]) {
    const Rect a = rect_inset(figures[ROLE_A].camera.area, UI_GAP, 6);
    const Rect b = rect_inset(figures[ROLE_B].camera.area, UI_GAP, 6);
    const double b_top = frame->scene->twin == TWIN_SIDE ? b.y : b.y + LINE;
    const Rect after_a = draw_name(frame, (Rect){a.x, a.y, a.w, LINE}, ROLE_A, false);
    const Rect after_b =
        draw_name(frame, names_share_a_line(frame) ? after_a : (Rect){b.x, b_top, b.w, LINE},
                  ROLE_B, stage_notes_name_present_run(frame, figures[ROLE_A].camera.area));
    const Moment *moment = &figures[ROLE_A].sample->moment;
    if (moment->parted <= moment->t && frame_shows_readouts(frame)) {
        draw_parting(frame, after_b.y == after_a.y ? after_b : after_a, inside, moment->parted);
    }
}

// The greatest of 1, 2 or 5 times a power of ten that is `most` or less.
static double round_length(double most) {
    const double power = pow(10, floor(log10(most)));
    if (5 * power <= most) {
        return 5 * power;
    }
    return 2 * power <= most ? 2 * power : power;
}

// Returns its width.
static double draw_scale(Frame *frame, Rect row, const Camera *camera) {
    const double length = round_length(clamp(camera->area.w / 4, 40, 130) / camera->scale); // m
    const Text label = length < 1 ? text_format("%s cm", number_short(100 * length, 3).s)
                                  : text_format("%s m", number_short(length, 3).s);
    const Color color = frame->theme->quiet;
    const Point left = {row.x, row.y + row.h - 2};
    const Point right = point_moved(left, length * camera->scale, 0);
    canvas_rule(frame->canvas, left, right, color);
    canvas_rule(frame->canvas, left, point_moved(left, 0, -5), color);
    canvas_rule(frame->canvas, right, point_moved(right, 0, -5), color);
    canvas_text_draw(frame->canvas, point_moved(point_between(left, right, 0.5), 0, -12),
                     (TextStyle){UI_SMALL, color, ALIGN_CENTRE}, label.s);
    return right.x - left.x;
}

// It is left out where it would not fit.
static void draw_hint(Frame *frame, Rect row) {
    const TextStyle style = {UI_TEXT, frame->theme->quiet, ALIGN_RIGHT};
    const char *hint = system_view(frame->scene)->drag_hint;
    if (canvas_text_width(frame->canvas, style, hint) <= row.w) {
        canvas_text_fit(frame->canvas, row, style, hint);
    }
}

// Empty if the step suits the motion.
static Text step_warning(const Figure *figure) {
    if (figure->run->blown_up && run_is_driven(figure->run)) {
        return text_format("Stopped: the drive has spun the pendulum up beyond its step. Choose a "
                           "weaker drive, more friction or a smaller step.");
    }
    if (figure->run->blown_up) {
        return text_format("The motion blew up, and has been stopped. Choose a smaller step.");
    }
    const double drift = figure->sample->moment.energy_error;
    if (drift > RUN_ENERGY_WARNING && method_row(figure_pendulum(figure)->method)->keeps_energy) {
        return text_format("Energy is off by %s%%: the step is too large for this motion.",
                           number_short(100 * drift, 2).s);
    }
    return (Text){""};
}

static void draw_warning(Frame *frame, Rect inside, const char *warning) {
    Canvas *canvas = frame->canvas;
    const TextStyle style = {UI_TEXT, frame->theme->bad, ALIGN_CENTRE};
    const double width = fmin(inside.w - 2 * UI_GAP, canvas_text_width(canvas, style, warning) + 1);
    const Rect box =
        rect_cut_bottom(&inside, canvas_text_height(canvas, width, style, warning) + UI_GAP);
    canvas_box(canvas, rect_around(rect_centre(box), width + 2 * UI_GAP, box.h), UI_ROUND,
               frame->theme->card);
    canvas_text_paragraph(canvas, rect_around(rect_centre(box), width, box.h - UI_GAP), style,
                          warning);
}

void stage_notes_draw(Frame *frame, Rect rect, const Figure figures[MAX_SHOWN]) {
    Rect inside = rect_inset(rect, UI_GAP, 6);
    if (frame->scene->twin != TWIN_OFF) {
        draw_twins(frame, inside, figures);
    }
    Rect foot = rect_cut_bottom(&inside, LINE);
    if (!figures[ROLE_A].bare && !system_view(frame->scene)->marks_distances &&
        !hide_covers(frame->scene, QUANTITY_LENGTH)) {
        rect_cut_left(&foot, draw_scale(frame, foot, &figures[ROLE_A].camera) + UI_GAP);
    }
    if (measured_figure_is_on_stage(frame)) {
        measured_figure_draw_key(frame, foot);
    } else if (frame->status->hint && frame->status->mode == MODE_CONTROLS) {
        draw_hint(frame, foot);
    }
    const Text warning = step_warning(&figures[ROLE_A]);
    if (warning.s[0] != '\0' && !frame->status->clean) {
        draw_warning(frame, inside, warning.s);
    }
}
