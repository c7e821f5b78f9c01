#include "scene/auto_sizes.h"

#include "base/number.h"
#include "scene/scene_build.h"
#include "scene/systems/table.h"

#include <math.h>

double auto_sizes_between(const Scene *scene, double usual, double least) {
    const double bodies = scene_build_body_count(scene);
    if (bodies <= SCENE_USUAL_BODIES) {
        return usual;
    }
    const double share =
        log(bodies / SCENE_USUAL_BODIES) / log((double)SCENE_BODIES / SCENE_USUAL_BODIES);
    return round(number_rounded(usual * pow(least / usual, share), 2));
}

double auto_sizes_grid(const Scene *scene) {
    static const int grids[SCENE_BODIES] = {512, 512, 192, 160, 144, 128, 112, 96, 96, 96};
    return isnan(scene->grid) ? grids[scene_build_body_count(scene) - 1] : scene->grid;
}

// Each divides a round range into round steps.
double auto_sizes_count(const Scene *scene) {
    static const int counts[SCENE_BODIES] = {361, 361, 121, 121, 91, 91, 61, 61, 46, 46};
    if (!isnan(scene->count)) {
        return scene->count;
    }
    // Without kernels, a pendulum costs about as much as one of five links.
    const bool has_kernels = scene_system(scene->system)->physics->kernels != NULL;
    return counts[has_kernels ? scene_build_body_count(scene) - 1 : 4];
}

Scene auto_sizes_settled(const Scene *scene) {
    Scene settled = *scene;
    settled.grid = auto_sizes_grid(scene);
    settled.count = auto_sizes_count(scene);
    return settled;
}
