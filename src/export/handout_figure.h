// What a step's figure shows in a handout, and the work of getting there.
#pragma once

#include "export/handout_spec.h"

// The time that it shows, s. A worksheet has the start wherever the motion would answer a question.
double handout_figure_time(const HandoutSpec *spec, int step);

// Whether it is left empty, for a prediction to be sketched on.
bool handout_figure_is_sketch(const HandoutSpec *spec, int step);

// The scene's, less those that could only say that it has no twin.
WordList handout_figure_plots(const Scene *scene);

// The heights at which its parts can be read, as shares of its width.
typedef struct {
    double least, most;
} FigureShape;

FigureShape handout_figure_shape(const Step *step);

// Refuses a lesson whose figures are too much work, one by one or together.
bool handout_figure_check_work(const HandoutSpec *spec, Error *error);

// Seconds of work.
double handout_figure_guess(const HandoutSpec *spec, int step);
