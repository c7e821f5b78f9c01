#include "views/instruments/instrument_controls.h"

static void add(PanelGroup *group, Key key) {
    group->controls[group->count++] = control_of(key);
}

// A slider whose middle, where `auto` shows, is the instrument's own duration.
static void add_duration(PanelGroup *group, const Scene *scene, InstrumentKind kind) {
    const double usual = plan_usual_duration(analyzer_instrument(kind), scene);
    group->controls[group->count++] = (Control){.key = KEY_DURATION,
                                                .label = "Duration",
                                                .slider = {.low = usual / 10, .high = usual * 10}};
}

PanelGroup instrument_controls(const Scene *scene) {
    PanelGroup group = {.title = "INSTRUMENT"};
    switch (scene->view) {
    case VIEW_DIVERGENCE:
        if (scene->twin == TWIN_OFF) {
            add(&group, KEY_NUDGE); // else it is with the twin
        }
        add_duration(&group, scene, INSTRUMENT_DIVERGENCE);
        break;
    case VIEW_POINCARE:
        add(&group, KEY_ORBITS);
        add_duration(&group, scene, INSTRUMENT_SECTION);
        break;
    case VIEW_BIFURCATION:
        add(&group, KEY_SWEEP);
        add(&group, KEY_FROM);
        add(&group, KEY_TO);
        add(&group, KEY_SWEEP_COUNT);
        add_duration(&group, scene, INSTRUMENT_SWEEP);
        break;
    case VIEW_FLIPMAP:
        add(&group, KEY_GRID);
        add_duration(&group, scene, INSTRUMENT_FLIP_MAP);
        break;
    default:
        break;
    }
    return group;
}
