// Finding a scene by name: built in, in a file, or in a picture.
#include "scene/scene_load.h"

#include "scene/expect.h"
#include "scene/png_scene.h"
#include "scene/save.h"
#include "scene/value.h"
#include "support/check.h"
#include "support/sandbox.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static Scene opened(const char *name) {
    Lesson lesson = {0};
    Error error;
    if (!scene_load(&lesson, name, NULL, &error)) {
        fail_msg("%s", error.message);
    }
    const Scene scene = lesson.scene;
    lesson_destroy(&lesson);
    return scene;
}

static void check_refused(const char *name, const char *cause) {
    Lesson lesson;
    Error error = {0};
    assert_false(scene_load(&lesson, name, NULL, &error));
    assert_int_equal(error.kind, ERROR_INPUT);
    assert_contains(error.message, name);
    assert_contains(error.message, cause);
}

static void write_png(const char *path, const char *keyword, const char *text) {
    FILE *file = fopen(path, "wb");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_set_IHDR(png, info, 1, 1, 8, PNG_COLOR_TYPE_GRAY, PNG_INTERLACE_NONE, 0, 0);
    const png_text chunk = {
        .compression = PNG_ITXT_COMPRESSION_NONE, .key = (char *)keyword, .text = (char *)text};
    png_set_text(png, info, &chunk, 1);
    png_write_info(png, info);
    png_write_row(png, (const png_byte[]){0});
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    fclose(file);
}

TEST(every_built_in_opens_and_has_a_title_a_summary_and_its_own_name) {
    const AssetList *lists[] = {&scene_assets, &lesson_assets};
    for (int list = 0; list < COUNT_OF(lists); list++) {
        for (int i = 0; i < lists[list]->count; i++) {
            const Asset *asset = &lists[list]->items[i];
            assert_ptr_equal(scene_load_builtin(asset->name), asset);
            assert_true(opened(asset->name).title[0]);
            assert_true(asset->data[0] == ';' && scene_load_summary(asset).s[0]);
        }
    }
}

TEST(the_first_built_ins_are_what_their_names_say) {
    assert_true(opened("TWINS").twin == TWIN_SIDE && opened("twins").nudge == 0.001);
    assert_true(opened("gentle").theta[0] == 30 && opened("gentle").theta[1] == 30);
    assert_near(opened("upside-down").theta[0], 179.9, 0);
    assert_true(opened("heavy-lower").mass[1] > opened("heavy-lower").mass[0]);
    assert_true(opened("heavy-upper").mass[0] > opened("heavy-upper").mass[1]);
    assert_near(opened("moon").g, 1.62, 0);
    assert_near(opened("weightless").g, 0, 0);
    assert_true(opened("damped").friction1 > 0);
}

TEST(no_name_gives_the_defaults) {
    const Scene scene = opened(NULL);
    const Scene expected = scene_defaults();
    expect_same(&scene, &expected);
}

TEST(a_name_is_a_built_in_first_and_a_path_always_a_file) {
    const Sandbox sandbox = sandbox_create();
    assert_int_equal(chdir(sandbox.home.s), 0);
    const Scene mine = check_scene("m1 = 7");
    Error error;
    assert_true(save_file(&(Lesson){.scene = mine}, "moon", &error));
    assert_near(opened("moon").mass[0], 1, 0);
    assert_near(opened("./moon").mass[0], 7, 0);
    check_refused("./twins", "no such file");
    check_refused("gentel", "did you mean 'gentle'?");
    check_refused("homework.ini", "pendula list");
    check_refused(".", "folder");
    check_refused("/dev/zero", "2 MB");
    assert_int_equal(chdir(BUILD_DIR), 0);
    sandbox_destroy(&sandbox);
}

TEST(a_picture_gives_its_scene_unless_any_part_is_damaged) {
    const Sandbox sandbox = sandbox_create();
    const Path path = sandbox_path(&sandbox, "a.PNG");
    write_png(path.s, "Comment", "m1 = 7");
    check_refused(path.s, "carries no scene");
    write_png(path.s, PNG_SCENE_KEYWORD, "title = θ\nm1 = 7");
    assert_near(opened(path.s).mass[0], 7, 0);
    assert_string_equal(opened(path.s).title, "θ");

    size_t size = 0;
    char *bytes = sandbox_read(&sandbox, "a.PNG", &size);
    for (size_t i = 0; i < size; i++) {
        sandbox_write_bytes(&sandbox, "a.PNG", bytes, i);
        check_refused(path.s, "not a sound PNG");
        bytes[i] ^= 1;
        sandbox_write_bytes(&sandbox, "a.PNG", bytes, size);
        check_refused(path.s, "not a sound PNG");
        bytes[i] ^= 1;
    }
    free(bytes);
    sandbox_destroy(&sandbox);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_built_in_opens_and_has_a_title_a_summary_and_its_own_name),
        cmocka_unit_test(the_first_built_ins_are_what_their_names_say),
        cmocka_unit_test(no_name_gives_the_defaults),
        cmocka_unit_test(a_name_is_a_built_in_first_and_a_path_always_a_file),
        cmocka_unit_test(a_picture_gives_its_scene_unless_any_part_is_damaged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
