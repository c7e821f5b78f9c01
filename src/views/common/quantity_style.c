#include "views/common/quantity_style.h"

Color quantity_style_energy_color(const Theme *theme, EnergyKind kind) {
    const Color colors[ENERGY_KINDS] = {[ENERGY_POTENTIAL] = theme->violet,
                                        [ENERGY_ELASTIC] = theme->b,
                                        [ENERGY_KINETIC] = theme->good,
                                        [ENERGY_PROJECTILE] = theme->a,
                                        [ENERGY_HEAT] = theme->bad};
    return colors[kind];
}

Hatch quantity_style_energy_hatch(EnergyKind kind) {
    static const Hatch hatches[ENERGY_KINDS] = {[ENERGY_POTENTIAL] = HATCH_RISING,
                                                [ENERGY_ELASTIC] = HATCH_UPRIGHT,
                                                [ENERGY_KINETIC] = HATCH_LEVEL,
                                                [ENERGY_PROJECTILE] = HATCH_FALLING,
                                                [ENERGY_HEAT] = HATCH_CROSSED};
    return hatches[kind];
}

Color quantity_style_drive_color(const Theme *theme) {
    return theme->pink;
}

Pen quantity_style_body_pen(const Theme *theme, int body) {
    const Color color = body % 2 == 0 ? theme->upper : theme->lower;
    if (theme->patterned) {
        return (Pen){2, color, (Dash)(body % DASH_COUNT)};
    }
    return (Pen){1.6, color, (Dash)(body / 2 % DASH_COUNT)};
}

Pen quantity_style_link_pen(const Theme *theme, int body, int count) {
    if (count <= 2 || theme->patterned) {
        return quantity_style_body_pen(theme, body);
    }
    // By way of the text's colour, so that neighbours differ in lightness too.
    const double along = 2.0 * body / (count - 1);
    return (Pen){1.6, along < 1 ? color_mix(theme->upper, theme->text, along)
                                : color_mix(theme->text, theme->lower, along - 1)};
}

Pen quantity_style_of_twin(const Theme *theme, Pen pen) {
    pen.width = theme->patterned ? 0.8 : 1.1;
    pen.color = color_faded(pen.color, theme->patterned ? 1 : 0.55);
    return pen;
}
