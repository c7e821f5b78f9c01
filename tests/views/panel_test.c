// The top bar, the transport and the panel, as a teacher and a curious student use them.
#include "scene/hide.h"
#include "support/check.h"
#include "support/drawn.h"
#include "support/visit.h"
#include "views/chrome/panel_rows.h"
#include "views/common/slider_scale.h"
#include "views/common/word_menu.h"
#include "views/instruments/instrument_controls.h"

#include <string.h>

typedef struct {
    Sandbox sandbox;
    Visit visit;
} Fixture;

static int open_window(void **state) {
    Fixture *fixture = test_calloc(1, sizeof *fixture);
    fixture->sandbox = sandbox_create();
    fixture->visit = visit_start(&fixture->sandbox);
    visit_frame(&fixture->visit);
    *state = fixture;
    return 0;
}

static int close_window(void **state) {
    Fixture *fixture = *state;
    visit_quit(&fixture->visit);
    sandbox_destroy(&fixture->sandbox);
    test_free(fixture);
    return 0;
}

static Visit *visit_of(void **state) {
    return &((Fixture *)*state)->visit;
}

static void resize(Visit *visit, Size size) {
    visit->size = size;
    visit_frame(visit);
}

// In a window tall enough for the whole panel.
static void hide_gravity(Visit *visit) {
    resize(visit, (Size){1280, 1300});
    visit_click_text(visit, "SHOW");
    visit_click_text(visit, "Gravity");
    assert_true(hide_has(app_scene(visit->app), HIDE_G));
}

static void the_chaos_views_share_a_tab_and_keep_their_keys(void **state) {
    static const char *const names[] = {"Divergence", "Poincaré", "Bifurcation", "Flip map"};
    Visit *visit = visit_of(state);
    assert_true(visit_place_of(visit, "Swing").x < visit_place_of(visit, "Equations").x);
    assert_true(visit_place_of(visit, "Equations").x < visit_place_of(visit, "Chaos").x);
    assert_true(visit_place_of(visit, "Chaos").x < visit_place_of(visit, "Modes").x);
    for (int i = 0; i < COUNT_OF(names); i++) {
        visit_click_text(visit, "Chaos");
        visit_click_text(visit, names[i]);
        assert_int_equal(app_scene(visit->app)->view, VIEW_DIVERGENCE + i);
    }
    visit_click_text(visit, "Equations");
    assert_int_equal(app_scene(visit->app)->view, VIEW_EQUATIONS);
    for (ViewKind view = 0; view <= VIEW_EQUATIONS; view++) {
        visit_type(visit, text_format("%d", view + 1).s);
        assert_int_equal(app_scene(visit->app)->view, view);
    }
}

static void use_tool(Visit *visit, const char *name) {
    if (visit->app->ui.compact) {
        visit_click(visit, (Point){visit->size.width - 30, 28});
    } else {
        visit_click_text(visit, "Tools");
    }
    visit_click_text(visit, name);
}

static void the_pointer_reaches_each_tool_on_any_screen(void **state) {
    static const Size sizes[] = {{1280, 720}, {800, 600}, {390, 844}, {844, 390}};
    Visit *visit = visit_of(state);
    const App *app = visit->app;
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        resize(visit, sizes[i]);
        use_tool(visit, "Keep this run");
        use_tool(visit, "Stopwatch");
        use_tool(visit, "Pen");
        assert_true(app->kept.count == 1 && app->status.stopwatch.shown && app->status.pen);
        use_tool(visit, "Put down the pen");
        use_tool(visit, "Hide stopwatch");
        use_tool(visit, "Drop kept runs");
        assert_true(app->kept.count == 0 && !app->status.stopwatch.shown && !app->status.pen);
    }
}

static int tab_stops(Visit *visit) {
    visit_press(visit, SDLK_TAB, 0);
    const UiId first = visit->app->ui.focus;
    int count = 0;
    do {
        visit_press(visit, SDLK_TAB, 0);
        count++;
    } while (visit->app->ui.focus != first && count < 100);
    return count;
}

static void the_first_screen_has_few_controls(void **state) {
    assert_in_range(tab_stops(visit_of(state)), 20, 36);
}

static void the_whole_panel_fits_the_first_screen(void **state) {
    Visit *visit = visit_of(state);
    const Point last = visit_place_of(visit, "NUDGE, METHOD AND CLOUD");
    assert_true(last.y < visit_place_of(visit, "Restart").y - 40);
    assert_false(drawn_contains(&visit->canvas, "Drive torque"));
}

static void choose_system(Visit *visit, System system) {
    visit_click_text(visit, system_words[app_scene(visit->app)->system].label);
    visit_click_text(visit, system_words[system].label);
    assert_int_equal(app_scene(visit->app)->system, system);
}

static void the_chooser_reaches_every_system_in_one_step_of_undo(void **state) {
    Visit *visit = visit_of(state);
    for (int phone = 0; phone < 2; phone++) {
        if (phone) {
            resize(visit, (Size){390, 844});
            visit_click_text(visit, "Values");
        }
        visit_set(visit, KEY_SHAKE_X, 0.1);
        visit_set(visit, KEY_METHOD, METHOD_CARTESIAN);
        const Scene before = *app_scene(visit->app);
        for (System system = 1; system < SYSTEM_COUNT; system++) {
            visit_frame(visit);
            choose_system(visit, system);
            visit_press(visit, SDLK_z, KMOD_CTRL);
            assert_int_equal(keys_compare(app_scene(visit->app), &before), EFFECT_NONE);
        }
    }
}

static void the_drive_unfolds_for_a_scene_that_has_one(void **state) {
    static const struct {
        const char *scene;
        bool has_group, shows_sliders;
    } cases[] = {{"kapitza", true, true}, {"simple", true, false}, {"bell", false, false}};
    Visit *visit = visit_of(state);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        app_open(visit->app, cases[i].scene);
        resize(visit, (Size){1280, 1300});
        assert_int_equal(drawn_contains(&visit->canvas, "DRIVE"), cases[i].has_group);
        assert_int_equal(drawn_contains(&visit->canvas, "Drive torque"), cases[i].shows_sliders);
    }
}

static void check_drive_in_sight(Visit *visit) {
    visit_frame(visit);
    assert_true(visit_place_of(visit, "DRIVE").y < visit_place_of(visit, "START").y);
    assert_true(drawn_contains(&visit->canvas, "Vertical shake"));
}

static void a_view_that_sweeps_the_drive_has_its_sliders_in_sight(void **state) {
    Visit *visit = visit_of(state);
    app_open(visit->app, "simple");
    visit_set(visit, KEY_VIEW, VIEW_RESONANCE);
    check_drive_in_sight(visit);
    app_open(visit->app, "period-doubling");
    check_drive_in_sight(visit);
    const Scene undriven = check_scene("view=bifurcation");
    assert_string_equal(panel_rows(&undriven).groups[0].title, "START");
}

static void the_modes_say_that_they_leave_out_the_drive(void **state) {
    Visit *visit = visit_of(state);
    app_open(visit->app, "golden");
    visit_set(visit, KEY_VIEW, VIEW_MODES);
    visit_frame(visit);
    assert_false(drawn_contains(&visit->canvas, "left out"));
    visit_set(visit, KEY_SHAKE_X, 0.01);
    visit_frame(visit);
    assert_true(drawn_contains(&visit->canvas, "The drive is left out."));
}

static void no_key_or_click_shows_or_moves_a_hidden_value(void **state) {
    Visit *visit = visit_of(state);
    visit_set(visit, KEY_G, 3.71);
    visit_frame(visit);
    const Point field = visit_place_of(visit, "3.71 m/s²");
    hide_gravity(visit);
    assert_near(visit_place_of(visit, "?").y, field.y, 2);
    visit_click(visit, field);
    assert_int_equal(visit->app->ui.edit.id, 0);
    visit_click(visit, point_moved(field, -60, 22)); // the track
    for (int presenting = 0; presenting < 2; presenting++) {
        static const SDL_Keycode keys[] = {SDLK_g, SDLK_RIGHT, SDLK_RETURN, SDLK_F5};
        for (int i = 0; i < COUNT_OF(keys); i++) {
            visit_press(visit, keys[i], 0);
            assert_false(drawn_contains(&visit->canvas, "3.7"));
            assert_null(strstr(visit->app->status.notice.text, "3.7"));
        }
    }
    assert_near(app_scene(visit->app)->g, 3.71, 0);
}

static void only_a_deliberate_choice_reveals(void **state) {
    Visit *visit = visit_of(state);
    hide_gravity(visit);
    const Point lit = visit_place_of(visit, "Gravity");
    for (int clicks = 0; clicks < 4; clicks++) {
        visit_click(visit, lit);
        assert_true(hide_has(app_scene(visit->app), HIDE_G));
    }
    visit_press(visit, SDLK_ESCAPE, 0);
    visit_press(visit, SDLK_z, KMOD_CTRL);
    assert_true(hide_has(app_scene(visit->app), HIDE_G));
    assert_non_null(strstr(visit->app->status.notice.text, "hidden"));
    visit_click_text(visit, "Gravity");
    visit_click_text(visit, "Reveal it");
    assert_true(drawn_contains(&visit->canvas, "9.81 m/s²"));
}

static void a_refusal_does_not_name_a_hidden_value(void **state) {
    Visit *visit = visit_of(state);
    visit_set(visit, KEY_NUDGE, -20);
    hide_gravity(visit);
    visit_set(visit, KEY_NUDGE_IN, NUDGE_G);
    assert_non_null(strstr(visit->app->status.notice.text, "out of range"));
    assert_null(strpbrk(visit->app->status.notice.text, "0123456789"));
}

static void a_title_does_not_name_the_hidden_planet(void **state) {
    Visit *visit = visit_of(state);
    app_open(visit->app, "moon");
    visit_frame(visit);
    assert_true(drawn_contains(&visit->canvas, "Moon"));
    hide_gravity(visit);
    static const struct {
        SDL_Keycode key;
        Uint16 modifiers;
    } keys[] = {{SDLK_s, KMOD_CTRL}, {SDLK_e, KMOD_CTRL}, {SDLK_ESCAPE}, {SDLK_F5}};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        visit_press(visit, keys[i].key, keys[i].modifiers);
        assert_false(drawn_contains(&visit->canvas, "Moon"));
    }
    const Scene question = check_scene("title=Is this Mars?\ng=moon\nhide=g");
    assert_string_equal(hide_title(&question), "Is this Mars?");
}

static Control control_in(const Scene *scene, Key key) {
    const PanelRows rows = panel_rows(scene);
    for (int group = 0; group < rows.count; group++) {
        for (int i = 0; i < rows.groups[group].count; i++) {
            if (rows.groups[group].controls[i].key == key) {
                return rows.groups[group].controls[i];
            }
        }
    }
    fail_msg("no control for %s", key_row(key)->name);
    return control_of(key);
}

static double after_arrow(const Scene *scene, Key key, int direction) {
    const Scene adjusted = control_adjusted(scene, control_in(scene, key), direction, false);
    return key_get(&adjusted, key);
}

TEST(a_desk_pendulum_lies_well_inside_its_sliders) {
    static const char *const systems[] = {"double", "simple"};
    static const Key keys[] = {KEY_M1, KEY_L1, KEY_FRICTION1, KEY_C1, KEY_I1};
    for (int system = 0; system < COUNT_OF(systems); system++) {
        const Scene scene =
            check_scene(text_format("system=%s\nm1=100 g\nm2=100 g\nl1=20 cm\nl2=20 cm\n"
                                    "friction1=0.0002\nc1=10 cm\ni1=0.00033",
                                    systems[system])
                            .s);
        for (int i = 0; i < COUNT_OF(keys); i++) {
            const Slider slider = control_in(&scene, keys[i]).slider;
            const double value = key_get(&scene, keys[i]);
            const double fraction = slider_scale_fraction(slider, value);
            assert_near(fraction, 0.5, 0.32);
            assert_near(slider_scale_value(slider, fraction, false), value, 0);
            assert_near(after_arrow(&scene, keys[i], 1) / value, 1.16, 0.15);
            assert_null(strstr(control_value(&scene, keys[i]).s, "≈"));
        }
        assert_near(after_arrow(&scene, KEY_L1, -1), 0.19, 0);
    }
}

TEST(the_arrows_keep_their_steps_on_ordinary_values) {
    static const struct {
        Key key;
        double from, down, up;
    } cases[] = {{KEY_M1, 1, 0.79, 1.3},         {KEY_L1, 1, 0.95, 1.05}, {KEY_L2, 0.55, 0.5, 0.6},
                 {KEY_L1, 0.5, 0.49, 0.55},      {KEY_C1, 1, 0.95, 1.05}, {KEY_I2, 0.1, 0.09, 0.11},
                 {KEY_FRICTION1, 0.01, 0, 0.02}, {KEY_GYRO, 0, -0.1, 0.1}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Scene scene = check_scene("twin=off");
        key_set(&scene, cases[i].key, cases[i].from);
        assert_near(after_arrow(&scene, cases[i].key, -1), cases[i].down, 0);
        assert_near(after_arrow(&scene, cases[i].key, 1), cases[i].up, 0);
    }
}

TEST(well_known_drives_lie_well_inside_their_sliders) {
    static const char *const scenes[] = {"system=simple\nl1=0.2\nshake_y=0.02\ndrive_frequency=25",
                                         "system=simple\ng=88.8\ndrive_torque=98",
                                         "system=simple\nm1=0.1\nl1=0.2\ndrive_torque=0.1"};
    static const Key keys[] = {KEY_DRIVE_TORQUE, KEY_SHAKE_Y, KEY_DRIVE_FREQUENCY};
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        const Scene scene = check_scene(scenes[i]);
        for (int k = 0; k < COUNT_OF(keys); k++) {
            const Slider slider = control_in(&scene, keys[k]).slider;
            const double value = key_get(&scene, keys[k]);
            const double fraction = slider_scale_fraction(slider, value);
            assert_true(value == 0 || (fraction > 0.15 && fraction < 0.85));
            assert_near(slider_scale_value(slider, fraction, false), value, 0);
        }
    }
}

// The labels, with the present one in brackets. Picking any must make it the present one.
static Text offered(const char *text, Key key) {
    const Scene scene = check_scene(text);
    WordMenu menu;
    word_menu_fill(&menu, &scene, key);
    Text labels = {""};
    for (int i = 0; i < menu.choices.count; i++) {
        const bool current = i == menu.choices.current;
        text_append(labels.s, sizeof labels.s, "%s%s%s ", current ? "[" : "", menu.labels[i].s,
                    current ? "]" : "");
        Scene picked = scene;
        key_set(&picked, key, menu.words[i]);
        WordMenu next;
        word_menu_fill(&next, &picked, key);
        assert_string_equal(next.labels[next.choices.current].s, menu.labels[i].s);
    }
    return labels;
}

TEST(menus_offer_what_the_system_has) {
    assert_string_equal(offered("system=simple", KEY_PHASE_X).s, "[θ₁] ω₁ p₁ ");
    assert_string_equal(offered("system=chain", KEY_PHASE_Y).s, "θ₁ θ₂ θ₃ ω₁ [ω₂] ω₃ p₁ p₂ p₃ ");
    assert_string_equal(offered("system=chain\nlinks=10\nphase_x=p7", KEY_PHASE_X).s,
                        "θ₁ θ₂ θ₃ θ₄ θ₅ θ₆ θ₇ θ₈ θ₉ θ₁₀ ω₂ ω₇ p₂ [p₇] ");
    assert_string_equal(offered("system=spring", KEY_NUDGE_IN).s,
                        "[Angle θ₁] Spin ω₁ Mass m₁ Length l₁ Gravity g Stiffness k Stretch ");
    assert_contains(offered("twin=side", KEY_NUDGE_IN).s, "Lower length l₂ Gravity g Gyro G ");
    assert_contains(offered("system=chain\nlinks=10\nnudge_in=m9", KEY_NUDGE_IN).s,
                    "Angle θ₁₀ Spin ω₉ [Mass m₉] Length l₉ Gravity g");
}

TEST(menus_offer_no_method_that_a_chain_or_a_spring_refuses) {
    assert_string_equal(offered("system=chain", KEY_METHOD).s, "[RK4] Half step Euler ");
    assert_string_equal(offered("system=spring", KEY_METHOD).s, "[RK4] Half step Euler ");
    assert_null(strstr(offered("system=chain", KEY_TWIN_METHOD).s, "Cartesian"));
    assert_contains(offered("system=chain", KEY_TWIN_METHOD).s, "Euler");
    assert_contains(offered("system=double", KEY_TWIN_METHOD).s, "Small angles Cartesian");
}

static double middle_duration(const char *text) {
    const Scene scene = check_scene(text_format("system=simple\nview=bifurcation\n%s", text).s);
    const PanelGroup group = instrument_controls(&scene);
    const Control control = group.controls[group.count - 1];
    assert_int_equal(control.key, KEY_DURATION);
    return sqrt(control.slider.low * control.slider.high);
}

TEST(a_driven_sweep_centres_its_duration_on_cycles_of_the_drive) {
    assert_near(middle_duration("twin=off"), 200, 1e-9);
    assert_near(middle_duration("drive_torque=1"), 288 + 384, 1e-9);
    assert_near(middle_duration("drive_torque=1\ndrive_frequency=2\nduration=9"), 336, 1e-9);
}

#define IN_WINDOW(test) cmocka_unit_test_setup_teardown(test, open_window, close_window)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_WINDOW(the_chaos_views_share_a_tab_and_keep_their_keys),
        IN_WINDOW(the_pointer_reaches_each_tool_on_any_screen),
        IN_WINDOW(the_first_screen_has_few_controls),
        IN_WINDOW(the_whole_panel_fits_the_first_screen),
        IN_WINDOW(the_chooser_reaches_every_system_in_one_step_of_undo),
        IN_WINDOW(the_drive_unfolds_for_a_scene_that_has_one),
        cmocka_unit_test(well_known_drives_lie_well_inside_their_sliders),
        cmocka_unit_test(menus_offer_what_the_system_has),
        cmocka_unit_test(menus_offer_no_method_that_a_chain_or_a_spring_refuses),
        cmocka_unit_test(a_driven_sweep_centres_its_duration_on_cycles_of_the_drive),
        IN_WINDOW(a_view_that_sweeps_the_drive_has_its_sliders_in_sight),
        IN_WINDOW(the_modes_say_that_they_leave_out_the_drive),
        IN_WINDOW(no_key_or_click_shows_or_moves_a_hidden_value),
        IN_WINDOW(only_a_deliberate_choice_reveals),
        IN_WINDOW(a_refusal_does_not_name_a_hidden_value),
        IN_WINDOW(a_title_does_not_name_the_hidden_planet),
        cmocka_unit_test(a_desk_pendulum_lies_well_inside_its_sliders),
        cmocka_unit_test(the_arrows_keep_their_steps_on_ordinary_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
