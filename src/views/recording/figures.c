#include "views/recording/figures.h"

#include "views/recording/joint_handle.h"
#include "views/recording/overview.h"
#include "views/stage/measured_figure.h"

enum { TRAIL_POINTS = 48 };

static const double trail_s = 0.6;

static bool shows_model(const Frame *frame) {
    return frame->race->has_model && frame->race->is_released;
}

static const State *model_now(const Frame *frame) {
    return &frame->experiment->shown.moment.motions[ROLE_A].state;
}

// At the very time of the frame on show, or a fast swing would seem to part them.
static State model_at_frame(const Frame *frame) {
    const Race *race = frame->race;
    State state = *model_now(frame);
    if (race->frame >= race->model_first && race->frame < race->model_end) {
        for (int rod = 0; rod < MAX_RODS; rod++) {
            state.q[rod] = race->model[race->frame].angles[rod];
        }
    }
    return state;
}

// With a `rim` around it, unless that is transparent.
static void draw_model(Canvas *canvas, const Linkage *linkage, double radius, Color color,
                       Color rim) {
    for (int layer = rim.a > 0 ? 0 : 1; layer < 2; layer++) {
        const double extra = layer == 0 ? 1 : 0;
        const Pen pen = {0.32 * radius + 2 * extra, layer == 0 ? rim : color};
        for (int rod = 0; rod < linkage->rods; rod++) {
            canvas_line(canvas, linkage->joints[rod], linkage->joints[rod + 1], pen);
        }
        for (int joint = 0; joint <= linkage->rods; joint++) {
            canvas_disc(canvas, linkage->joints[joint], (joint == 0 ? 0.5 : 1) * radius + extra,
                        pen.color);
        }
    }
}

static void draw_model_on_film(Frame *frame, const FilmPlace *place) {
    const FitResult *result = fit_result(frame->race->measurement.fit);
    const Theme *theme = joint_handle_theme(frame);
    const State state = model_at_frame(frame);
    Planar joints[MAX_JOINTS];
    fit_place_joints(result, &state, joints);
    Linkage linkage = {.rods = result->rods};
    for (int joint = 0; joint <= result->rods; joint++) {
        linkage.joints[joint] =
            film_picture_point(place, race_place_in_frame(frame->race, joints[joint]));
    }
    draw_model(frame->canvas, &linkage, 0.62 * joint_handle_radius(place), theme->a,
               color_faded(theme->background, 0.5));
}

// Where to offer a lost joint: where the fit expects it, or else where it was seen before or after.
static Planar expected_joint(const Race *race, int joint) {
    const RecordedFrame *frames = race->measurement.measured->frames;
    State state;
    if (fit_state_at(race->measurement.fit, frames[race->frame].t, &state)) {
        Planar joints[MAX_JOINTS];
        fit_place_joints(fit_result(race->measurement.fit), &state, joints);
        return joints[joint];
    }
    size_t index = race->frame;
    while (index > 0 && isnan(frames[index].joints[joint].x)) {
        index--;
    }
    while (index + 1 < race->measurement.measured->count && isnan(frames[index].joints[joint].x)) {
        index++;
    }
    return frames[index].joints[joint];
}

static void correct(Frame *frame, Joint joint, Planar at) {
    frame_act(frame, (Action){.kind = ACTION_CORRECT, .value = joint, .points = {at}});
}

void figures_lose_frame(Frame *frame) {
    correct(frame, JOINT_TIP, (Planar){NAN, NAN});
}

// In the shown frame, for the rod's `end` from 1.
static Planar place_of_end(const Race *race, int end) {
    const Planar seen = race->measurement.measured->frames[race->frame].joints[end];
    return race_place_in_frame(race, isnan(seen.x) ? expected_joint(race, end) : seen);
}

// `end` counts the rods' ends from 1. A lost one shows only as a handle, while the film stands.
static JointHandle draw_end(Frame *frame, const FilmPlace *place, int end) {
    const Race *race = frame->race;
    const Recording *measured = race->measurement.measured;
    const Joint joint = end == measured->rods ? JOINT_TIP : JOINT_ELBOW;
    const bool lost = isnan(measured->frames[race->frame].joints[end].x);
    const bool corrects = frame->status->mode == MODE_CONTROLS;
    if (lost && (!corrects || frame->status->playing)) {
        return (JointHandle){0};
    }
    const Planar none = {NAN, NAN};
    const Planar places[JOINT_COUNT] = {none, measured->rods > 1 ? place_of_end(race, 1) : none,
                                        place_of_end(race, measured->rods)};
    JointHandle handle = {.at = places[joint]};
    if (corrects && isfinite(handle.at.x)) {
        handle = joint_handle_move(frame, place, joint, places);
    }
    if (handle.placed) {
        correct(frame, joint, handle.at);
    } else if (handle.deleted) {
        figures_lose_frame(frame);
    }
    const Theme *theme = joint_handle_theme(frame);
    const Point at = film_picture_point(place, handle.at);
    joint_handle_draw_ring(frame, at, joint_handle_radius(place) + (handle.hovered ? 2 : 0),
                           lost ? theme->bad : theme->b);
    if (lost && !handle.active && isfinite(at.x)) {
        joint_handle_draw_label(frame, place, at, text_format("%s?", joint_handle_name(joint)).s);
    }
    return handle;
}

void figures_draw_on_film(Frame *frame, const FilmPlace *place) {
    const MeasurementState *measurement = &frame->race->measurement;
    const Rect outer = canvas_clip(frame->canvas, place->area);
    if (shows_model(frame)) {
        draw_model_on_film(frame, place);
    }
    const Planar pivot = race_place_in_frame(frame->race, fit_result(measurement->fit)->pivot);
    joint_handle_draw_ring(frame, film_picture_point(place, pivot), joint_handle_radius(place),
                           joint_handle_theme(frame)->b);
    JointHandle moved = {0};
    for (int end = 1; measurement->measured && end <= measurement->measured->rods; end++) {
        const JointHandle handle = draw_end(frame, place, end);
        moved = handle.active ? handle : moved;
    }
    canvas_unclip(frame->canvas, outer);
    if (moved.active) {
        film_picture_magnify(frame, place, moved.at);
    }
}

// Small swings get a closer view.
static Extent extent_of(const FitResult *result, const Overview *overview) {
    const double reach = result->l1.value + (result->rods > 1 ? result->l2 : 0);
    const double largest = fmax(overview->largest[0], overview->largest[1]);
    const double half = reach * clamp(1.3 * sin(fmin(largest, PI / 2)), 0.3, 1);
    return (Extent){.left = -half,
                    .right = half,
                    .bottom = -reach,
                    .top = largest < radians(75) ? 0.02 * reach : reach};
}

static void draw_trail(Frame *frame, const Camera *camera) {
    const Race *race = frame->race;
    const Recording *recording = fit_recording(race->measurement.fit);
    for (int i = 0; i < TRAIL_POINTS; i++) {
        const double share = (i + 1.0) / TRAIL_POINTS;
        double angles[MAX_RODS];
        measured_figure_angles(recording, race->t - trail_s * (1 - share), angles);
        const Linkage past =
            measured_figure_linkage(camera, fit_result(race->measurement.fit), angles);
        canvas_disc(frame->canvas, past.joints[past.rods], 0.8 + share,
                    color_faded(frame->theme->b, 0.8 * share));
    }
}

void figures_draw_on_stage(Frame *frame, Rect rect) {
    const Race *race = frame->race;
    const FitResult *result = fit_result(race->measurement.fit);
    const Camera camera = camera_fit(rect, extent_of(result, overview_of(frame)));
    const double radius = 14 * clamp(camera.zoom, 0.5, 1);
    const Rect outer = canvas_clip(frame->canvas, rect);
    draw_trail(frame, &camera);
    canvas_disc(frame->canvas, camera.pivot, 3, frame->theme->quiet);
    double angles[MAX_RODS];
    measured_figure_angles(fit_recording(race->measurement.fit), race->t, angles);
    const Linkage measured = measured_figure_linkage(&camera, result, angles);
    measured_figure_draw(frame->canvas, &measured, radius, frame->theme->b);
    if (shows_model(frame)) {
        const Linkage model = measured_figure_linkage(&camera, result, model_now(frame)->q);
        draw_model(frame->canvas, &model, 0.66 * radius, frame->theme->a, (Color){0});
    }
    canvas_unclip(frame->canvas, outer);
}
