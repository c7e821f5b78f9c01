#include "views/common/palette.h"

// Blends evenly through the `stops`.
static Palette palette_through(const Color *stops, int count) {
    Palette palette;
    for (int i = 0; i < PALETTE_SIZE; i++) {
        const double place = (double)i / PALETTE_SIZE * (count - 1);
        const int stop = (int)place;
        palette.colors[i] = color_mix(stops[stop], stops[stop + 1], place - stop);
    }
    return palette;
}

Palette palette_heat(void) {
    static const Color stops[] = {{253, 250, 196, 255}, {255, 200, 138, 255}, {252, 144, 98, 255},
                                  {234, 88, 96, 255},   {186, 56, 120, 255},  {134, 38, 130, 255},
                                  {82, 22, 124, 255},   {34, 20, 78, 255}};
    return palette_through(stops, COUNT_OF(stops));
}

Palette palette_greys(void) {
    static const Color stops[] = {{0, 0, 0, 255}, {225, 225, 225, 255}};
    return palette_through(stops, COUNT_OF(stops));
}

Palette palette_hues(const Theme *theme) {
    static const Color on_dark[] = {{255, 84, 112, 255}, {255, 150, 60, 255}, {245, 225, 80, 255},
                                    {84, 224, 130, 255}, {60, 210, 235, 255}, {104, 134, 255, 255},
                                    {208, 112, 255, 255}};
    static const Color on_light[] = {{210, 24, 70, 255}, {226, 100, 0, 255}, {170, 146, 0, 255},
                                     {16, 146, 66, 255}, {0, 138, 170, 255}, {44, 74, 220, 255},
                                     {150, 40, 204, 255}};
    if (theme->patterned) {
        return palette_through((Color[]){theme->text, theme->text}, 2);
    }
    return palette_through(theme == theme_get(THEME_LIGHT) ? on_light : on_dark, COUNT_OF(on_dark));
}

void palette_draw(Canvas *canvas, const Palette *palette, Rect rect) {
    const int strips = (int)clamp(rect.w / 3, 1, PALETTE_SIZE);
    for (int i = 0; i < strips; i++) {
        // Each reaches under the next, so that no seam shows.
        const double x = rect.w * i / strips;
        canvas_box(canvas,
                   (Rect){rect.x + x, rect.y, fmin(2 * rect.w / strips, rect.w - x), rect.h}, 0,
                   palette_at(palette, (i + 0.5) / strips));
    }
}

void palette_draw_upright(Canvas *canvas, const Palette *palette, Rect rect) {
    const int strips = (int)clamp(rect.h / 3, 1, PALETTE_SIZE);
    for (int i = 0; i < strips; i++) {
        const double y = rect.h * i / strips;
        canvas_box(canvas,
                   (Rect){rect.x, rect.y + y, rect.w, fmin(2 * rect.h / strips, rect.h - y)}, 0,
                   palette_at(palette, (i + 0.5) / strips));
    }
}
