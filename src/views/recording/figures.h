// The measured pendulum and the model together: over a film, or on a stage of their own.
#pragma once

#include "views/recording/film_picture.h"

// Dragging a measured joint puts its frame right. These two need a fit.
void figures_draw_on_film(Frame *frame, const FilmPlace *place);
void figures_draw_on_stage(Frame *frame, Rect rect);

// Makes the shown frame a lost one.
void figures_lose_frame(Frame *frame);
