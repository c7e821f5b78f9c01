#include "views/plots/torus_plot.h"

#include "views/common/kept_style.h"
#include "views/common/measured_series.h"
#include "views/common/picked_link.h"
#include "views/common/quantity_style.h"
#include "views/common/wording.h"
#include "views/plots/phase_orbits.h"
#include "views/plots/plot_card.h"
#include "views/plots/time_plot.h"

#include <cglm/euler.h>
#include <cglm/mat3.h>
#include <cglm/mat4.h>

enum { SPHERES = 56, MERIDIANS = 12, PARALLELS = 6, MOST_PIECES = 8, DASHED_POINTS = 50 };

static const float tube_radius = 0.42F; // where the ring's is 1

// How far the user has turned the torus.
typedef struct {
    double yaw, tilt; // rad
    Point pointer;    // in the last frame
} Rotation;

typedef struct {
    Canvas *canvas;
    mat3 turn;   // from the torus to the viewer, who looks along +y with z up
    vec3 viewer; // the direction to the viewer, in the torus's own axes
    Point centre;
    double scale;
} Torus;

// A place on the torus, in rad.
typedef struct {
    double ring, tube;
} TorusAngles;

// Where such a place is drawn.
typedef struct {
    Point at;
    double visibility; // 0 where the torus hides it, to 1
} SurfacePoint;

static Point projected(Torus *torus, vec3 place) {
    vec3 turned;
    glm_mat3_mulv(torus->turn, place, turned);
    return point_moved(torus->centre, torus->scale * turned[0], -torus->scale * turned[2]);
}

// Hanging is on the outer equator, facing the viewer before any turn.
static SurfacePoint surface_point(Torus *torus, TorusAngles angles) {
    vec3 ring = {(float)sin(angles.ring), (float)-cos(angles.ring), 0};
    vec3 normal = {0, 0, (float)sin(angles.tube)};
    vec3 place;
    glm_vec3_muladds(ring, (float)cos(angles.tube), normal);
    glm_vec3_copy(ring, place);
    glm_vec3_muladds(normal, tube_radius, place);
    SurfacePoint point = {projected(torus, place),
                          clamp(0.5 + 6 * glm_vec3_dot(normal, torus->viewer), 0, 1)};

    // The near side of the ring may stand in front of it: look for the tube along the line of
    // sight.
    glm_vec3_muladds(torus->viewer, 0.4F, place);
    for (int i = 0; i < 8 && point.visibility > 0; i++) {
        glm_vec3_muladds(torus->viewer, 0.24F, place);
        const double outward = sqrtf(place[0] * place[0] + place[1] * place[1]) - 1;
        const double clearance = sqrt(outward * outward + place[2] * place[2]) - tube_radius;
        const double visibility = clamp(20 * clearance + 1, 0, 1);
        if (visibility < point.visibility) {
            point.visibility = visibility;
        }
    }
    return point;
}

// A circle around the ring at this `angle` of the tube, or else the other way about.
static void draw_circle(Torus *torus, bool around_ring, double angle, Pen pen) {
    const int pieces = around_ring ? 64 : 28;
    double visibility_before = 0;
    for (int i = 0; i <= pieces; i++) {
        const double turn = 2 * PI * i / pieces;
        const SurfacePoint point = surface_point(torus, around_ring ? (TorusAngles){turn, angle}
                                                                    : (TorusAngles){angle, turn});
        if (point.visibility + visibility_before == 0) {
            canvas_lift(torus->canvas);
        }
        canvas_to(torus->canvas, point.at,
                  (Pen){pen.width, color_faded(pen.color, point.visibility), pen.dash});
        visibility_before = point.visibility;
    }
    canvas_lift(torus->canvas);
}

// Of the circle along which only this body's angle changes. In print it must not look like a path.
static Pen circle_pen(const Theme *theme, int body) {
    const Pen printed = {3, theme->line, body == 0 ? DASH_NONE : DASH_DOTS};
    return theme->patterned ? printed : quantity_style_body_pen(theme, body);
}

// Seen from afar, a torus is the union of the spheres along its ring.
static void draw_surface(Torus *torus, const Theme *theme) {
    const Color color = color_mix(theme->card, theme->line, theme->patterned ? 0.2 : 0.6);
    for (int i = 0; i < SPHERES; i++) {
        const double angle = 2 * PI * i / SPHERES;
        const Point centre = projected(torus, (vec3){(float)sin(angle), (float)cos(angle), 0});
        canvas_disc(torus->canvas, centre, tube_radius * torus->scale, color);
    }
    const Pen grid = {1, color_faded(theme->quiet, theme->patterned ? 0.5 : 0.3)};
    for (int i = 0; i < MERIDIANS; i++) {
        draw_circle(torus, false, 2 * PI * i / MERIDIANS, i == 0 ? circle_pen(theme, 1) : grid);
    }
    for (int i = 0; i < PARALLELS; i++) {
        draw_circle(torus, true, 2 * PI * i / PARALLELS, i == 0 ? circle_pen(theme, 0) : grid);
    }
}

// The body whose angle goes around the ring; the next one's goes around the tube. A chain gives its
// picked link and the one above, or else its first two.
static int ring_body(const Scene *scene) {
    const bool has_pick = picked_link_applies(scene) && !picked_link_is_all(scene);
    return has_pick && picked_link_body(scene) > 0 ? picked_link_body(scene) - 1 : 0;
}

// A lone body stays on the outer equator.
static void measure_angles(const SeriesPoint *point, int ring, double *values) {
    const double *q = point->motion.state.q;
    values[0] = q[ring];
    values[1] = point->pendulum->bodies.count > ring + 1 ? q[ring + 1] : 0;
}

static TorusAngles angles_of(const MeasuredPoint *point) {
    return (TorusAngles){point->values[0], point->values[1]};
}

// The path is faint where it runs behind.
static void draw_stretch(Torus *torus, TorusAngles from, TorusAngles to, Pen pen) {
    const double turn = fmax(fabs(to.ring - from.ring), fabs(to.tube - from.tube));
    const int pieces = (int)clamp(1 + turn / 0.15, 1, MOST_PIECES);
    for (int piece = 1; piece <= pieces; piece++) {
        const double fraction = (double)piece / pieces;
        const TorusAngles angles = {lerp(from.ring, to.ring, fraction),
                                    lerp(from.tube, to.tube, fraction)};
        const SurfacePoint point = surface_point(torus, angles);
        canvas_to(torus->canvas, point.at,
                  (Pen){lerp(1, pen.width, point.visibility),
                        color_faded(pen.color, lerp(0.2, 1, point.visibility)), pen.dash});
    }
}

static MeasuredSeries *points_of(Frame *frame, const Experiment *experiment, Role role,
                                 int number) {
    const MeasureSpec spec = {.series = &experiment->history.series[role],
                              .revision = experiment->revisions,
                              .measure = measure_angles,
                              .choice = ring_body(frame->scene)};
    return measured_series_get(frame->ui, ui_id("torus points", number), spec);
}

static double span_of(const Frame *frame) {
    return clamp(frame->scene->trail, 12, 20);
}

// Dashes start anew at fixed points, so that they stay put as the path's oldest part goes.
static void restart_dashes(Torus *torus, int64_t index, const MeasuredPoint *point, Pen pen) {
    if (pen.dash != DASH_NONE && index % DASHED_POINTS == 0) {
        canvas_lift(torus->canvas);
        draw_stretch(torus, angles_of(point), angles_of(point), pen);
    }
}

// The last seconds of its path, which end in a dot for A and a ring for B.
static void draw_path(Frame *frame, Torus *torus, Role role) {
    const Experiment *experiment = frame->experiment;
    const Series *series = &experiment->history.series[role];
    MeasuredSeries *points = points_of(frame, experiment, role, (int)role);
    const SeriesPoint shown = experiment_shown_point(experiment, role);
    const MeasuredPoint last = measured_series_measure(points, &shown);
    const double span = span_of(frame);
    const Pen newest = phase_orbits_pen(frame, role);

    const int64_t first = series_after(series, fmax(last.t - span, experiment->trails_from - 1e-9));
    const int64_t past_last = series_after(series, last.t);
    for (int64_t i = first; i < past_last; i++) {
        const MeasuredPoint *from = measured_series_at(points, i);
        const MeasuredPoint *to = i + 1 < past_last ? measured_series_at(points, i + 1) : &last;
        const double life = frame->theme->patterned ? 1 : 1 - (last.t - from->t) / span;
        const Pen pen = {1 + 0.9 * life, color_faded(newest.color, sqrt(life)), newest.dash};
        restart_dashes(torus, i, from, pen);
        draw_stretch(torus, angles_of(from), angles_of(to), pen);
    }
    const SurfacePoint end = surface_point(torus, angles_of(&last));
    canvas_ring(
        frame->canvas, end.at, 4.4,
        (Pen){role == ROLE_A ? 0 : 2, color_faded(newest.color, lerp(0.45, 1, end.visibility))});
}

// The stretch of time that the present path covers, or will once it has its full length. Many
// runs share the room for two, since a path costs much and soon covers the torus.
static void draw_kept_path(Frame *frame, Torus *torus, const KeptRun *run) {
    enum { STRIDE = 2 };
    MeasuredSeries *points = points_of(frame, run->experiment, ROLE_A, MAX_SHOWN + run->mark);
    const Series *series = points->spec.series;
    const double span = span_of(frame) * fmin(1, 2.0 / frame->kept->count);
    const double from = fmax(0, frame->experiment->shown.moment.t - span);
    const int64_t end = series_after(series, fmin(from + span, time_plot_kept_end(frame, run)));
    const Pen pen = kept_style_pen(frame, run);
    const int64_t first = (series_after(series, from - 1e-9) + STRIDE - 1) / STRIDE * STRIDE;
    for (int64_t i = first; i + STRIDE < end; i += STRIDE) {
        const MeasuredPoint *point = measured_series_at(points, i);
        restart_dashes(torus, i, point, pen);
        draw_stretch(torus, angles_of(point), angles_of(measured_series_at(points, i + STRIDE)),
                     pen);
    }
    canvas_lift(frame->canvas);
}

static void rotate(Rotation *rotation, double yaw, double tilt) {
    rotation->yaw += yaw;
    rotation->tilt = clamp(rotation->tilt + tilt, -2.2, 0.9);
}

// A drag or the arrow keys turn it.
static Rotation rotation_by_user(Ui *ui, Rect rect) {
    const double per_unit = 0.012; // rad, of a drag
    const double per_key = 0.15;   // rad
    const UiId id = ui_id("torus", 0);
    Rotation *rotation = ui_memory(ui, id, sizeof *rotation, NULL);
    const Interaction interaction = ui_interact(ui, id, rect);
    ui_tip(ui, id, rect,
           "Drag to turn it  (arrows)\nThe coloured circles cross where both bodies hang");
    if (interaction.held && !interaction.pressed) {
        rotate(rotation, per_unit * (ui->pointer.x - rotation->pointer.x),
               per_unit * (ui->pointer.y - rotation->pointer.y));
    }
    rotation->pointer = ui->pointer;
    if (ui_focusable(ui, id, rect)) {
        // Up and down are taken first, or ui_arrows would count them.
        const int down = ui_key(ui, SDLK_DOWN) - ui_key(ui, SDLK_UP);
        rotate(rotation, per_key * ui_arrows(ui), per_key * down);
    }
    if (interaction.hovered || interaction.held) {
        ui->cursor = CURSOR_MOVE;
    }
    return *rotation;
}

// As large as fits in `rect`.
static Torus torus_in(Canvas *canvas, Rect rect, Rotation rotation) {
    const double tilt = 0.65 + rotation.tilt;
    const double half_height = fmax(0.6, fabs(sin(tilt))) + tube_radius;
    Torus torus = {.canvas = canvas,
                   .centre = rect_centre(rect),
                   .scale = 0.49 * fmin(rect.w / (1 + tube_radius), rect.h / half_height)};
    mat4 turn;
    glm_euler_xyz((vec3){(float)tilt, 0, (float)(rotation.yaw - 0.35)}, turn);
    glm_mat4_pick3(turn, torus.turn);
    glm_vec3_copy((vec3){-turn[0][1], -turn[1][1], -turn[2][1]}, torus.viewer);
    return torus;
}

// Two angles do not fix the pose of more than two bodies.
static Text title_of(const Frame *frame, Rect rect) {
    const int count = frame->experiment->run.pendulums[ROLE_A].bodies.count;
    if (count > 2) {
        return text_format(rect.w > 340 ? "Torus of 2 of the %d angles" : "2 of %d angles", count);
    }
    return text_format("%s", rect.w > 340 ? "Configuration space" : "Torus");
}

void torus_plot_draw(Frame *frame, Rect rect) {
    if (experiment_has_length(frame->experiment)) {
        frame_explain(frame, plot_card_draw(frame, rect, "Torus").body,
                      "A torus needs two angles. A length does not come round again.");
        return;
    }
    const Theme *theme = frame->theme;
    Card card = plot_card_draw(frame, rect, title_of(frame, rect).s);
    const Text ring = wording_body_symbol("θ", ring_body(frame->scene));
    const Text tube = wording_body_symbol("θ", ring_body(frame->scene) + 1);
    const Legend legend = {
        .entries = {{text_format("ring %s", ring.s), circle_pen(theme, 0), ring.s},
                    {text_format("tube %s", tube.s), circle_pen(theme, 1), tube.s},
                    {{"A"}, phase_orbits_pen(frame, ROLE_A)},
                    {{"B"}, phase_orbits_pen(frame, ROLE_B)}},
        .count = theme->patterned && run_has_twin(&frame->experiment->run) ? 4 : 2};
    plot_card_legend(frame, &card, &legend);
    plot_card_name_kept(frame, &card, NULL);
    Torus torus = torus_in(frame->canvas, card.body, rotation_by_user(frame->ui, card.body));
    draw_surface(&torus, theme);
    for (int i = 0; i < frame->kept->count; i++) {
        draw_kept_path(frame, &torus, &frame->kept->runs[i]);
    }
    // B first, so that A lies on top.
    if (run_has_twin(&frame->experiment->run)) {
        draw_path(frame, &torus, ROLE_B);
    }
    draw_path(frame, &torus, ROLE_A);
}
