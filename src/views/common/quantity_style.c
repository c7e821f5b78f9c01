#include "views/common/quantity_style.h"

Color quantity_style_energy_color(const Theme *theme, EnergyKind kind) {
    const Color colors[ENERGY_KINDS] = {[ENERGY_POTENTIAL] = theme->violet,
                                        [ENERGY_KINETIC] = theme->good,
                                        [ENERGY_PROJECTILE] = theme->a,
                                        [ENERGY_HEAT] = theme->bad};
    return colors[kind];
}

Hatch quantity_style_energy_hatch(EnergyKind kind) {
    static const Hatch hatches[ENERGY_KINDS] = {[ENERGY_POTENTIAL] = HATCH_RISING,
                                                [ENERGY_KINETIC] = HATCH_LEVEL,
                                                [ENERGY_PROJECTILE] = HATCH_FALLING,
                                                [ENERGY_HEAT] = HATCH_CROSSED};
    return hatches[kind];
}

Pen quantity_style_body_pen(const Theme *theme, int body) {
    const Color color = body % 2 == 0 ? theme->upper : theme->lower;
    if (theme->patterned) {
        return (Pen){2, color, (Dash)(body % DASH_COUNT)};
    }
    return (Pen){1.6, color, (Dash)(body / 2 % DASH_COUNT)};
}
