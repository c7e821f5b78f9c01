// "Add as a step", from the Save sheet to the bytes of the file.
#include "app/add_step.h"

#include "support/check.h"
#include "support/drawn.h"
#include "support/visit.h"

#include <stdlib.h>
#include <string.h>

static Path users_file(const char *name) {
    return path_join(os_user_folder().s, name);
}

static void write_file(const char *path, const char *bytes, size_t size) {
    Error error;
    assert_true(os_make_folder(os_user_folder().s, &error));
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

static void expect_file(const char *path, const char *start, size_t start_size, const char *rest) {
    Error error;
    size_t size = 0;
    char *bytes = os_read(path, LESSON_MAX_BYTES, &size, &error);
    assert_non_null(bytes);
    assert_true(size >= start_size);
    assert_memory_equal(bytes, start, start_size);
    assert_string_equal(bytes + start_size, rest);
    free(bytes);
}

static void click_on(Visit *visit, const char *text) {
    Point place;
    assert_true(drawn_find(&visit->canvas, text, &place));
    visit_click(visit, place);
}

static void add_by_the_sheet(Visit *visit, const char *caption, const char *question) {
    visit_press(visit, SDLK_s, KMOD_CTRL);
    click_on(visit, "Add as a step");
    visit_type(visit, caption);
    visit_press(visit, SDLK_RETURN, 0);
    visit_type(visit, question);
    visit_press(visit, SDLK_RETURN, 0);
}

TEST(a_new_lesson_grows_step_by_step) {
    const Sandbox sandbox = sandbox_create();
    Visit visit = visit_start(&sandbox);
    add_by_the_sheet(&visit, "Twins ; two", "Why?");
    visit_set(&visit, KEY_M2, 3);
    add_by_the_sheet(&visit, "Heavier", " ");
    expect_file(
        users_file("My lesson.ini").s, "", 0,
        "format = 1\ntitle = My lesson\n"
        "\n[step 1]\ncaption = \"Twins ; two\"\nquestion = Why?\ntwin = side\npaused = true\n"
        "\n[step 2]\ncaption = Heavier\nm2 = 3\ntwin = side\n");
    assert_int_equal(visit.app->status.sheet, SHEET_NONE);
    visit_quit(&visit);
    sandbox_destroy(&sandbox);
}

TEST(a_file_keeps_every_byte_and_its_line_endings) {
    static const char *const cases[][2] = {
        {"\ufeff; mine\r\nTwin = Side ; why\r\n[Step 1]\r\ncaption = a # end",
         "\r\n\r\n[step 2]\r\ncaption = b\r\n"},
        {"twin = side\rm1 = 2000 g\r", "\r[step 1]\rcaption = b\rm1 = 1\r"},
        {"title = A scene\n", "\n[step 1]\ncaption = b\ntwin = side\n"},
    };
    const Sandbox sandbox = sandbox_create();
    Visit visit = visit_start(&sandbox);
    const Path path = users_file("a.ini");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_file(path.s, cases[i][0], strlen(cases[i][0]));
        add_step(visit.app, &(Action){.text = {" a.INI "}, .caption = {"b"}});
        expect_file(path.s, cases[i][0], strlen(cases[i][0]), cases[i][1]);
    }
    visit_quit(&visit);
    sandbox_destroy(&sandbox);
}

static void expect_untouched(Visit *visit, const char *bytes, size_t size, const char *cause) {
    const Path path = users_file("a.ini");
    write_file(path.s, bytes, size);
    add_step(visit->app, &(Action){.text = {"a"}});
    assert_contains(visit->app->status.notice.text, cause);
    expect_file(path.s, bytes, size, "");
}

TEST(a_file_that_is_unsound_or_full_is_left_alone) {
    static const char utf16[] = "\xff\xfeg\0=\0001\0";
    const Sandbox sandbox = sandbox_create();
    Visit visit = visit_start(&sandbox);
    expect_untouched(&visit, "[step 1]\nm1 = x", strlen("[step 1]\nm1 = x"), "a.ini:2: m1");
    expect_untouched(&visit, utf16, sizeof utf16 - 1, "UTF-8");
    char full[4096] = "m1 = 2\n";
    for (int step = 1; step <= LESSON_MAX_STEPS; step++) {
        text_append(full, sizeof full, "[step %d]\n", step);
    }
    expect_untouched(&visit, full, strlen(full), "too many steps");
    visit_quit(&visit);
    sandbox_destroy(&sandbox);
}

TEST(the_open_lesson_takes_the_step_wherever_its_file_lies) {
    static const char text[] = "[step 1]\ncaption = a\n";
    const Sandbox sandbox = sandbox_create();
    Visit visit = visit_start(&sandbox);
    const Path path = sandbox_path(&sandbox, "far.ini");
    sandbox_write(&sandbox, "far.ini", text);
    app_open(visit.app, path.s);
    visit_set(&visit, KEY_G, 2);
    add_by_the_sheet(&visit, "b", "");
    expect_file(path.s, text, strlen(text), "\n[step 2]\ncaption = b\ng = 2\n");
    assert_true(visit.app->status.step == 1 && app_scene(visit.app)->g == 2);
    visit_quit(&visit);
    sandbox_destroy(&sandbox);
}

TEST(a_built_in_lesson_is_copied_first) {
    const Sandbox sandbox = sandbox_create();
    Visit visit = visit_start(&sandbox);
    app_open(visit.app, "butterfly");
    const int count = visit.app->document.lesson.step_count;
    add_by_the_sheet(&visit, "One more", "");
    assert_string_equal(visit.app->document.name.s, users_file("The butterfly effect.ini").s);
    assert_int_equal(visit.app->status.step, count);
    assert_true(drawn_contains(&visit.canvas, "One more"));
    visit_quit(&visit);
    sandbox_destroy(&sandbox);
}

TEST(enter_confirms_a_sheet_after_a_click_but_replaces_no_file) {
    const Sandbox sandbox = sandbox_create();
    Visit visit = visit_start(&sandbox);
    visit_press(&visit, SDLK_s, KMOD_CTRL);
    click_on(&visit, "Add as a step");
    visit_type(&visit, "One");
    click_on(&visit, "Question");
    visit_press(&visit, SDLK_RETURN, 0);
    assert_true(sandbox_has(&sandbox, "Pendula/My lesson.ini"));

    write_file(users_file("Old.ini").s, "m1 = 2", 6);
    static const char *const names[] = {"New", "Old"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        visit_press(&visit, SDLK_s, KMOD_CTRL);
        visit_type(&visit, names[i]);
        click_on(&visit, "Save the scene");
        visit_press(&visit, SDLK_RETURN, 0);
    }
    assert_true(sandbox_has(&sandbox, "Pendula/New.ini"));
    assert_true(drawn_contains(&visit.canvas, "Replace"));
    visit_press(&visit, SDLK_RETURN, 0);
    expect_file(users_file("Old.ini").s, "", 0, "m1 = 2");
    visit_quit(&visit);
    sandbox_destroy(&sandbox);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_lesson_grows_step_by_step),
        cmocka_unit_test(a_file_keeps_every_byte_and_its_line_endings),
        cmocka_unit_test(a_file_that_is_unsound_or_full_is_left_alone),
        cmocka_unit_test(the_open_lesson_takes_the_step_wherever_its_file_lies),
        cmocka_unit_test(a_built_in_lesson_is_copied_first),
        cmocka_unit_test(enter_confirms_a_sheet_after_a_click_but_replaces_no_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
