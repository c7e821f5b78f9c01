// Finds how a recording was measured. Each way to read it gets start values and a fit of a few
// pieces, and the motion decides between them. A wrong way can fit well, so a close race is put to
// the user.
#pragma once

#include "recording/fit/excerpts.h"
#include "recording/fit/refusal.h"

enum { MAX_UNITS = 2, MAX_CANDIDATES = 2 * MAX_UNITS };

typedef struct {
    int samples; // which of the reading's
    AngleUnit unit;
    LowerAngle lower;
    Refusal refusal;
    Model model;
    double sigmas[CHANNELS], noise, span;
    double score; // the size of its misses where the motion is liveliest, in the source's unit
} Candidate;

typedef enum { READING_SAMPLES, READING_EXCERPTS, READING_GUESS, READING_TRIAL } ReadingStage;

// It points into itself, and so must not move.
typedef struct {
    Markers markers;
    LowerAngle named_lower; // by the source, which settles a close race
    Samples samples[MAX_UNITS];
    Excerpts excerpts;
    Candidate candidates[MAX_CANDIDATES];
    int count, current;
    ReadingStage stage;
    bool guesses_plainly;
    Shooting trial;
} Reading;

// Readies a zeroed one, which borrows the recording.
Refusal reading_begin(Reading *reading, const Recording *measured, const RecordingOptions *options);
void reading_destroy(Reading *reading);

// One slice. True when all candidates are tried.
bool reading_work(Reading *reading);

// The best candidate. NULL if none will do, or if a `question` remains.
const Candidate *reading_choice(const Reading *reading, RecordingQuestion *question, Error *error);
