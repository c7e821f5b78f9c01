// Any bytes as a table or a project of Tracker, with and without the options that settle it.
#include "fuzz/invariant.h"

#include "recording/table/table.h"

#include <math.h>

static void check_frames(const Recording *recording) {
    invariant_require(recording->count > 0 && recording->count <= TABLE_MAX_ROWS,
                      "there are frames");
    invariant_require(recording->rods >= 1 && recording->rods <= MAX_RODS,
                      "there are one or two rods");
    invariant_require(recording->frames[0].t == 0 && recording->frames[0].take == 0,
                      "it starts at 0");
    for (size_t i = 1; i < recording->count; i++) {
        const RecordedFrame *frame = &recording->frames[i];
        invariant_require(isfinite(frame->t) && frame->t > frame[-1].t, "time rises");
        invariant_require(frame->take == frame[-1].take || frame->take == frame[-1].take + 1,
                          "takes are counted in order");
        invariant_require(!isinf(frame->angles[0]) && !isinf(frame->angles[1]),
                          "angles are finite or lost");
        for (int j = 0; j < MAX_JOINTS; j++) {
            const Planar joint = frame->joints[j];
            invariant_require((isnan(joint.x) && isnan(joint.y)) || isfinite(joint.x + joint.y),
                              "a joint is whole or lost");
        }
    }
}

// Returns the question that it left.
static RecordingQuestion read_table(const char *bytes, size_t size,
                                    const RecordingOptions *options) {
    Recording recording = {0};
    RecordingQuestion question = QUESTION_NONE;
    Error error = {0};
    if (table_read("table", bytes, size, options, &recording, &question, &error)) {
        check_frames(&recording);
    } else {
        invariant_clear_refusal(&error);
    }
    recording_destroy(&recording);
    return question;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const lists[] = {"theta1", "-,t,theta2,theta1", "frame,x1,y1,x2,y2",
                                        "x0,y0,x2,y2"};
    const char *bytes = (const char *)data;
    RecordingOptions options = recording_options_none();
    RecordingQuestion question = read_table(bytes, size, &options);
    if (question == QUESTION_COLUMNS) {
        invariant_require(table_preview(bytes, size).columns > 0, "a question has columns to show");
        text_append(options.columns, sizeof options.columns, "%s", lists[size % COUNT_OF(lists)]);
        question = read_table(bytes, size, &options);
    }
    if (question == QUESTION_FPS) {
        options.fps = 50;
        invariant_require(read_table(bytes, size, &options) != QUESTION_FPS,
                          "an answer settles its question");
    }
    return 0;
}
