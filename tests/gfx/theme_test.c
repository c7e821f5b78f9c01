// Text can be read on every surface of each theme, and colours that meet can be told apart.
#include "gfx/theme.h"

#include "support/check.h"

typedef struct {
    double r, g, b;
} Linear;

static double linear_of(uint8_t channel) {
    const double value = channel / 255.0;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

typedef enum { SIGHT_USUAL, SIGHT_PROTANOPIA, SIGHT_DEUTERANOPIA, SIGHT_COUNT } Sight;

// By the model of Viénot, Brettel and Mollon (1999).
static Linear seen(Color color, Sight sight) {
    const Linear c = {linear_of(color.r), linear_of(color.g), linear_of(color.b)};
    const bool protan = sight == SIGHT_PROTANOPIA;
    const double yellow = lerp(c.g, c.r, protan ? 0.1124 : 0.2928);
    const double blue = c.b + (protan ? 0.004 : -0.0223) * (c.r - c.g);
    return sight == SIGHT_USUAL ? c : (Linear){yellow, yellow, blue};
}

// Relative luminance and contrast as WCAG 2 defines them.
static double luminance_of(Linear c) {
    return 0.2126 * c.r + 0.7152 * c.g + 0.0722 * c.b;
}

static double luminance(Color color) {
    return luminance_of(seen(color, SIGHT_USUAL));
}

static double contrast(Color a, Color b) {
    return (fmax(luminance(a), luminance(b)) + 0.05) / (fmin(luminance(a), luminance(b)) + 0.05);
}

TEST(every_text_colour_stands_out_from_every_surface) {
    for (ThemeKind kind = 0; kind < THEME_COUNT; kind++) {
        const Theme *t = theme_get(kind);
        const Color text_colors[] = {t->text, t->quiet,  t->a,    t->b,     t->good,
                                     t->bad,  t->violet, t->pink, t->upper, t->lower};
        for (int i = 0; i < COUNT_OF(text_colors); i++) {
            assert_true(contrast(text_colors[i], t->background) >= 4.5);
            assert_true(contrast(text_colors[i], t->card) >= 4.5);
        }
        assert_true(contrast(t->text, t->line) >= 4.5);
    }
}

// CIE L*, and b*, which runs from blue to yellow: the two that all these eyes share.
static Point lightness_and_yellowness(Color color, Sight sight) {
    const Linear c = seen(color, sight);
    const double y = cbrt(luminance_of(c));
    const double z = cbrt((0.0193 * c.r + 0.1192 * c.g + 0.9505 * c.b) / 1.089);
    return (Point){116 * y - 16, 200 * (y - z)};
}

TEST(neighbours_differ_in_lightness_and_hold_without_red_or_green) {
    for (ThemeKind kind = THEME_DARK; kind <= THEME_LIGHT; kind++) {
        const Theme *t = theme_get(kind);
        // Bands that touch, the bodies' curves, and a tension next to a weight.
        const Color pairs[][2] = {{t->violet, t->good},
                                  {t->good, t->a},
                                  {t->good, t->bad},
                                  {t->upper, t->lower},
                                  {t->lower, t->violet}};
        for (int i = 0; i < COUNT_OF(pairs); i++) {
            for (Sight sight = 0; sight < SIGHT_COUNT; sight++) {
                const Point one = lightness_and_yellowness(pairs[i][0], sight);
                const Point other = lightness_and_yellowness(pairs[i][1], sight);
                if (point_distance(one, other) < 15 ||
                    (sight == SIGHT_USUAL && fabs(one.x - other.x) < 9)) {
                    fail_msg("%s, pair %d, sight %d: %.0f apart, %.0f in lightness", t->name, i,
                             sight, point_distance(one, other), fabs(one.x - other.x));
                }
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_text_colour_stands_out_from_every_surface),
        cmocka_unit_test(neighbours_differ_in_lightness_and_hold_without_red_or_green),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
