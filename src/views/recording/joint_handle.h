// A ring on the film that the pointer or the arrow keys move to where a joint is.
#pragma once

#include "views/recording/film_picture.h"

// As the actions number them.
typedef enum { JOINT_PIVOT, JOINT_ELBOW, JOINT_TIP, JOINT_COUNT } Joint;

typedef struct {
    Planar at;    // in the film's pixels, as it is being moved
    bool active;  // being moved, so it wants the magnifier
    bool hovered; // or focused
    bool placed;  // just now, at `at`
    bool deleted; // just now, by the Delete key
} JointHandle;

const char *joint_handle_name(Joint joint);

// Follows the input for one of the joints, which are at these `places` or NaN. Where they lie close
// together, the pointer takes the nearest. A press pauses the film.
JointHandle joint_handle_move(Frame *frame, const FilmPlace *place, Joint joint,
                              const Planar places[JOINT_COUNT]);

// The same for a joint that has no place yet: the whole picture is its target.
JointHandle joint_handle_place(Frame *frame, const FilmPlace *place);

// Of the rings, in layout units.
double joint_handle_radius(const FilmPlace *place);

// The theme whose colours stand out on a film, whatever is around it.
const Theme *joint_handle_theme(const Frame *frame);

// With a rim, for any background.
void joint_handle_draw_ring(Frame *frame, Point at, double radius, Color color);

// A word on a backing, under the ring and inside the picture.
void joint_handle_draw_label(Frame *frame, const FilmPlace *place, Point at, const char *text);
