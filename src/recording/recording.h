// The measured motion of a real pendulum, frame by frame, and what the user says about it.
//
// A table or a tracked film gives a Recording as it was measured. The fit then *settles* it:
// it finds how it was measured, and turns it into the program's own angles.
#pragma once

#include "physics/planar.h"

#include <stdbool.h>
#include <stddef.h>

enum { MAX_RODS = 2, MAX_JOINTS = MAX_RODS + 1 };

typedef struct {
    double t; // s of true time from the first frame used; it rises, across takes too
    int take; // from 0; nothing ties the motion of one take to the next
    // The pivot and then each rod's end, in the source's own axes. NaN where lost or not measured.
    Planar joints[MAX_JOINTS];
    double angles[MAX_RODS]; // NaN where lost. Once settled: rad, as in a State, and not wrapped
} RecordedFrame;

// In the source's axes. A film's are pixels from its top left, so its down is +y.
typedef enum { DOWN_UNKNOWN, DOWN_PLUS_X, DOWN_MINUS_X, DOWN_PLUS_Y, DOWN_MINUS_Y } Down;
typedef enum { LOWER_UNKNOWN, LOWER_ABSOLUTE, LOWER_RELATIVE } LowerAngle;
typedef enum { ANGLES_UNKNOWN, ANGLES_DEGREES, ANGLES_RADIANS } AngleUnit;

// A zeroed one is empty.
typedef struct {
    int rods;
    bool has_joints;       // else only angles were measured
    AngleUnit angle_unit;  // of those, as far as the source says
    Down down;             // likewise
    LowerAngle lower;      // likewise; a motion that clearly shows otherwise overrules it
    RecordedFrame *frames; // owned
    size_t count, capacity;
} Recording;

// Joints as clicked in the first frame used: pixels from its top left, as a player shows it.
// NaN where not given. Without an elbow it is a single pendulum, which needs only its tip.
typedef struct {
    Planar pivot, elbow, tip;
} Marks;

enum { RECORDING_COLUMNS_SIZE = 256 };

// Each is NaN, empty or unknown unless the user has given it.
typedef struct {
    double start, end; // s on the source's own clock, as a player or the table shows it
    double fps;        // the true rate
    double g;          // m/s²
    char columns[RECORDING_COLUMNS_SIZE];
    Down down;
    LowerAngle lower;
    AngleUnit angle_unit;
    Marks marks;
} RecordingOptions;

// The option that would settle what a recording leaves open. It comes with an Error that names it.
typedef enum {
    QUESTION_NONE,
    QUESTION_FPS,
    QUESTION_COLUMNS,
    QUESTION_DOWN,
    QUESTION_LOWER,
    QUESTION_ANGLE_UNIT
} RecordingQuestion;

// None given.
RecordingOptions recording_options_none(void);

// Adds a frame in which everything is lost, and returns it to be filled.
RecordedFrame *recording_add(Recording *recording, double t, int take);

// A copy with memory of its own.
Recording recording_copy(const Recording *recording);
void recording_destroy(Recording *recording);

// How many frames lack an angle.
size_t recording_lost(const Recording *recording);

// The frame nearest to time `t` (s). There must be one.
size_t recording_frame_at(const Recording *recording, double t);
