// How a pendulum looks. Needs no running experiment, so that thumbnails can use it too.
#pragma once

#include "sim/run.h"
#include "views/common/camera.h"

typedef enum { JOINT_NONE, JOINT_UPPER, JOINT_LOWER } Joint;

typedef struct {
    Canvas *canvas;
    const Theme *theme;
    Camera camera;
    const Scene *scene;
    const Run *run;
    const Sample *sample;
    Role role;
    bool lettered; // carries "A" or "B", since colour alone does not tell twins apart
    Joint lit;     // under the pointer, or held
} Figure;

typedef struct {
    Point at;
    double radius; // 0 if there is nothing to grab
} Grip;

// What the stage must show of a run. Sets `follow` if the view should track it as it changes.
Extent figure_extent(const Run *run, const Sample *sample, bool *follow);

// `whole`, or just its bottom if the scene is about small swings and this run's are small.
Extent figure_close_up(const Scene *scene, const Run *run, Extent whole);

Grip figure_grip(const Figure *figure, Joint joint);

// What lies behind the trails: the circle that a pendulum can reach, a frame, the ground.
void figure_backdrop(const Figure *figure);
void figure_draw(const Figure *figure);
