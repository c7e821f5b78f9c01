#include "recording/tracker/tracker.h"

#include "base/memory.h"
#include "recording/tracker/angle_track.h"
#include "recording/tracker/footage.h"
#include "recording/tracker/refusals.h"

#include <stdlib.h>

// After a correction, tracking stops once this many frames in a row come out as they did before.
enum { ENOUGH_AGREEING = 4 };

typedef enum {
    STAGE_KEY_FRAMES,
    STAGE_ROOM,
    STAGE_LEARNING,
    STAGE_FOLLOWING,
    STAGE_FINISHING,
    STAGE_DONE,
    STAGE_FAILED
} Stage;

struct Tracker {
    Stage stage;
    Error failure;
    double start; // s on the film's clock, as given
    Footage footage;
    KeyFrames key_frames;
    size_t sampled; // frames
    Learning learning;
    Apparatus apparatus;

    AngleTrack angle_track;
    Recording recording; // has a frame for each of the angle_track's
    bool has_ended;      // the angle_track has reached the film's end
    size_t next;         // the frame to follow next
    size_t corrected;    // the latest frame that has been corrected since it was last done
    int agreeing;
};

Tracker *tracker_create(Film *film, const RecordingOptions *options, Error *error) {
    FilmFacts facts;
    if (film_facts(film, 0, &facts, error) != FILM_READY ||
        !check_tracker_options(options, &facts, error)) {
        return NULL;
    }
    Tracker *tracker = memory_zeroed(1, sizeof(Tracker));
    tracker->start = options->start;
    tracker->recording = (Recording){.rods = isnan(options->marks.elbow.x) ? 1 : 2,
                                     .has_joints = true,
                                     .angle_unit = ANGLES_RADIANS,
                                     .down = DOWN_PLUS_Y};
    footage_open(&tracker->footage, film, &facts, options);
    return tracker;
}

void tracker_destroy(Tracker *tracker) {
    if (tracker) {
        footage_close(&tracker->footage);
        key_frames_destroy(&tracker->key_frames);
        recording_destroy(&tracker->recording);
        free(tracker->angle_track.frames);
        free(tracker);
    }
}

// Each stage has a function that does one slice, and gives the next stage.
static Stage take_key_frame(Tracker *tracker, double timeout) {
    Footage *footage = &tracker->footage;
    const FilmState state = footage_next(footage, timeout, &tracker->failure);
    if (state == FILM_READY) {
        tracker->sampled++;
        const double t = footage_true_time(footage);
        if (key_frames_wants(&tracker->key_frames, t)) {
            key_frames_add(&tracker->key_frames, footage_picture(footage), t);
        }
    }
    if (state == FILM_ENDED || key_frames_progress(&tracker->key_frames) >= 1) {
        return check_frame_count(tracker->sampled, &tracker->failure) ? STAGE_ROOM : STAGE_FAILED;
    }
    return state == FILM_FAILED ? STAGE_FAILED : STAGE_KEY_FRAMES;
}

static Stage find_room(Tracker *tracker) {
    if (!key_frames_find_room(&tracker->key_frames)) {
        return STAGE_ROOM;
    }
    const Marks marks = footage_marks(&tracker->footage);
    learning_begin(&tracker->learning, &marks);
    return STAGE_LEARNING;
}

static Stage learn(Tracker *tracker) {
    const LearningState state =
        learning_work(&tracker->learning, &tracker->key_frames, &tracker->apparatus);
    if (state == LEARNING_WORKING) {
        return STAGE_LEARNING;
    }
    key_frames_drop_frames(&tracker->key_frames);
    footage_seek(&tracker->footage, tracker->start, camera_still());
    return check_learning(state, &tracker->failure) ? STAGE_FOLLOWING : STAGE_FAILED;
}

static void record(Tracker *tracker, size_t index, bool is_lost) {
    const Apparatus *apparatus = &tracker->apparatus;
    const double lost[MAX_RODS] = {NAN, NAN};
    const double *angles = is_lost ? lost : tracker->angle_track.frames[index].angles;
    RecordedFrame *frame = &tracker->recording.frames[index];
    frame->joints[0] = footage_to_film(&tracker->footage, camera_still(), apparatus->pivot);
    for (int rod = 0; rod < apparatus->rods; rod++) {
        const ArmPlace place = apparatus_place(apparatus, angles, rod);
        frame->angles[rod] = angles[rod];
        frame->joints[rod + 1] = footage_to_film(&tracker->footage, camera_still(),
                                                 arm_point(&place, apparatus->lengths[rod], 0));
    }
}

static void add_frame(Tracker *tracker) {
    AngleTrack *angle_track = &tracker->angle_track;
    angle_track->frames = memory_reserve(angle_track->frames, &angle_track->capacity,
                                         angle_track->count + 1, sizeof(AngleTrackFrame));
    const double t = footage_true_time(&tracker->footage);
    angle_track->frames[angle_track->count++] =
        (AngleTrackFrame){.film_time = tracker->footage.time,
                          .t = t,
                          .angles = {NAN, NAN},
                          .pose = tracker->footage.camera.pose};
    recording_add(&tracker->recording, t, 0);
}

static void locate(Tracker *tracker, size_t index) {
    AngleTrackFrame *frame = &tracker->angle_track.frames[index];
    const Expectation expected = angle_track_expect(&tracker->angle_track, index);
    const Sighting sighting =
        locate_arms(&tracker->apparatus, footage_picture(&tracker->footage), &expected);
    bool agrees = index > tracker->corrected;
    for (int rod = 0; rod < tracker->apparatus.rods; rod++) {
        agrees = agrees && fabs(wrapped(sighting.angles[rod] - frame->angles[rod])) < radians(1);
        frame->angles[rod] = sighting.angles[rod];
    }
    tracker->agreeing = agrees ? tracker->agreeing + 1 : 0;
    record(tracker, index, false);
}

// A seek may give a frame or two from before the one that is due.
static bool is_due(const Tracker *tracker) {
    if (tracker->next == 0) {
        return true;
    }
    const double last = tracker->angle_track.frames[tracker->next - 1].film_time;
    return tracker->footage.time > last + 0.05 / tracker->footage.facts.fps;
}

static Stage follow_frame(Tracker *tracker, double timeout) {
    const FilmState state = footage_next(&tracker->footage, timeout, &tracker->failure);
    if (state == FILM_READY && is_due(tracker)) {
        const size_t index = tracker->next++;
        if (index == tracker->angle_track.count) {
            add_frame(tracker);
        }
        if (!tracker->angle_track.frames[index].by_hand) {
            locate(tracker, index);
        }
    }
    if (state == FILM_ENDED || (tracker->has_ended && tracker->agreeing >= ENOUGH_AGREEING)) {
        tracker->has_ended = true;
        return STAGE_FINISHING;
    }
    return state == FILM_FAILED ? STAGE_FAILED : STAGE_FOLLOWING;
}

static Stage finish(Tracker *tracker) {
    const AngleTrack *angle_track = &tracker->angle_track;
    bool *is_false = memory_unset(angle_track->count + 1, sizeof(bool));
    angle_track_find_false(angle_track, &tracker->apparatus, is_false);
    size_t found = 0;
    for (size_t i = 0; i < angle_track->count; i++) {
        found += isnan(angle_track->frames[i].angles[tracker->apparatus.rods - 1]) ? 0 : 1;
        record(tracker, i, is_false[i]);
    }
    free(is_false);
    angle_track_unwrap(&tracker->recording);
    tracker->next = angle_track->count;
    tracker->corrected = 0;
    return check_frame_count(angle_track->count, &tracker->failure) &&
                   check_found(found, angle_track->count, &tracker->failure)
               ? STAGE_DONE
               : STAGE_FAILED;
}

static Stage work(Tracker *tracker, double timeout) {
    switch (tracker->stage) {
    case STAGE_KEY_FRAMES:
        return take_key_frame(tracker, timeout);
    case STAGE_ROOM:
        return find_room(tracker);
    case STAGE_LEARNING:
        return learn(tracker);
    case STAGE_FOLLOWING:
        return follow_frame(tracker, timeout);
    case STAGE_FINISHING:
        return finish(tracker);
    default:
        return tracker->stage;
    }
}

TrackerState tracker_work(Tracker *tracker, double timeout, Error *error) {
    tracker->stage = work(tracker, timeout);
    if (tracker->stage == STAGE_FAILED) {
        *error = tracker->failure;
        return TRACKER_FAILED;
    }
    return tracker->stage == STAGE_DONE ? TRACKER_DONE : TRACKER_WORKING;
}

double tracker_progress(const Tracker *tracker) {
    const double sampling = 0.25; // of the whole work
    const Footage *footage = &tracker->footage;
    const double read =
        clamp((footage->time - footage->first_time) /
                  (fmin(footage->end, footage->facts.duration) - footage->first_time),
              0, 1);
    if (tracker->stage == STAGE_KEY_FRAMES) {
        return sampling * fmax(read, key_frames_progress(&tracker->key_frames));
    }
    if (tracker->stage > STAGE_FOLLOWING) {
        return 1;
    }
    return tracker->angle_track.count == 0 ? sampling : lerp(sampling, 1, read);
}

const Recording *tracker_recording(const Tracker *tracker) {
    return &tracker->recording;
}

double tracker_film_time(const Tracker *tracker, size_t frame) {
    return tracker->angle_track.frames[frame].film_time;
}

Planar tracker_place_in_frame(const Tracker *tracker, size_t frame, Planar place) {
    const Footage *footage = &tracker->footage;
    return footage_to_film(footage, tracker->angle_track.frames[frame].pose,
                           footage_to_picture(footage, camera_still(), place));
}

// Sets the `angles` of the rods whose ends are marked.
static bool marked_angles(const Tracker *tracker, CameraPose pose, const Marks *marks,
                          double *angles, Error *error) {
    const Apparatus *apparatus = &tracker->apparatus;
    for (int rod = 0; rod < apparatus->rods; rod++) {
        const Planar mark = rod + 1 < apparatus->rods ? marks->elbow : marks->tip;
        const Planar end = footage_to_picture(&tracker->footage, pose, mark);
        const Planar hinge = apparatus_place(apparatus, angles, rod).hinge;
        if (isnan(hinge.x)) {
            return error_input(error, "the elbow is lost in this frame; mark it too");
        }
        if (!isnan(end.x)) {
            const double scale = tracker->footage.scale.x;
            if (!check_rod_length(distance_between(hinge, end) / scale,
                                  apparatus->lengths[rod] / scale, error)) {
                return false;
            }
            angles[rod] = arm_angle(hinge, end);
        }
    }
    return true;
}

bool tracker_correct(Tracker *tracker, size_t frame, const Marks *marks, Error *error) {
    AngleTrackFrame corrected = tracker->angle_track.frames[frame];
    corrected.by_hand = true;
    if (isnan(marks->tip.x)) {
        corrected.angles[0] = corrected.angles[1] = NAN;
    } else if (!marked_angles(tracker, corrected.pose, marks, corrected.angles, error)) {
        return false;
    }
    tracker->angle_track.frames[frame] = corrected;
    record(tracker, frame, false);
    tracker->stage = STAGE_FOLLOWING;
    tracker->agreeing = 0;
    tracker->corrected = frame > tracker->corrected ? frame : tracker->corrected;
    tracker->next = frame < tracker->next ? frame + 1 : tracker->next;
    const AngleTrackFrame *last = &tracker->angle_track.frames[tracker->next - 1];
    footage_seek(&tracker->footage, last->film_time, last->pose);
    return true;
}
