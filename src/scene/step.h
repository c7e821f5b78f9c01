// One step of a lesson: a scene, and what is said and asked about it.
#pragma once

#include "scene/prose.h"
#include "scene/scene.h"

enum {
    STEP_MAX_CHOICES = 6,
    STEP_CHOICE_CHARACTERS = 120,
    STEP_MAX_FORMULAS = 4,
    STEP_FORMULA_BYTES = 500,
    STEP_MAX_COMPARED = 6
};

// What a worksheet prints of the motion.
typedef enum { FIGURE_AUTO, FIGURE_START, FIGURE_PLAYED, FIGURE_COUNT } StepFigure;

typedef struct {
    Scene scene;
    char caption[LESSON_PROSE_BYTES + 1];
    char question[LESSON_PROSE_BYTES + 1];
    char answer[LESSON_PROSE_BYTES + 1];
    char notes[LESSON_PROSE_BYTES + 1]; // for the teacher; never projected
    Text choices[STEP_MAX_CHOICES];
    Text formulas[STEP_MAX_FORMULAS]; // in a subset of TeX, known to be well formed
    int compared[STEP_MAX_COMPARED];  // earlier steps, from 0
    int choice_count, formula_count, compared_count;
    StepFigure figure;
    bool names_plots; // itself, so that they show in every view
    bool paused;
    double pause_at; // s, or INFINITY
} Step;

// Each of these takes the value of one line of a file. A message gives the cause but no place.
bool step_add_choice(Step *step, const char *value, Error *error);
bool step_add_formula(Step *step, const char *value, Error *error);
bool step_set_figure(Step *step, const char *value, Error *error);
bool step_set_paused(Step *step, const char *value, Error *error);
bool step_set_pause_at(Step *step, const char *value, Error *error);
// `number` is the step's own, from 1.
bool step_set_compared(Step *step, int number, const char *value, Error *error);

// Refuses an answer that starts with the letter of a choice that the step lacks.
bool step_check_answer(const Step *step, Error *error);

// As in a file.
const char *step_figure_name(StepFigure figure);

// "A" for the first.
Text step_choice_letter(int choice);

// If the writer has lettered all the choices in order, takes those letters away.
void step_drop_choice_letters(Step *step);

// The choice (from 0) whose letter starts the answer, as in "B. Later", or whose words are the
// whole answer; −1 if there is none.
int step_right_choice(const Step *step);

// Whether a run in ticks of `tick` has reached `pause_at` by the time `t`; s.
bool step_has_played(const Step *step, double t, double tick);

// Whether its answer shows as soon as it has played. Otherwise the class has the motion to read
// first, or it has no end, and the answer waits for the teacher.
bool step_answers_itself(const Step *step);

// Whether all the words are the same, whatever the scenes.
bool step_same_words(const Step *a, const Step *b);
