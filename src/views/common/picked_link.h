// The link of a chain that the panel sets, and that the stage, the plots and the equations single
// out where there are too many to show alike. Bodies are numbered from 0.
#pragma once

#include "scene/keys.h"

// Up to this many bodies are all marked, plotted and given their equations at once.
enum { PICKED_LINK_FEW = 3 };

// Whether the system's number of bodies can be chosen, so that it has links to pick from.
bool picked_link_applies(const Scene *scene);

// Whether the panel sets all the links alike.
bool picked_link_is_all(const Scene *scene);

// The last, if all are picked or one that the chain does not have.
int picked_link_body(const Scene *scene);

// Whether there are more than a few bodies, so that the picked one stands for them.
bool picked_link_stands_out(const Scene *scene);

// Whether the body gets its own marks and labels.
bool picked_link_marks(const Scene *scene, int body);

// Whether every link has the same value, given the key of the first: KEY_M1.
bool picked_link_are_alike(const Scene *scene, Key first);

// Gives every link the value of the first.
void picked_link_make_alike(Scene *scene, Key first);
