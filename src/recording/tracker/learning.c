#include "recording/tracker/learning.h"

#include "recording/tracker/locate.h"

#include <string.h>

enum { ROUNDS = 7 };

void learning_begin(Learning *learning, const Marks *marks) {
    memset(learning, 0, sizeof(*learning));
    learning->marks = *marks;
    learning->span = NAN;
}

static LearningState find_pivot(Learning *learning, const KeyFrames *key_frames) {
    Marks *marks = &learning->marks;
    if (learning->swing.count == 0 && !swing_begin(&learning->swing, key_frames, marks->tip)) {
        return LEARNING_NOTHING_MOVES;
    }
    if (swing_work(&learning->swing, key_frames, marks->tip) &&
        !swing_pivot(&learning->swing, marks->tip, &marks->pivot, &learning->span)) {
        return LEARNING_NO_PIVOT;
    }
    return LEARNING_WORKING;
}

static void add_frame(Learning *learning, const Apparatus *apparatus, const Picture *frame,
                      const Sighting *sighting) {
    for (int rod = 0; rod < apparatus->rods; rod++) {
        const ArmPlace place = apparatus_place(apparatus, sighting->angles, rod);
        // The sharpest frames count most.
        const double score = sighting->scores[rod];
        arm_add(&learning->arms[rod], &apparatus->looks[rod], &place, frame, apparatus->room,
                apparatus->noise, score * score);
    }
}

static bool renew_looks(Learning *learning, Apparatus *apparatus) {
    // At first only what is close to the marks is taken, since a hand may be beside it.
    const bool is_first = learning->round == 0;
    bool learned = true;
    for (int rod = 0; rod < apparatus->rods; rod++) {
        ArmLook *look = &apparatus->looks[rod];
        const double beyond = is_first ? 4 : rod + 1 < apparatus->rods ? 8 : ARM_ROWS;
        learned = learned && arm_learn(look, &learning->arms[rod],
                                       apparatus->lengths[rod] + beyond * look->cell,
                                       (is_first ? 6 : ARM_MIDDLE) * look->cell);
    }
    if (learned && apparatus->rods > 1) {
        arm_avoid_lower(&apparatus->looks[0], apparatus->lengths[0], &apparatus->looks[1]);
    }
    memset(learning->arms, 0, sizeof(learning->arms));
    return learned;
}

static LearningState learn_from_marks(Learning *learning, const KeyFrames *key_frames,
                                      Apparatus *apparatus) {
    const Marks *marks = &learning->marks;
    apparatus->rods = isnan(marks->elbow.x) ? 1 : 2;
    apparatus->pivot = marks->pivot;
    apparatus->room = &key_frames->room;
    apparatus->noise = key_frames->noise;
    Sighting sighting = {.scores = {1, 1}};
    for (int rod = 0; rod < apparatus->rods; rod++) {
        const Planar hinge = rod == 0 ? marks->pivot : marks->elbow;
        const Planar end = rod + 1 < apparatus->rods ? marks->elbow : marks->tip;
        const double length = distance_between(hinge, end);
        apparatus->lengths[rod] = length;
        sighting.angles[rod] = arm_angle(hinge, end);
        arm_lay_out(&apparatus->looks[rod], length, fmin(length, learning->span));
    }
    add_frame(learning, apparatus, &key_frames->frames[0], &sighting);
    if (!renew_looks(learning, apparatus)) {
        return LEARNING_NOTHING_MOVES;
    }
    learning->round++;
    return LEARNING_WORKING;
}

static void learn_from_frame(Learning *learning, const Apparatus *apparatus, const Picture *frame) {
    const Expectation none = {.angles = {NAN, NAN}};
    const Sighting sighting = locate_arms(apparatus, frame, &none);
    if (!isnan(sighting.angles[apparatus->rods - 1])) {
        learning->found++;
        add_frame(learning, apparatus, frame, &sighting);
        hinges_add(&learning->hinges, apparatus, frame, sighting.angles);
    }
}

static LearningState end_round(Learning *learning, const KeyFrames *key_frames,
                               Apparatus *apparatus) {
    const int needed = learning->round < ROUNDS ? 2 : (key_frames->count + 2) / 3;
    if (learning->found < needed || !renew_looks(learning, apparatus)) {
        return LEARNING_NO_PENDULUM;
    }
    if (learning->round == ROUNDS) {
        return LEARNING_DONE;
    }
    hinges_move(&learning->hinges, apparatus);
    learning->hinges = (HingeSums){0};
    learning->round++;
    learning->frame = 0;
    learning->found = 0;
    return LEARNING_WORKING;
}

LearningState learning_work(Learning *learning, const KeyFrames *key_frames, Apparatus *apparatus) {
    if (isnan(learning->marks.pivot.x)) {
        return find_pivot(learning, key_frames);
    }
    if (learning->round == 0) {
        return learn_from_marks(learning, key_frames, apparatus);
    }
    if (learning->frame == key_frames->count) {
        return end_round(learning, key_frames, apparatus);
    }
    learn_from_frame(learning, apparatus, &key_frames->frames[learning->frame++]);
    return LEARNING_WORKING;
}
