#include "recording/fit/cautions.h"

#include "recording/fit/outcome.h"

// Of a long recording, only so many frames are looked at.
enum { MOST_FRAMES = 4000 };

typedef struct {
    double widest_swing; // rad from hanging
    int unfitted_takes;  // those with more frames left out than fitted
} FreeMotion;

static FreeMotion free_motion(const Recording *recording, const Path *path,
                              const FitResult *result) {
    const size_t stride = recording->count / MOST_FRAMES + 1;
    FreeMotion motion = {0};
    int lead = 0;
    for (size_t i = 0; i < recording->count; i += stride) {
        const RecordedFrame *frame = &recording->frames[i];
        Swing swing;
        if (path_swing_at(path, frame->t, &swing)) {
            const double angle = wrapped(outcome_state(result, &swing).q[0]);
            motion.widest_swing = fmax(motion.widest_swing, fabs(angle));
            lead++;
        } else {
            lead--;
        }
        if (i + stride >= recording->count || frame[stride].take != frame->take) {
            motion.unfitted_takes += lead < 0 ? 1 : 0;
            lead = 0;
        }
    }
    return motion;
}

static Caution *add(FitResult *result) {
    return &result->cautions[result->caution_count++];
}

static void add_takes(FitResult *result, int takes, int unfitted) {
    const Text left =
        unfitted > 0 ? text_format(", with %d mostly left out", unfitted) : (Text){""};
    *add(result) = (Caution){
        text_format("the %d takes are fitted as one pendulum%s; if it was changed between them, "
                    "give each take a file of its own",
                    takes, left.s),
        text_format("The %d takes are fitted as one pendulum%s. If it was changed between them, "
                    "give each take a file of its own.",
                    takes, left.s)};
}

static void add_unit(FitResult *result, double swing) {
    *add(result) = (Caution){
        text_format("the table names no unit, and is read as a swing of up to %.0f°; if it was not "
                    "so wide, l1 is wrong: turn a sensor's counts or a position into degrees first",
                    degrees(swing)),
        text_format("The table names no unit. Did it swing up to %.0f°? If not, l₁ is wrong: turn "
                    "the table's numbers into degrees first.",
                    degrees(swing))};
}

static void add_order(FitResult *result) {
    *add(result) = (Caution){
        text_format("b_over_a is above 1, as it seldom is unless the two angles are exchanged; if "
                    "the lower one comes first, l1 is wrong: name them with --columns"),
        text_format("The two angles may be exchanged, since B/A is above 1. If the lower one comes "
                    "first, l₁ is wrong: name the columns theta2 and theta1.")};
}

void cautions_find(const Recording *recording, const RecordingOptions *options, const Path *path,
                   FitResult *result) {
    const FreeMotion motion = free_motion(recording, path, result);
    const int takes = recording->frames[recording->count - 1].take + 1;
    if (takes > 1) {
        add_takes(result, takes, motion.unfitted_takes);
    }
    if (recording->has_joints) {
        return;
    }
    if (result->rods == 1 && recording->angle_unit == ANGLES_UNKNOWN &&
        options->angle_unit == ANGLES_UNKNOWN) {
        add_unit(result, motion.widest_swing);
    } else if (result->rods == 2 && result->lower == LOWER_ABSOLUTE && result->b_over_a.value > 1) {
        add_order(result);
    }
}
