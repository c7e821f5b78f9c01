#include "views/recording/marking.h"

#include <string.h>

enum { MOST_DOTS = 400 };

void marking_clear(Marking *marking) {
    for (Joint joint = 0; joint < JOINT_COUNT; joint++) {
        marking->points[joint] = (Planar){NAN, NAN};
    }
}

// Outside the marking step they are the recording's own, so that marking again begins with those.
Marking *marking_of(Frame *frame) {
    const MeasurementState *measurement = &frame->race->measurement;
    Marking *marking = ui_memory(frame->ui, ui_id("marking", 0), sizeof *marking, NULL);
    if (measurement->step != MEASUREMENT_MARKING ||
        strcmp(marking->name.s, measurement->name.s) != 0) {
        const Marks *marks = &measurement->options.marks;
        *marking = (Marking){.points = {marks->pivot, marks->elbow, marks->tip},
                             .single = isfinite(marks->tip.x) && isnan(marks->elbow.x),
                             .name = measurement->name};
    }
    return marking;
}

Joint marking_next(const Marking *marking) {
    Joint joint = marking->single ? JOINT_TIP : JOINT_PIVOT;
    while (joint < JOINT_COUNT && isfinite(marking->points[joint].x)) {
        joint++;
    }
    return joint;
}

void marking_submit(Frame *frame, const Marking *marking) {
    if (frame->race->t >= frame->race->measurement.options.end) {
        frame_act(frame, (Action){.kind = ACTION_TRIM_END, .value = NAN});
    }
    Action action = {.kind = ACTION_MARK};
    memcpy(action.points, marking->points, sizeof marking->points);
    frame_act(frame, action);
}

// With all three standing, a click elsewhere begins anew.
static void take_click(Frame *frame, Marking *marking, Planar at) {
    if (marking_next(marking) == JOINT_COUNT) {
        marking_clear(marking);
    }
    marking->points[marking_next(marking)] = at;
    if (marking_next(marking) == JOINT_COUNT) {
        marking_submit(frame, marking);
    }
    ui_animate(frame->ui);
}

static JointHandle move_mark(Frame *frame, const FilmPlace *place, Marking *marking, Joint joint) {
    const JointHandle handle = joint_handle_move(frame, place, joint, marking->points);
    const bool waits = frame->race->measurement.step == MEASUREMENT_MARKING;
    if (handle.placed || (handle.deleted && waits)) {
        marking->points[joint] = handle.placed ? handle.at : (Planar){NAN, NAN};
        ui_animate(frame->ui);
    }
    if (handle.placed && !waits) {
        marking_submit(frame, marking);
    }
    return handle;
}

static bool shows_marks(const Race *race) {
    const double start = fmax(0, race->measurement.options.start);
    return race->measurement.step == MEASUREMENT_MARKING ||
           fabs(race->t - start) < 1 / race->measurement.facts.fps;
}

// Where the tracker took the tip to be, which tells why a fit has failed.
static void draw_followed_tip(Frame *frame, const FilmPlace *place, const Recording *measured) {
    const size_t stride = measured->count / MOST_DOTS + 1;
    for (size_t i = 0; i < measured->count; i += stride) {
        canvas_disc(frame->canvas,
                    film_picture_point(place, measured->frames[i].joints[measured->rods]), 1.6,
                    joint_handle_theme(frame)->b);
    }
}

static void draw_marks(Frame *frame, const FilmPlace *place, const JointHandle *handles) {
    const Color color = joint_handle_theme(frame)->b;
    const double radius = joint_handle_radius(place);
    for (Joint joint = 0; joint < JOINT_COUNT; joint++) {
        const Point at = film_picture_point(place, handles[joint].at);
        if (!isfinite(at.x)) {
            continue;
        }
        if (joint > JOINT_PIVOT && isfinite(handles[joint - 1].at.x)) {
            canvas_line(frame->canvas, film_picture_point(place, handles[joint - 1].at), at,
                        (Pen){1.6, color, DASH_SHORT});
        }
        joint_handle_draw_ring(frame, at, radius + (handles[joint].hovered ? 2 : 0), color);
        canvas_disc(frame->canvas, at, 1.6, color);
    }
    for (Joint joint = 0; joint < JOINT_COUNT; joint++) {
        if (isfinite(handles[joint].at.x)) {
            joint_handle_draw_label(frame, place, film_picture_point(place, handles[joint].at),
                                    joint_handle_name(joint));
        }
    }
}

void marking_draw(Frame *frame, const FilmPlace *place) {
    const Race *race = frame->race;
    Marking *marking = marking_of(frame);
    JointHandle handles[JOINT_COUNT + 1] = {0};
    bool on_mark = false;
    for (Joint joint = 0; joint < JOINT_COUNT; joint++) {
        handles[joint].at = (Planar){NAN, NAN};
        if (isfinite(marking->points[joint].x) && shows_marks(race)) {
            handles[joint] = move_mark(frame, place, marking, joint);
            on_mark = on_mark || handles[joint].hovered || handles[joint].active;
        }
    }
    JointHandle *next = &handles[JOINT_COUNT];
    if (race->measurement.step == MEASUREMENT_MARKING && race->picture.pixels) {
        const Cursor cursor = frame->ui->cursor;
        *next = joint_handle_place(frame, place);
        if (on_mark && !frame->ui->focus_seen) {
            frame->ui->cursor = cursor;
            next->active = false;
        }
    }
    if (next->placed) {
        take_click(frame, marking, next->at);
    }

    const Rect outer = canvas_clip(frame->canvas, place->area);
    if (race->measurement.measured && race->measurement.step != MEASUREMENT_MARKING) {
        draw_followed_tip(frame, place, race->measurement.measured);
    }
    draw_marks(frame, place, handles);
    if (next->active) {
        joint_handle_draw_ring(frame, film_picture_point(place, next->at),
                               joint_handle_radius(place), joint_handle_theme(frame)->text);
        if (marking_next(marking) < JOINT_COUNT) {
            joint_handle_draw_label(frame, place, film_picture_point(place, next->at),
                                    text_format("%s?", joint_handle_name(marking_next(marking))).s);
        }
    }
    canvas_unclip(frame->canvas, outer);
    for (int i = 0; i < COUNT_OF(handles); i++) {
        if (handles[i].active) {
            film_picture_magnify(frame, place, handles[i].at);
            break;
        }
    }
}
