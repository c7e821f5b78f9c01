// The simple pendulum's phase portrait: curves of equal energy, and the separatrix among them.
#include "views/plots/mechanics_views.h"

#include "physics/simple.h"

enum { PIECES = 48 };

PhaseAxis phase_portrait_axis(const Scene *scene, Key key) {
    const PhaseAxis axis = key == KEY_PHASE_X ? scene->phase_x : scene->phase_y;
    return scene->system == SYSTEM_SIMPLE ? axis - axis % 2 : axis;
}

// The spin at the bottom that just reaches the top, as a spin or as a momentum.
static double escape(const Frame *frame, PhaseAxis axis) {
    const Model *model = &frame->experiment->run.pendulums[ROLE_A].model;
    return simple_separatrix(model, 0) * (axis == PHASE_P1 ? model->a : 1);
}

double phase_portrait_reach(const Frame *frame, PhaseAxis axis) {
    const double reach = frame->experiment->reach[axis];
    if (frame->scene->system != SYSTEM_SIMPLE) {
        return reach;
    }
    return fmax(reach, axis == PHASE_THETA1 ? PI : 1.25 * escape(frame, axis));
}

// The curve whose speed at the bottom is `share` of the separatrix's; that one is dashed.
static void draw_level(Frame *frame, const Axes *axes, bool upright, double escape_speed,
                       double share) {
    const bool dashed = share == 1;
    const Pen pen =
        dashed ? (Pen){1.5, frame->theme->bad} : (Pen){1, color_faded(frame->theme->quiet, 0.4)};
    for (int sign = -1; sign <= 1; sign += 2) {
        for (int i = 0; i <= PIECES; i++) {
            // Stepping by the phase of the swing keeps the turning points round.
            const double phase = PI * i / PIECES - PI / 2;
            const double theta = 2 * asin(fmin(share, 1) * sin(phase));
            const double half = sin(theta / 2);
            const double speed = sign * escape_speed * sqrt(fmax(0, share * share - half * half));
            canvas_to(frame->canvas,
                      upright ? axes_point(axes, degrees(theta), speed)
                              : axes_point(axes, speed, degrees(theta)),
                      pen);
            if (dashed && i % 2) {
                canvas_lift(frame->canvas);
            }
        }
        canvas_lift(frame->canvas);
    }
}

void phase_portrait_draw(Frame *frame, const Axes *axes) {
    const PhaseAxis x = phase_portrait_axis(frame->scene, KEY_PHASE_X);
    const PhaseAxis y = phase_portrait_axis(frame->scene, KEY_PHASE_Y);
    const bool upright = x == PHASE_THETA1;
    if (frame->scene->system != SYSTEM_SIMPLE || upright == (y == PHASE_THETA1) ||
        escape(frame, x) == 0) {
        return;
    }
    const Rect outer = canvas_clip(frame->canvas, axes->area);
    for (int level = 1; level <= 6; level++) {
        draw_level(frame, axes, upright, escape(frame, upright ? y : x), level / 4.0);
    }
    const TextStyle style = {UI_SMALL, frame->theme->bad, ALIGN_CENTRE};
    const Rect label = {axes->area.x + 1, axes->area.y + 1,
                        canvas_text_width(frame->canvas, style, "separatrix") + 8, 16};
    canvas_box(frame->canvas, label, 0, frame->theme->card);
    canvas_text_fit(frame->canvas, label, style, "separatrix");
    canvas_unclip(frame->canvas, outer);
}
