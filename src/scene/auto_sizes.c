#include "scene/auto_sizes.h"

#include "base/number.h"
#include "scene/scene_build.h"

#include <math.h>

double auto_sizes_between(const Scene *scene, double usual, double least) {
    const double bodies = scene_build_body_count(scene);
    if (bodies <= SCENE_USUAL_BODIES) {
        return usual;
    }
    const double share =
        log(bodies / SCENE_USUAL_BODIES) / log((double)SCENE_BODIES / SCENE_USUAL_BODIES);
    return number_rounded(usual * pow(least / usual, share), 2);
}

double auto_sizes_grid(const Scene *scene) {
    return isnan(scene->grid) ? auto_sizes_between(scene, 512, 96) : scene->grid;
}

// It counts the gaps, so that a round range has round values.
double auto_sizes_count(const Scene *scene) {
    static const int gaps[SCENE_BODIES] = {360, 360, 180, 120, 90, 60, 45, 36, 36, 30};
    return isnan(scene->count) ? gaps[scene_build_body_count(scene) - 1] + 1 : scene->count;
}

Scene auto_sizes_settled(const Scene *scene) {
    Scene settled = *scene;
    settled.grid = auto_sizes_grid(scene);
    settled.count = auto_sizes_count(scene);
    return settled;
}
