// How one arm looks, with whatever marker or bob it carries: a small picture that turns with it.
#pragma once

#include "physics/real_functions.h"
#include "recording/tracker/picture.h"

enum {
    ARM_SPAN_CELLS = 56,
    ARM_ROWS = 65,
    ARM_MIDDLE = 14, // the column of its middle line
    ARM_COLUMNS = 2 * ARM_MIDDLE + 1,
    ARM_POINTS = 192
};

// Where an arm is. Its angle is from the picture's down, counter-clockwise as it is seen.
typedef struct {
    Planar hinge, along, across;
} ArmPlace;

static inline ArmPlace arm_place(Planar hinge, double angle) {
    const SinCos direction = real_sincos(angle);
    return (ArmPlace){
        hinge, {direction.sine, direction.cosine}, {direction.cosine, -direction.sine}};
}

static inline Planar arm_point(const ArmPlace *place, double along, double across) {
    return planar_moved(planar_moved(place->hinge, place->along, along), place->across, across);
}

static inline double arm_angle(Planar hinge, Planar end) {
    return real_angle(end.x - hinge.x, end.y - hinge.y);
}

// Over a room of colour B, the film shows paint + (1 − cover) B.
typedef struct {
    double cover;
    Rgb paint;
    double contrast; // levels, against the room
    double worth;    // for telling the angle; 0 where the arm is not solid
} ArmCell;

typedef struct {
    double along, across; // pixels from the hinge
    Rgb colour;
} ArmPoint;

typedef struct {
    double start; // pixels from the hinge to the first row
    double cell;  // pixels between rows, and between columns
    ArmCell cells[ARM_ROWS][ARM_COLUMNS];
    ArmPoint points[ARM_POINTS]; // in mirrored pairs, spread over what tells its angle best
    double contrast;             // levels, where it differs most from the room
} ArmLook;

// Weighted sums over frames, from which a look is made.
typedef struct {
    double weight, contrast;
    Rgb difference, room;
} CellSums;

typedef struct {
    CellSums cells[ARM_ROWS][ARM_COLUMNS];
} ArmSums;

// Lays the cells over the outer `span` of an arm that is `length` long (pixels), and a bit beyond.
void arm_lay_out(ArmLook *look, double length, double span);

// Adds what `frame` shows under the look's cells. A difference below `noise` (levels) is none.
void arm_add(ArmSums *sums, const ArmLook *look, const ArmPlace *place, const Picture *frame,
             const Picture *room, double noise, double weight);

// Renews the look, as the part of the sums that is mirrored about a line. That centres a click
// that missed, and leaves out shadows. It reaches no farther than `end` from the hinge and
// `half_width` from that line (pixels). False if nothing there differs from the room.
bool arm_learn(ArmLook *look, const ArmSums *sums, double end, double half_width);

// Beside the elbow, the lower arm would draw the upper one to its side. This takes the upper
// one's points from elsewhere, but for a marker that stands out. Its `length` is in pixels.
void arm_avoid_lower(ArmLook *upper, double length, const ArmLook *lower);

// The nearest cell to a place in the picture; NULL if there is none.
static inline const ArmCell *arm_cell_at(const ArmLook *look, const ArmPlace *place, Planar at) {
    const Planar offset = planar_moved(at, place->hinge, -1);
    const double across = planar_dot(offset, place->across);
    if (fabs(across) >= ARM_MIDDLE * look->cell) {
        return NULL;
    }
    const double row = (planar_dot(offset, place->along) - look->start) / look->cell + 0.5;
    if (row < 0 || row >= ARM_ROWS) {
        return NULL;
    }
    return &look->cells[(int)row][(int)(across / look->cell + ARM_MIDDLE + 0.5)];
}
