// Tables of a made-up swing, and short ways to read them.
#pragma once

#include "recording/table/table.h"

enum { MADE_ROWS = 120 };

// A text that grows. A zeroed one is empty.
typedef struct {
    char *s;
    size_t length, capacity;
} Made;

void made_add(Made *made, const char *format, ...) PRINTF_LIKE(2, 3);

// At 50 rows a second. The joints are in pixels with y down, and the angles in rad.
RecordedFrame made_frame(int row);

// The header, and then a row for each frame. In `pattern` these letters stand for values:
//   t, m, f   the time in s and in ms, and the frame
//   a, b      the angles; A and B in degrees; v and w their rates
//   p, e, i   "x,y" of the pivot, the elbow and the tip
// A backslash keeps the next letter as it is.
Made made_table(const char *header, const char *pattern);

// These free the text. The first fails the test if the table is refused, and the second unless it
// is, with that question and a message that has `part`.
Recording made_read(Made made, RecordingOptions options);
void made_refused(Made made, RecordingOptions options, RecordingQuestion question,
                  const char *part);

Made made_text(const char *text);
RecordingOptions made_options(double fps, const char *columns);

// These check every frame against made_frame, and destroy the recording.
void made_assert_angles(Recording recording, int rods, AngleUnit unit);
void made_assert_joints(Recording recording, int first_joint, int rods);
