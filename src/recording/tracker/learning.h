// Learns a pendulum from the marks and the key frames. The marked frame gives a first look of each
// arm. Each round then finds the arms in all the key frames, and from those renews their
// looks and their hinges, so that neither a poor click nor a hand in the first frame lasts.
#pragma once

#include "recording/tracker/hinges.h"
#include "recording/tracker/key_frames.h"
#include "recording/tracker/swing.h"

typedef enum {
    LEARNING_WORKING,
    LEARNING_DONE,
    LEARNING_NOTHING_MOVES,
    LEARNING_NO_PIVOT,
    LEARNING_NO_PENDULUM
} LearningState;

typedef struct {
    Marks marks; // in the tracker's pixels
    Swing swing;
    double span; // as swing_pivot gives it; else NaN
    int round;   // 0 for the marked frame
    int frame;   // the next one of this round
    int found;   // in how many frames of this round
    ArmSums arms[MAX_RODS];
    HingeSums hinges;
} Learning;

void learning_begin(Learning *learning, const Marks *marks);

// One slice. The key frames must have their room, which the apparatus borrows.
LearningState learning_work(Learning *learning, const KeyFrames *key_frames, Apparatus *apparatus);
