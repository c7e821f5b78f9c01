// Text can be read on every surface of both themes.
#include "gfx/theme.h"

#include "support/check.h"

// Relative luminance and contrast as WCAG 2 defines them.
static double luminance(Color color) {
    const double channels[] = {color.r / 255.0, color.g / 255.0, color.b / 255.0};
    const double weights[] = {0.2126, 0.7152, 0.0722};
    double sum = 0;
    for (int i = 0; i < COUNT_OF(channels); i++) {
        sum += weights[i] * (channels[i] <= 0.04045 ? channels[i] / 12.92
                                                    : pow((channels[i] + 0.055) / 1.055, 2.4));
    }
    return sum;
}

static double contrast(Color a, Color b) {
    return (fmax(luminance(a), luminance(b)) + 0.05) / (fmin(luminance(a), luminance(b)) + 0.05);
}

TEST(every_text_colour_stands_out_from_every_surface) {
    for (ThemeKind kind = 0; kind < THEME_COUNT; kind++) {
        const Theme *t = theme_get(kind);
        const Color text_colors[] = {t->text, t->quiet, t->a, t->b, t->good, t->bad, t->violet};
        for (int i = 0; i < COUNT_OF(text_colors); i++) {
            assert_true(contrast(text_colors[i], t->background) >= 4.5);
            assert_true(contrast(text_colors[i], t->card) >= 4.5);
        }
        assert_true(contrast(t->text, t->line) >= 4.5);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_text_colour_stands_out_from_every_surface),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
