#include "views/instruments/instrument_views.h"

static void add(PanelGroup *group, Key key) {
    group->controls[group->count++] = control_of(key);
}

// A slider whose middle, where `auto` shows, is the instrument's own duration.
static void add_duration(PanelGroup *group, InstrumentKind slot) {
    const double usual = analyzer_instrument(slot)->duration;
    group->controls[group->count++] = (Control){KEY_DURATION, "Duration", {usual / 10, usual * 10}};
}

PanelGroup instrument_controls(const Scene *scene) {
    PanelGroup group = {"INSTRUMENT"};
    switch (scene->view) {
    case VIEW_DIVERGENCE:
        if (scene->twin == TWIN_OFF) {
            add(&group, KEY_NUDGE); // else it is with the twin
        }
        add_duration(&group, INSTRUMENT_DIVERGENCE);
        break;
    case VIEW_POINCARE:
        add(&group, KEY_ORBITS);
        add_duration(&group, INSTRUMENT_SECTION);
        break;
    case VIEW_BIFURCATION:
        for (Key key = KEY_SWEEP; key <= KEY_SWEEP_COUNT; key++) {
            add(&group, key);
        }
        add_duration(&group, INSTRUMENT_SWEEP);
        break;
    case VIEW_FLIPMAP:
        add(&group, KEY_GRID);
        add_duration(&group, INSTRUMENT_FLIP_MAP);
        break;
    default:
        break;
    }
    return group;
}
