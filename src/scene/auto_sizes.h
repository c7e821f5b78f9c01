// What `auto` stands for in the keys that say how much an instrument measures. A long chain gets
// less, since each of its steps costs more and is shorter.
#pragma once

#include "scene/scene.h"

// `usual` for one or two bodies and `least` for ten, with a power of their number between those,
// rounded to a whole number of two digits.
double auto_sizes_between(const Scene *scene, double usual, double least);

// The scene's `grid` and `count`, or what they stand for.
double auto_sizes_grid(const Scene *scene);
double auto_sizes_count(const Scene *scene);

// The scene with a number in both.
Scene auto_sizes_settled(const Scene *scene);
