#include "views/instruments/instrument_controls.h"

#include "analysis/cascade.h"
#include "analysis/driven_section.h"
#include "analysis/resonance.h"
#include "analysis/sweep_range.h"

static void add(PanelGroup *group, Key key) {
    group->controls[group->count++] = control_of(key);
}

// A slider whose middle, where `auto` shows, is the instrument's own duration.
static void add_duration_about(PanelGroup *group, double usual) {
    group->controls[group->count++] = (Control){.key = KEY_DURATION,
                                                .label = "Duration",
                                                .slider = {.low = usual / 10, .high = usual * 10}};
}

static void add_duration(PanelGroup *group, const Scene *scene, InstrumentKind kind) {
    add_duration_about(group, plan_usual_duration(analyzer_instrument(kind), scene));
}

static void add_section(PanelGroup *group, const Scene *scene) {
    if (!driven_section_applies(scene)) {
        add(group, KEY_ORBITS);
        add_duration(group, scene, INSTRUMENT_SECTION);
        return;
    }
    if (driven_section_settling_cycles(scene) == 0) {
        add(group, KEY_ORBITS);
    }
    add_duration_about(group, driven_section_usual_duration(scene));
}

static void add_resonance(PanelGroup *group, const Scene *scene) {
    if (keys_leave_range_to_resonance(scene)) {
        add(group, KEY_FROM);
        add(group, KEY_TO);
    }
    add(group, KEY_SWEEP_COUNT);
    add_duration_about(group, resonance_usual_duration(scene));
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
        add_section(&group, scene);
        break;
    case VIEW_RESONANCE:
        add_resonance(&group, scene);
        break;
    case VIEW_BIFURCATION:
        add(&group, KEY_SWEEP);
        add(&group, KEY_FROM);
        add(&group, KEY_TO);
        add(&group, KEY_SWEEP_COUNT);
        if (sweep_is_driven(scene)) {
            add_duration_about(&group, cascade_usual_duration(scene));
        } else {
            add_duration(&group, scene, INSTRUMENT_SWEEP);
        }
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
