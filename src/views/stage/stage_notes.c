#include "views/stage/stage_notes.h"

#include "base/number.h"
#include "scene/setup.h"

enum { LINE = 22 };

// The nudged value, with just enough decimals to show the difference.
static Text difference(const Scene *scene, Role role) {
    const Scene own = role == ROLE_A ? *scene : setup_twin(scene);
    const Key key = key_nudged(scene);
    const char *method = key_row(KEY_METHOD)->words[own.method].label;
    const bool methods_differ = setup_twin(scene).method != scene->method;
    if (scene->nudge == 0) {
        return text_format("%s", methods_differ ? method : role == ROLE_A ? "" : "the same as A");
    }
    int decimals = (int)clamp(ceil(-log10(fabs(scene->nudge)) - 1e-9), 0, 13);
    for (int more = 0; more < 2; more++) {
        const double shifted[] = {scene->nudge * pow(10, decimals),
                                  key_get(scene, key) * pow(10, decimals)};
        decimals += decimals < 11 && (fabs(remainder(shifted[0], 1)) > 0.01 ||
                                      fabs(remainder(shifted[1], 1)) > 0.01);
    }
    return text_format(
        "%s = %s%s%s%s", key_row(key)->symbol, number_fixed(key_get(&own, key), decimals).s,
        unit_suffix(key_row(key)->unit), methods_differ ? ", " : "", methods_differ ? method : "");
}

// Returns what is left of the row.
static Rect draw_name(Frame *frame, Rect row, Role role) {
    rect_cut_left(&row, 8 + canvas_text_fit(frame->canvas, row,
                                            (TextStyle){UI_TEXT + 2, frame_color(frame, role),
                                                        .weight = WEIGHT_BOLD},
                                            role == ROLE_A ? "A" : "B"));
    rect_cut_left(&row, UI_GAP + canvas_text_fit(frame->canvas, row,
                                                 (TextStyle){UI_TEXT, frame->theme->quiet},
                                                 difference(frame->scene, role).s));
    return row;
}

static void draw_twins(Frame *frame, Rect inside, const Figure figures[ROLE_SHOWN]) {
    const bool side = frame->scene->twin == TWIN_SIDE;
    Rect rests[ROLE_SHOWN];
    for (Role role = 0; role < ROLE_SHOWN; role++) {
        const Rect area = rect_inset(figures[role].camera.area, UI_GAP, 6);
        rests[role] =
            draw_name(frame, (Rect){area.x, area.y + (side ? 0 : LINE * role), area.w, LINE}, role);
    }
    const Moment *moment = &figures[ROLE_A].sample->moment;
    if (moment->parted <= moment->t) {
        const TextStyle style = {UI_TEXT + 2, frame->theme->text, ALIGN_RIGHT, WEIGHT_BOLD};
        const Text text = text_format("parted at %s s", number_fixed(moment->parted, 1).s);
        const Rect top = rests[rests[ROLE_B].y == rests[ROLE_A].y ? ROLE_B : ROLE_A];
        const bool fits = canvas_text_width(frame->canvas, style, text.s) <= top.w;
        canvas_text_fit(frame->canvas,
                        fits ? top
                             : (Rect){inside.x, inside.y + inside.h - 2 * LINE, inside.w, LINE},
                        style, text.s);
    }
}

static void draw_scale(Frame *frame, Rect row, const Camera *camera) {
    static const double factors[] = {1, 2, 5};
    const double most = clamp(camera->area.w / 4, 40, 130) / camera->scale;
    const double power = pow(10, floor(log10(most)));
    double length = power;
    for (int i = 0; i < COUNT_OF(factors); i++) {
        length = factors[i] * power <= most ? factors[i] * power : length;
    }
    const Color color = frame->theme->quiet;
    const Point left = {row.x, row.y + row.h - 2};
    const Point right = point_moved(left, length * camera->scale, 0);
    canvas_rule(frame->canvas, left, right, color);
    canvas_rule(frame->canvas, left, point_moved(left, 0, -5), color);
    canvas_rule(frame->canvas, right, point_moved(right, 0, -5), color);
    canvas_text_draw(frame->canvas, point_moved(point_between(left, right, 0.5), 0, -12),
                     (TextStyle){UI_SMALL, color, ALIGN_CENTRE},
                     text_format("%s %s", number_short(length < 1 ? 100 * length : length, 3).s,
                                 length < 1 ? "cm" : "m")
                         .s);
}

static void draw_warning(Frame *frame, Rect inside, const Figure *figure) {
    const double drift = figure->sample->moment.energy_error;
    Error warning = {0};
    if (figure->run->blown_up) {
        error_failed(&warning, "The motion blew up, and has been stopped. Choose a smaller step.");
    } else if (drift > RUN_ENERGY_WARNING &&
               pendulum_keeps_energy(&figure->run->pendulums[ROLE_A])) {
        error_failed(&warning, "Energy is off by %s%%: the step is too large for this motion.",
                     number_short(100 * drift, 2).s);
    } else {
        return;
    }
    const TextStyle style = {UI_TEXT, frame->theme->bad, ALIGN_CENTRE};
    const double width =
        fmin(inside.w - 2 * UI_GAP, canvas_text_width(frame->canvas, style, warning.message) + 1);
    const Rect box = rect_cut_bottom(
        &inside, canvas_text_height(frame->canvas, width, style, warning.message) + UI_GAP);
    canvas_box(frame->canvas, rect_around(rect_centre(box), width + 2 * UI_GAP, box.h), UI_ROUND,
               frame->theme->card);
    canvas_text_paragraph(frame->canvas, rect_around(rect_centre(box), width, box.h - UI_GAP),
                          style, warning.message);
}

void stage_notes_draw(Frame *frame, Rect rect, const Figure figures[ROLE_SHOWN]) {
    Rect inside = rect_inset(rect, UI_GAP, 6);
    if (frame->scene->twin != TWIN_OFF) {
        draw_twins(frame, inside, figures);
    }
    const Rect foot = rect_cut_bottom(&inside, LINE);
    draw_scale(frame, foot, &figures[ROLE_A].camera);
    if (frame->status->hint && frame->status->mode == MODE_CONTROLS) {
        canvas_text_fit(frame->canvas, foot, (TextStyle){UI_TEXT, frame->theme->quiet, ALIGN_RIGHT},
                        frame->scene->system == SYSTEM_BELL        ? "Drag the bell"
                        : frame->scene->system == SYSTEM_TREBUCHET ? "Drag the beam's tip"
                                                                   : "Drag a bob");
    }
    draw_warning(frame, inside, &figures[ROLE_A]);
}
