// One pendulum at one moment, placed on a canvas, and where its parts land. It needs no running
// experiment, so thumbnails use it too. Bodies are numbered from 0, at the pivot.
#pragma once

#include "sim/run.h"
#include "views/common/body_axes.h"
#include "views/common/camera.h"

typedef struct {
    Canvas *canvas;
    const Theme *theme;
    Camera camera;
    const Scene *scene;
    const Run *run;
    const Sample *sample;
    Role role;
    bool lettered; // carries "A" or "B", since colour alone does not tell twins apart
    bool bare;     // a textbook's diagram, with nothing around the pendulum
} Figure;

// The circle by which the pointer holds a body, in layout units.
typedef struct {
    Point at;
    double radius; // 0 if there is nothing to hold
} Grip;

const Pendulum *figure_pendulum(const Figure *figure);
const Bodies *figure_bodies(const Figure *figure);
const Motion *figure_motion(const Figure *figure);
const Readings *figure_readings(const Figure *figure);
Color figure_color(const Figure *figure);

// Of what belongs to one body, such as its angle.
Color figure_body_color(const Figure *figure, int body);

// The figure of a camera that is fixed in the room, as its shaken pivot now carries it.
Figure figure_on_pivot(Figure figure);

// Where a body is hinged, where it ends, and its centre of mass.
Point figure_joint(const Figure *figure, int body);
Point figure_end(const Figure *figure, int body);
Point figure_centre(const Figure *figure, int body);

// From the body's joint toward its end, for distances in m.
BodyAxes figure_axes(const Figure *figure, int body);
