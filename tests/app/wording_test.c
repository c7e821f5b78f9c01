// What the window says about input, and how much text it keeps. No window is opened.
#include "app/update.h"

#include "app/app_edit.h"
#include "app/save_as.h"
#include "scene/scene_load.h"
#include "scene/value.h"
#include "support/check.h"
#include "support/drawn.h"
#include "support/sandbox.h"
#include "views/stage/refusal.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    App *app;
    Canvas canvas;
} Fixture;

static void pass(Fixture *f) {
    app_update(f->app, f->app->now + 0.01);
    update_run(f->app, &f->canvas, (Size){1280, 720}, true);
}

static Fixture fixture_open(const char *name) {
    Fixture f = {0};
    Document document = {0};
    Error error;
    assert_true(scene_load(&document.lesson, name, NULL, &error));
    assert_true(canvas_init(&f.canvas, CANVAS_LIVE, &error));
    f.app = app_create(&document, 0, &(Settings){0}, &error);
    pass(&f);
    return f;
}

static void fixture_close(Fixture *f) {
    app_destroy(f->app);
    canvas_destroy(&f->canvas);
}

static void send(Fixture *f, SDL_Event event) {
    input_take(&f->app->ui.input, &event, 1);
    pass(f);
    pass(f);
}

static void press(Fixture *f, SDL_Keycode key, Uint16 modifiers) {
    send(f, (SDL_Event){.key = {SDL_KEYDOWN, .keysym = {.sym = key, .mod = modifiers}}});
}

static Text repeated(const char *letter, int count) {
    Text text = {""};
    for (int i = 0; i < count; i++) {
        text_append(text.s, sizeof text.s, "%s", letter);
    }
    return text;
}

// `changes` is as in "g=0 view=modes".
static void edit(Fixture *f, const char *changes) {
    Scene scene = *app_scene(f->app);
    Text copy = text_format("%s", changes);
    char *rest = NULL;
    for (char *name = strtok_r(copy.s, "=", &rest); name; name = strtok_r(NULL, "=", &rest)) {
        Error error;
        assert_true(value_parse(&scene, key_find(name), strtok_r(NULL, " ", &rest), &error));
    }
    app_edit(f->app, &scene, EFFECT_NONE);
    pass(f);
}

TEST(a_refusal_is_in_the_words_of_the_panel) {
    static const char *const cases[][3] = {
        {"bell", "view=flipmap", "this is a bell; open a double pendulum (Ctrl+O)"},
        {"trebuchet", "view=modes", "open another pendulum (Ctrl+O)"},
        {"trebuchet", "c1=1", "“Short arm” must be negative"},
        {"trebuchet", "g=0", "needs “Gravity” above 0"},
        {"bell", "theta1=0 theta2=90", "keep “Clapper angle” within"},
        {"simple", "c1=-1", "“Centre” cannot be negative"},
        {"simple", "c1=0", "make “Centre” or “Inertia” other than 0"},
        {"simple", "method=cartesian", "“Cartesian” moves two masses"},
        {"rods", "method=cartesian", "choose “RK4”"},
        {"chaos", "c1=-2 method=linear", "raise “Upper centre”"},
        {"chaos", "g=0 view=modes", "unless “Gravity” is above 0"},
        {"chaos", "c1=-2 view=modes", "raise “Upper centre”"},
        {"twins", "nudge_in=m1 nudge=-2", "the twin's “Upper mass” to −1 kg"},
        {"twins", "bodies=rods twin_method=cartesian", "the twin: the method “Cartesian”"},
        // These are shown in place of an instrument's results.
        {"damped", "view=poincare", "set “Pivot friction” and “Elbow friction” to 0"},
        {"chaos", "method=euler view=flipmap", "set “Method” to “RK4” or “Half step”"},
        {"chaos", "method=linear cloud=10", "by the method “Small angles”"},
        {"chaos", "view=bifurcation from=9 to=1", "“From” must be below “To”"},
        {"chaos", "view=bifurcation sweep=mass-ratio from=0", "“From” takes “Lower mass” to 0 kg"},
        {"chaos", "view=bifurcation duration=1e12", "and the limit is"},
        {"chaos", "view=divergence duration=1e12", "“Duration” can be at most"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Fixture f = fixture_open(cases[i][0]);
        edit(&f, cases[i][1]);
        if (!drawn_contains(&f.canvas, cases[i][2])) {
            fail_msg("%s, %s: '%s' is not shown. Notice: %s", cases[i][0], cases[i][1], cases[i][2],
                     f.app->status.notice.text);
        }
        assert_null(strpbrk(f.app->status.notice.text, "=_{}"));
        fixture_close(&f);
    }
}

TEST(the_failure_of_a_video_names_no_option_or_key) {
    const Scene scene = check_scene("dt = 1e-8");
    const Run run = run_start(&scene, false);
    Error error;
    run_check_length(&run, 3600, "--length", &error);
    assert_true(text_starts(refusal_of_render(error.message).s, "3600 s takes too many steps"));
    run_report_blow_up(&run, &error);
    assert_true(text_ends(refusal_of_render(error.message).s, "it; use a smaller “Step”, or auto"));
}

TEST(a_question_cut_by_a_comment_gives_a_notice_at_the_start_on_opening_and_on_reloading) {
    const Sandbox sandbox = sandbox_create();
    const Path path = sandbox_path(&sandbox, "a.ini");
    sandbox_write(&sandbox, "a.ini", "[step 1]\nquestion = Is it # of swings?\n");
    Fixture f = fixture_open(path.s);
    assert_true(drawn_contains(&f.canvas, "is taken as a comment"));
    app_open(f.app, "moon");
    pass(&f);
    assert_false(drawn_contains(&f.canvas, "is taken as a comment"));
    app_open(f.app, path.s);
    pass(&f);
    assert_true(drawn_contains(&f.canvas, "is taken as a comment"));
    assert_contains(f.app->status.notice.text, "a.ini:2: '# of swings?'");
    sandbox_write(&sandbox, "a.ini", "[step 1]\n\ncaption = Look ; there\n");
    pass(&f);
    assert_contains(f.app->status.notice.text, "a.ini:3: '; there'");
    fixture_close(&f);
    sandbox_destroy(&sandbox);
}

TEST(a_name_counts_characters_up_to_what_the_disk_takes) {
    const Sandbox sandbox = sandbox_create();
    setenv("HOME", sandbox.home.s, 1);
    Fixture f = fixture_open("chaos");
    const Text name = repeated("ж", 120);
    save_as(f.app, name.s, false);
    assert_true(sandbox_has(&sandbox, text_format("Pendula/%s.ini", name.s).s));
    assert_string_equal(app_scene(f.app)->title, name.s);
    save_as(f.app, repeated("ж", 121).s, false);
    assert_contains(f.app->status.notice.text, "over 120 characters");
    save_as(f.app, repeated("摆", 100).s, false);
    assert_contains(f.app->status.notice.text, "the first 81 of these 100 characters");
    save_as(f.app, repeated("摆", 81).s, false);
    assert_int_equal(sandbox_count(&sandbox, "Pendula"), 2);
    fixture_close(&f);
    sandbox_destroy(&sandbox);
}

TEST(the_longest_title_is_whole_in_the_gallery_and_the_save_sheet) {
    const Sandbox sandbox = sandbox_create();
    const Text title = repeated("𠮷", 120);
    sandbox_write(&sandbox, "a.ini", text_format("title = %s\n[step 1]\n", title.s).s);
    GalleryIndex index = {0};
    gallery_index_read(&index, sandbox.home.s, "");
    assert_int_equal(strlen(title.s), 480);
    assert_contains(index.entries[index.count - 1].summary.s, title.s);
    gallery_index_destroy(&index);

    Fixture f = fixture_open(sandbox_path(&sandbox, "a.ini").s);
    press(&f, SDLK_s, KMOD_CTRL);
    assert_string_equal(f.app->ui.edit.text.s, title.s);
    fixture_close(&f);
    sandbox_destroy(&sandbox);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_refusal_is_in_the_words_of_the_panel),
        cmocka_unit_test(
            a_question_cut_by_a_comment_gives_a_notice_at_the_start_on_opening_and_on_reloading),
        cmocka_unit_test(the_failure_of_a_video_names_no_option_or_key),
        cmocka_unit_test(a_name_counts_characters_up_to_what_the_disk_takes),
        cmocka_unit_test(the_longest_title_is_whole_in_the_gallery_and_the_save_sheet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
