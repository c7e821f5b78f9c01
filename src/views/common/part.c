#include "views/common/part.h"

#include "scene/keys.h"

Part part_choice(int index) {
    if (index == 0) {
        return (Part){.kind = PART_STAGE};
    }
    const int plot = index - 1;
    if (plot < PLOT_COUNT) {
        return (Part){.kind = PART_PLOT, .plot = (PlotKind)plot};
    }
    const int view = plot - PLOT_COUNT;
    if (view < VIEW_COUNT) {
        return (Part){.kind = PART_CHART, .view = (ViewKind)view};
    }
    return (Part){.kind = PART_SPECTRUM, .view = VIEW_DIVERGENCE};
}

const char *part_name(Part part) {
    switch (part.kind) {
    case PART_STAGE:
        return "stage";
    case PART_PLOT:
        return key_row(KEY_PLOTS)->words[part.plot].name;
    case PART_CHART:
        return part.view == VIEW_SWING ? "chart" : key_row(KEY_VIEW)->words[part.view].name;
    case PART_SPECTRUM:
        return "lyapunov";
    default:
        return NULL;
    }
}

bool part_is_chart(Part part) {
    return part.kind == PART_CHART || part.kind == PART_SPECTRUM;
}
