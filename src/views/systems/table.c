#include "views/systems/table.h"

static const SystemView *const rows[SYSTEM_COUNT] = {
    [SYSTEM_DOUBLE] = &double_view, [SYSTEM_SIMPLE] = &simple_view,
    [SYSTEM_BELL] = &bell_view,     [SYSTEM_TREBUCHET] = &trebuchet_view,
    [SYSTEM_CHAIN] = &chain_view,   [SYSTEM_SPRING] = &spring_view,
};

const SystemView *system_view(const Scene *scene) {
    return rows[scene->system];
}
