// A film's picture on the canvas, and the magnifier over it.
#pragma once

#include "sim/race.h"
#include "views/common/frame.h"

// Where a film's own pixels land.
typedef struct {
    Rect area;    // the part of the canvas that the picture covers
    Point origin; // of its top left corner, which may lie outside that
    double scale; // layout units to one of its pixels
} FilmPlace;

// Whether a film has been opened, so that its size is known. `race` may be NULL.
bool film_picture_exists(const Race *race);

// All of the film, or once there is a fit as much as the pendulum can reach.
FilmPlace film_picture_place(const Race *race, Rect room);

Point film_picture_point(const FilmPlace *place, Planar pixels);
Planar film_picture_pixels(const FilmPlace *place, Point point);

void film_picture_draw(Frame *frame, const FilmPlace *place);

// Shows the surroundings of `pixels` enlarged, clear of the pointer or finger there.
void film_picture_magnify(Frame *frame, const FilmPlace *place, Planar pixels);
