// The forces, velocities and accelerations that a scene shows on a figure, each kind to one scale.
#pragma once

#include "scene/hide.h"
#include "views/common/figure.h"
#include "views/common/frame.h"

typedef enum { ARROW_FORCE, ARROW_VELOCITY, ARROW_ACCELERATION, ARROW_KINDS } ArrowKind;

typedef struct {
    Overlay overlay;
    Quantity quantity;
    const char *unit;
    const char *words; // that explain its symbols
} ArrowKindRow;

typedef struct {
    ArrowKind kind;
    int body; // that it acts on
    Role role;
    Point at;     // where it acts, in layout units
    Point vector; // layout units
    double rim;   // the radius of the bob there; 0 if there is none
    Color color;
    bool is_pull;    // of a rod, along which it lies
    char symbol[24]; // "T₁"; empty for an arrow with no label
    char value[48];  // "12.3 N"; empty if it is hidden, or told by another arrow
    Point from;      // where it is drawn from, once it has been given a lane
} Arrow;

// For each body of each twin: a weight, two pulls, a velocity and an acceleration.
typedef struct {
    Arrow arrows[5 * MAX_BODIES * MAX_SHOWN];
    int count;
} ArrowList;

const ArrowKindRow *arrow_list_kind(ArrowKind kind);
Color arrow_list_color(const Theme *theme, ArrowKind kind);

int arrow_list_kinds_shown(const Scene *scene);

// Layout units to one SI unit. It comes from pendulum A alone, so that twins can be compared.
double arrow_list_scale(const Frame *frame, const Figure *figure, ArrowKind kind);

// The arrow of the weight of pendulum A's last body, on a stage of this size; layout units.
double arrow_list_last_weight_length(const Frame *frame, Rect area);

// The radius of a body's bob, in layout units; 0 if it has none.
double arrow_list_bob_radius(const Figure *figure, int body);

// Adds those that the scene shows, but none of a twin's that would lie on the same one of A.
void arrow_list_add(ArrowList *list, const Frame *frame, const Figure *figure);
void arrow_list_add_weights(ArrowList *list, const Frame *frame, const Figure *figure);
