// What the drawings of the systems and their overlays share.
#pragma once

#include "views/systems/figure.h"

// Axes fixed to a body: from its joint, along it and across it.
typedef struct {
    Point joint;
    Point along; // layout units to a metre
} Rigid;

const Pendulum *sketch_pendulum(const Figure *figure);
const Motion *sketch_motion(const Figure *figure);
const Readings *sketch_readings(const Figure *figure);
Color sketch_color(const Figure *figure);

// `body` is 0 for the upper and 1 for the lower, here and below.
Rigid sketch_rigid(const Figure *figure, int body);
// Distances in m; `across` is the way that a positive spin goes.
Point sketch_at(Rigid rigid, double along, double across);

// The centre of mass.
Point sketch_centre(const Figure *figure, int body);
bool sketch_is_point(const Bodies *bodies, int body);

// The farthest that any part gets from the pivot, m.
double sketch_reach(const Bodies *bodies);

// A thick line with round ends.
void sketch_bar(Canvas *canvas, Point from, Point to, Pen pen);
// The whole arrow is slid `clear` along itself, so that it starts at the rim of a bob.
void sketch_arrow(Canvas *canvas, Point from, Point to, double clear, Pen pen);
// The radius of the bob at the end of a body, in layout units; 0 if it has none.
double sketch_rim(const Figure *figure, int body);
// The ring of an axle.
void sketch_pin(const Figure *figure, Point at, double radius);
// "A" or "B" on a patch of colour, if the figure is lettered and it fits.
void sketch_letter(const Figure *figure, Grip patch);
