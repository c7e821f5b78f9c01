// The size of the interface, against the window's size and density.
#include "views/screen_scale.h"

#include "support/check.h"

static ScreenScale scale_at(Size pixels, double density, bool zoomable, ScreenMode mode) {
    const Canvas canvas = {.density = density, .zoomable = zoomable};
    return screen_scale(&canvas, pixels, &(Status){.mode = mode});
}

TEST(the_desktop_grows_from_720p_and_keeps_its_panel_down_to_800_by_600) {
    static const struct {
        Size size;
        double scale;
    } cases[] = {{{800, 600}, 0.86}, {{1024, 768}, 0.86}, {{1280, 720}, 1}, {{3840, 2160}, 3}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const ScreenScale scale = scale_at(cases[i].size, 1, false, MODE_CONTROLS);
        assert_near(scale.pixels, cases[i].scale, 0);
        assert_false(scale.compact);
    }
}

TEST(the_same_points_give_the_same_layout_at_any_density) {
    static const Size sizes[] = {{390, 844},  {360, 640},  {844, 390},
                                 {768, 1024}, {1024, 768}, {1920, 1080}};
    static const double densities[] = {1.5, 2, 3};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        for (ScreenMode mode = MODE_CONTROLS; mode <= MODE_PRESENTER; mode++) {
            const ScreenScale plain = scale_at(sizes[i], 1, true, mode);
            assert_int_equal(plain.compact, i < 4);
            assert_true(plain.pixels >= (plain.compact ? 1 : 0.86));
            for (int k = 0; k < COUNT_OF(densities); k++) {
                const double density = densities[k];
                const Size pixels = {(int)(density * sizes[i].width),
                                     (int)(density * sizes[i].height)};
                const ScreenScale dense = scale_at(pixels, density, true, mode);
                assert_near(dense.pixels, density * plain.pixels, 1e-12);
                assert_int_equal(dense.compact, plain.compact);
            }
        }
    }
}

// Zoom leaves the pixels as they are, and multiplies the density. The steps are Chromium's.
TEST(each_step_of_zoom_makes_the_page_larger) {
    static const Size windows[] = {{1280, 720}, {1366, 768}, {1920, 1080}, {3840, 2160}};
    static const double zooms[] = {0.5, 0.67, 0.75, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2};
    for (int i = 0; i < COUNT_OF(windows); i++) {
        double before = 0;
        for (int k = 0; k < COUNT_OF(zooms); k++) {
            const double scale = scale_at(windows[i], zooms[k], true, MODE_CONTROLS).pixels;
            assert_true(scale > before);
            before = scale;
        }
    }
}

TEST(a_small_picture_shrinks_and_is_never_compact) {
    const ScreenScale scale = scale_at((Size){450, 800}, 1, false, MODE_PICTURE);
    assert_near(scale.pixels, 0.5, 0);
    assert_false(scale.compact);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_desktop_grows_from_720p_and_keeps_its_panel_down_to_800_by_600),
        cmocka_unit_test(the_same_points_give_the_same_layout_at_any_density),
        cmocka_unit_test(each_step_of_zoom_makes_the_page_larger),
        cmocka_unit_test(a_small_picture_shrinks_and_is_never_compact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
