#include "recording/table/made_table.h"

#include "base/memory.h"
#include "base/text.h"
#include "support/check.h"

#include <stdlib.h>
#include <string.h>

void made_add(Made *made, const char *format, ...) {
    Text text;
    va_list arguments;
    va_start(arguments, format);
    text_print(text.s, sizeof text.s, format, arguments);
    va_end(arguments);
    const size_t length = strlen(text.s);
    made->s = memory_reserve(made->s, &made->capacity, made->length + length + 1, 1);
    memcpy(made->s + made->length, text.s, length + 1);
    made->length += length;
}

static double angle_at(int rod, double t) {
    return rod == 0 ? 0.9 * cos(4 * t) + 0.2 * sin(11 * t)
                    : 1.4 * sin(4.7 * t + 0.4) - 0.5 * cos(9 * t);
}

RecordedFrame made_frame(int row) {
    RecordedFrame frame = {.t = row / 50.0, .joints = {{960, 300}}};
    for (int rod = 0; rod < MAX_RODS; rod++) {
        const double angle = angle_at(rod, frame.t);
        frame.angles[rod] = angle;
        frame.joints[rod + 1] =
            planar_moved(frame.joints[rod], (Planar){sin(angle), cos(angle)}, rod ? 210 : 330);
    }
    return frame;
}

static void add_letter(Made *made, char letter, int row) {
    const RecordedFrame frame = made_frame(row);
    if (strchr("pei", letter)) {
        const Planar joint = frame.joints[letter == 'p' ? 0 : 1 + (letter == 'i')];
        made_add(made, "%.6f,%.6f", joint.x, joint.y);
    } else if (strchr("abAB", letter)) {
        const double angle = frame.angles[strchr("aA", letter) ? 0 : 1];
        made_add(made, "%.6f", strchr("AB", letter) ? degrees(angle) : angle);
    } else if (strchr("vw", letter)) {
        const int rod = letter == 'w';
        made_add(made, "%.4f", (angle_at(rod, frame.t + 1e-5) - frame.angles[rod]) / 1e-5);
    } else if (strchr("mf", letter)) {
        made_add(made, "%d", letter == 'm' ? 20 * row : row);
    } else if (letter == 't') {
        made_add(made, "%.2f", frame.t);
    } else {
        made_add(made, "%c", letter);
    }
}

Made made_table(const char *header, const char *pattern) {
    Made made = made_text(header);
    for (int row = 0; row < MADE_ROWS; row++) {
        for (const char *letter = pattern; *letter; letter++) {
            if (*letter == '\\') {
                made_add(&made, "%c", *++letter);
            } else {
                add_letter(&made, *letter, row);
            }
        }
        made_add(&made, "\n");
    }
    return made;
}

Made made_text(const char *text) {
    const size_t length = strlen(text);
    Made made = {.s = memory_unset(length + 1, 1), .length = length, .capacity = length + 1};
    memcpy(made.s, text, length + 1);
    return made;
}

RecordingOptions made_options(double fps, const char *columns) {
    RecordingOptions options = recording_options_none();
    options.fps = fps;
    text_append(options.columns, sizeof options.columns, "%s", columns);
    return options;
}

Recording made_read(Made made, RecordingOptions options) {
    Recording recording = {0};
    RecordingQuestion question = QUESTION_NONE;
    Error error = {0};
    if (!table_read("swing.csv", made.s, made.length, &options, &recording, &question, &error)) {
        fail_msg("%s\n%.400s", error.message, made.s);
    }
    free(made.s);
    return recording;
}

void made_refused(Made made, RecordingOptions options, RecordingQuestion question,
                  const char *part) {
    Recording recording = {0};
    RecordingQuestion asked = QUESTION_NONE;
    Error error = {0};
    if (table_read("swing.csv", made.s, made.length, &options, &recording, &asked, &error)) {
        fail_msg("accepted in place of '%s':\n%.400s", part, made.s);
    }
    assert_contains(error.message, "swing.csv");
    assert_contains(error.message, part);
    assert_int_equal(error.kind, ERROR_INPUT);
    assert_int_equal(asked, question);
    assert_null(recording.frames);
    // The window has no options to name.
    assert_null(strstr(error.window_message[0] ? error.window_message : error.message, " --"));
    free(made.s);
}

static void assert_times(const Recording *recording, int rods) {
    assert_int_equal(recording->rods, rods);
    assert_int_equal(recording->count, MADE_ROWS);
    for (int row = 0; row < MADE_ROWS; row++) {
        assert_near(recording->frames[row].t, made_frame(row).t, 1e-6);
        assert_int_equal(recording->frames[row].take, 0);
    }
}

void made_assert_angles(Recording recording, int rods, AngleUnit unit) {
    assert_times(&recording, rods);
    assert_false(recording.has_joints);
    assert_int_equal(recording.angle_unit, unit);
    for (int row = 0; row < MADE_ROWS; row++) {
        for (int rod = 0; rod < rods; rod++) {
            const double angle = recording.frames[row].angles[rod];
            assert_near(unit == ANGLES_DEGREES ? radians(angle) : angle,
                        made_frame(row).angles[rod], 1e-6);
        }
    }
    recording_destroy(&recording);
}

void made_assert_joints(Recording recording, int first_joint, int rods) {
    assert_times(&recording, rods);
    assert_true(recording.has_joints);
    for (int row = 0; row < MADE_ROWS; row++) {
        const Planar *joints = recording.frames[row].joints;
        assert_int_equal(isnan(joints[0].x) != 0, first_joint > 0);
        for (int i = first_joint; i <= rods; i++) {
            assert_near(joints[i].x, made_frame(row).joints[i].x, 1e-6);
            assert_near(joints[i].y, made_frame(row).joints[i].y, 1e-6);
        }
    }
    recording_destroy(&recording);
}
