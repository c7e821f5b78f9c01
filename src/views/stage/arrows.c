#include "views/stage/arrows.h"

#include "base/number.h"
#include "ui/axes.h"
#include "views/systems/sketch.h"

static const Pendulum *leader(const Figure *figure) {
    return &figure->run->pendulums[ROLE_A];
}

static double stage_reach(const Figure *figure) {
    return fmin(sketch_reach(&leader(figure)->bodies) * figure->camera.scale, 260);
}

// The total weight or, if that is more, about what whirling with the run's energy takes; N.
static double typical_force(const Figure *figure) {
    const Bodies *b = &leader(figure)->bodies;
    return fmax(1e-9,
                fmax((b->m1 + b->m2) * b->g, 0.8 * figure->run->energy_scale / sketch_reach(b)));
}
// Layout units to a newton. It stays the same throughout a run.

static double arrows_force_scale(const Figure *figure) {
    return 0.32 * stage_reach(figure) / typical_force(figure);
}

// Layout units to a metre per second.
static double velocity_scale(const Frame *frame, const Figure *figure) {
    const Bodies *b = &leader(figure)->bodies;
    const double *reach = frame->experiment->reach;
    return stage_reach(figure) /
           axes_round_up(b->l1 * reach[PHASE_OMEGA1] + b->l2 * reach[PHASE_OMEGA2]);
}

static Pen pen_of(const Figure *figure, Color color) {
    return (Pen){2.6 * fmax(0.7, figure->camera.zoom), color};
}

// A wider arrow in the background's colour lifts it off the rod that it lies along.
static void draw_arrow(const Figure *figure, Point from, Point to, double clear, Color color) {
    const Pen pen = pen_of(figure, color);
    sketch_arrow(figure->canvas, from, to, clear,
                 (Pen){pen.width + 1.5, figure->theme->background});
    sketch_arrow(figure->canvas, from, to, clear, pen);
}

void arrows_draw_weights(const Figure *figure) {
    const Bodies *b = &sketch_pendulum(figure)->bodies;
    for (int body = 0; body < 2; body++) {
        const Point from = sketch_centre(figure, body);
        const double length = (body ? b->m2 : b->m1) * b->g * arrows_force_scale(figure);
        if (length > 0) {
            draw_arrow(figure, from, point_moved(from, 0, length), sketch_rim(figure, body),
                       figure->theme->violet);
        }
    }
}

// The force of rod `rod` on body `on`, in N outward along the rod. A thin rod pulls on the bob at
// its end, and a solid body is pulled at its joint. The lower rod's pair are set apart.
static void draw_pull(const Figure *figure, int rod, int on, double force, Color color) {
    const Bodies *b = &sketch_pendulum(figure)->bodies;
    const Rigid rigid = sketch_rigid(figure, rod);
    const double along = on == rod && sketch_is_point(b, rod) ? (rod ? b->l2 : b->l1) : 0;
    const double across = rod * (on ? 4.5 : -4.5) * figure->camera.zoom / figure->camera.scale;
    const double length = force * arrows_force_scale(figure) / figure->camera.scale;
    draw_arrow(figure, sketch_at(rigid, along, across), sketch_at(rigid, along + length, across),
               sketch_rim(figure, on), color);
}

void arrows_draw_forces(const Figure *figure, Readout *readout) {
    static const char *const names[2][2][2] = {
        {{"Tension T₁", "Compression T₁"}, {"Tension T₂", "Compression T₂"}},
        {{"Tension λ₁l₁", "Compression λ₁l₁"}, {"Tension λ₂l₂", "Compression λ₂l₂"}}};
    const Pendulum *p = sketch_pendulum(figure);
    const Bodies *b = &p->bodies;
    const Joints tensions = sketch_readings(figure)->tensions;
    const double size = typical_force(figure);
    arrows_draw_weights(figure);
    // A trebuchet's beam is loaded from both ends, so only its sling has a tension to speak of.
    for (int body = p->system == SYSTEM_TREBUCHET; body < (p->system == SYSTEM_SIMPLE ? 1 : 2);
         body++) {
        const double tension = body ? tensions.lower : tensions.upper;
        const bool pushes = tension < -1e-9 * size;
        const Color color = pushes ? figure->theme->bad : figure->theme->good;
        draw_pull(figure, body, body, -tension, color);
        if (body) {
            draw_pull(figure, body, 0, tension, color);
        }
        readout_add(readout, names[p->method == METHOD_CARTESIAN][body][pushes],
                    readout_value(fabs(tension), size, " N"), color);
    }
    const Text upper = number_short(b->m1 * b->g, 4);
    readout_add(readout, b->m2 > 0 ? "Weights" : "Weight",
                b->m2 > 0 ? text_format("%s, %s N", upper.s, number_short(b->m2 * b->g, 4).s)
                          : text_format("%s N", upper.s),
                figure->theme->violet);
}

void arrows_draw_velocities(const Frame *frame, const Figure *figure) {
    const Pose *pose = &sketch_readings(figure)->pose;
    const double omega = sketch_motion(figure)->state.omega1;
    const double scale = velocity_scale(frame, figure);
    const Point elbow = camera_point(&figure->camera, pose->x1, pose->y1);
    const Point end = camera_point(&figure->camera, pose->x2, pose->y2);
    const Pen pen = {1.8, figure->theme->text};
    sketch_arrow(figure->canvas, elbow,
                 point_moved(elbow, -scale * omega * pose->y1, -scale * omega * pose->x1),
                 sketch_rim(figure, 0), pen);
    if (sketch_pendulum(figure)->system != SYSTEM_SIMPLE) {
        sketch_arrow(figure->canvas, end, point_moved(end, scale * pose->vx2, -scale * pose->vy2),
                     sketch_rim(figure, 1), pen);
    }
}

static void draw_scale(const Figure *figure, Rect *column, double scale, const char *unit,
                       Pen pen) {
    const double value = axes_round_up(30 / scale);
    const Point from = rect_left(rect_cut_bottom(column, 18));
    const Point to = point_moved(from, value * scale, 0);
    canvas_box(figure->canvas, (Rect){from.x, from.y - 9, value * scale + 62, 18}, 0,
               figure->theme->background);
    sketch_arrow(figure->canvas, from, to, 0, pen);
    canvas_text_draw(figure->canvas, point_moved(to, 6, 0),
                     (TextStyle){UI_SMALL, figure->theme->quiet},
                     text_format("%s %s", number_short(value, 2).s, unit).s);
}

void arrows_draw_scales(const Frame *frame, const Figure *figure, Rect column) {
    if (word_list_has(figure->scene->show, SHOW_FORCES)) {
        draw_scale(figure, &column, arrows_force_scale(figure), "N",
                   pen_of(figure, figure->theme->good));
    }
    if (word_list_has(figure->scene->show, SHOW_VELOCITIES)) {
        draw_scale(figure, &column, velocity_scale(frame, figure), "m/s",
                   (Pen){1.8, figure->theme->text});
    }
}
