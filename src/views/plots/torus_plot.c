// Configuration space: θ1 goes around the ring and θ2 around the tube. A drag turns it.
#include "views/plots/mechanics_views.h"

#include <cglm/euler.h>
#include <cglm/mat3.h>
#include <cglm/mat4.h>

enum { SPHERES = 56, MERIDIANS = 12, PARALLELS = 6, MOST_PIECES = 8 };

static const float tube = 0.42F; // its radius, where the ring's is 1

typedef struct {
    double yaw, tilt; // rad, from the first view
    Point pointer;    // when it was last turned
} Attitude;

typedef struct {
    Canvas *canvas;
    mat3 turn;   // from the torus to the viewer, who looks along +y with z up
    vec3 viewer; // the way to the viewer, for the torus
    Point centre;
    double scale;
} Torus;

typedef struct {
    Point at;
    double seen; // 0 where the torus hides it, to 1
} Spot;

static Point projected(Torus *torus, vec3 place) {
    vec3 turned;
    glm_mat3_mulv(torus->turn, place, turned);
    return point_moved(torus->centre, torus->scale * turned[0], -torus->scale * turned[2]);
}

// Hanging is on the outer equator, facing the viewer before any turn.
static Spot spot_of(Torus *torus, double theta1, double theta2) {
    vec3 ring = {(float)sin(theta1), (float)-cos(theta1), 0};
    vec3 normal = {0, 0, (float)sin(theta2)};
    vec3 place;
    glm_vec3_muladds(ring, (float)cos(theta2), normal);
    glm_vec3_copy(ring, place);
    glm_vec3_muladds(normal, tube, place);
    Spot spot = {projected(torus, place),
                 clamp(0.5 + 6 * glm_vec3_dot(normal, torus->viewer), 0, 1)};

    // The near side of the ring may stand in front of it.
    glm_vec3_muladds(torus->viewer, 0.4F, place);
    for (int i = 0; i < 8 && spot.seen > 0; i++) {
        glm_vec3_muladds(torus->viewer, 0.24F, place);
        const double out = sqrtf(place[0] * place[0] + place[1] * place[1]) - 1;
        spot.seen =
            fmin(spot.seen, clamp(20 * (sqrt(out * out + place[2] * place[2]) - tube) + 1, 0, 1));
    }
    return spot;
}

// The circle around the ring at this θ2, or else around the tube at this θ1.
static void draw_circle(Torus *torus, bool around_ring, double angle, Pen pen) {
    const int pieces = around_ring ? 64 : 28;
    double seen_before = 0;
    for (int i = 0; i <= pieces; i++) {
        const double turn = 2 * PI * i / pieces;
        const Spot spot = spot_of(torus, around_ring ? turn : angle, around_ring ? angle : turn);
        if (spot.seen + seen_before == 0) {
            canvas_lift(torus->canvas);
        }
        canvas_to(torus->canvas, spot.at, (Pen){pen.width, color_faded(pen.color, spot.seen)});
        seen_before = spot.seen;
    }
    canvas_lift(torus->canvas);
}

// Seen from afar, a torus is the union of the spheres along its ring.
static void draw_surface(Torus *torus, const Theme *theme) {
    for (int i = 0; i < SPHERES; i++) {
        const double angle = 2 * PI * i / SPHERES;
        canvas_disc(torus->canvas,
                    projected(torus, (vec3){(float)sin(angle), (float)cos(angle), 0}),
                    tube * torus->scale, color_mix(theme->card, theme->line, 0.6));
    }
    const Pen grid = {1, color_faded(theme->quiet, 0.3)};
    for (int i = 0; i < MERIDIANS; i++) {
        draw_circle(torus, false, 2 * PI * i / MERIDIANS, i ? grid : (Pen){1.6, theme->good});
    }
    for (int i = 0; i < PARALLELS; i++) {
        draw_circle(torus, true, 2 * PI * i / PARALLELS, i ? grid : (Pen){1.6, theme->violet});
    }
}

// The last seconds of the path, fading with age, and faint where it runs behind.
static void draw_path(Frame *frame, Torus *torus, Role role) {
    const Experiment *experiment = frame->experiment;
    const History *history = &experiment->history;
    const Moment *now = &experiment->shown.moment;
    const double span = clamp(frame->scene->trail, 12, 20);
    const int64_t end = history_after(history, now->t);
    const Color color = frame_color(frame, role);
    for (int64_t i = history_after(history, fmax(now->t - span, experiment->trails_from - 1e-9));
         i < end; i++) {
        const Moment *moment = &history_at(history, i)->moment;
        const State from = moment->motions[role].state;
        const State to =
            (i + 1 < end ? &history_at(history, i + 1)->moment : now)->motions[role].state;
        const double life = 1 - (now->t - moment->t) / span;
        const double turn = fmax(fabs(to.theta1 - from.theta1), fabs(to.theta2 - from.theta2));
        const int pieces = (int)clamp(1 + turn / 0.15, 1, MOST_PIECES);
        for (int piece = 1; piece <= pieces; piece++) {
            const double u = (double)piece / pieces;
            const Spot spot =
                spot_of(torus, lerp(from.theta1, to.theta1, u), lerp(from.theta2, to.theta2, u));
            canvas_to(frame->canvas, spot.at,
                      (Pen){1 + 0.9 * life * spot.seen,
                            color_faded(color, sqrt(life) * lerp(0.2, 1, spot.seen))});
        }
    }
    const Spot spot =
        spot_of(torus, now->motions[role].state.theta1, now->motions[role].state.theta2);
    canvas_ring(frame->canvas, spot.at, 4.4,
                (Pen){role == ROLE_A ? 0 : 2, color_faded(color, lerp(0.45, 1, spot.seen))});
}

static Attitude turned_by_user(Ui *ui, Rect rect) {
    const UiId id = ui_id("torus", 0);
    Attitude *attitude = ui_memory(ui, id, sizeof *attitude, NULL);
    const Interaction interaction = ui_interact(ui, id, rect);
    ui_tip(ui, id, rect,
           "Drag to turn it  (arrows)\nThe coloured circles cross where both bodies hang");
    if (interaction.held && !interaction.pressed) {
        attitude->yaw += 0.012 * (ui->pointer.x - attitude->pointer.x);
        attitude->tilt =
            clamp(attitude->tilt + 0.012 * (ui->pointer.y - attitude->pointer.y), -2.2, 0.9);
    }
    attitude->pointer = ui->pointer;
    if (ui_focusable(ui, id, rect)) {
        const int tilt = ui_key(ui, SDLK_DOWN) - ui_key(ui, SDLK_UP);
        attitude->tilt = clamp(attitude->tilt + 0.15 * tilt, -2.2, 0.9);
        attitude->yaw += 0.15 * ui_arrows(ui);
    }
    ui->cursor = interaction.hovered || interaction.held ? CURSOR_MOVE : ui->cursor;
    return *attitude;
}

void torus_plot_draw(Frame *frame, Rect rect) {
    Card card = ui_card(frame->ui, rect, rect.w > 340 ? "Configuration space" : "Torus");
    ui_legend(frame->ui, &card.header, frame->theme->good, "tube θ₂");
    ui_legend(frame->ui, &card.header, frame->theme->violet, "ring θ₁");
    const Attitude attitude = turned_by_user(frame->ui, card.body);
    const double tilt = 0.65 + attitude.tilt;
    Torus torus = {frame->canvas, .centre = rect_centre(card.body),
                   .scale = 0.49 * fmin(card.body.w / (1 + tube),
                                        card.body.h / (fmax(0.6, fabs(sin(tilt))) + tube))};
    mat4 turn;
    glm_euler_xyz((vec3){(float)tilt, 0, (float)(attitude.yaw - 0.35)}, turn);
    glm_mat4_pick3(turn, torus.turn);
    glm_vec3_copy((vec3){-turn[0][1], -turn[1][1], -turn[2][1]}, torus.viewer);
    draw_surface(&torus, frame->theme);
    for (Role role = frame_roles(frame); role-- > 0;) {
        draw_path(frame, &torus, role);
    }
}
