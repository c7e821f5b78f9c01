// The table of systems as the screen sees them: how each looks, is dragged, and is set and read.
// Other rooms include only this header from systems/.
#pragma once

#include "ui/axes.h"
#include "views/common/equations.h"
#include "views/common/figure.h"
#include "views/common/panel_groups.h"
#include "views/common/readout.h"

// The whole flight of a body that has left its hinge.
typedef struct {
    Flight launch, landing;
    double g; // m/s²
} FlightPath;

typedef struct {
    // The figure. The extent is what the stage must show of one pendulum.
    Extent (*extent)(const Scene *scene, const Run *run, const Sample *sample, Role role);
    Grip (*grip)(const Figure *figure, int body);
    void (*backdrop)(const Figure *figure); // behind the trails: a frame, the ground
    void (*draw)(const Figure *figure);
    // In lines alone, for a kept run or an overlaid twin. With a `margin` (layout units), they
    // show around the figure that `draw` makes in the same place.
    void (*outline)(const Figure *figure, Pen pen, double margin);
    // False until the last body has left on a flight that has a range. May be NULL.
    bool (*flight)(const Pendulum *pendulum, const Motion *motion, FlightPath *path);
    bool view_follows;    // the view tracks the extent as it changes
    bool close_up;        // the view may close in on small swings
    bool has_bobs;        // a point mass is drawn as a ball the size of its grip
    bool marks_distances; // along the ground, so the stage needs no scale bar

    // Adds controls to the open START group, and then the system's own groups.
    void (*add_controls)(PanelRows *rows, const Scene *scene);

    EquationWriter *write_equations; // for the Equations view

    // The drag. Turns the held body toward `point` (m from the pivot), in steps of `grain` degrees.
    void (*turn)(Scene *scene, int body, Point point, double grain);
    // The length (m) that puts a body's grip `distance` from its joint. NULL if it is held by its
    // end.
    double (*length_for_grip)(const Scene *scene, int body, double distance);
    const char *drag_hint;

    // The read-outs on the stage, and a warning below them, which is empty if all is well.
    void (*add_readouts)(Readout *readout, const Figure *figure); // may be NULL
    Text (*warning)(const Figure *figure);                        // may be NULL

    // Whether a run has come far enough to be kept by itself, when a change ends it. May be NULL.
    bool (*keeps_itself)(const Experiment *experiment);

    // The gallery's thumbnail.
    double thumbnail_time; // s into the run, unless there is a twin
    bool thumbnail_trail;

    // The plots.
    const char *body_names[MAX_BODIES]; // "upper", "bell"; NULL or "" for none
    int first_tension;                  // bodies before it have no tension to speak of
    // Each of the rest may be NULL.
    // The end (s) of a fixed window of time from 0, before rounding; INFINITY for the usual window.
    double (*plot_end)(const Experiment *experiment);
    // The least that an axis of the phase plot must reach, in SI units.
    double (*phase_reach)(const Pendulum *pendulum, Variable variable);
    // What lies under the phase plot's orbit. Angles on the axes are in degrees.
    void (*phase_backdrop)(Frame *frame, const Axes *axes, Variable x, Variable y);
} SystemView;

extern const SystemView double_view, simple_view, bell_view, trebuchet_view, chain_view,
    spring_view;
EquationWriter double_equations, simple_equations, bell_equations, trebuchet_equations,
    chain_equations, spring_equations;

const SystemView *system_view(const Scene *scene);
