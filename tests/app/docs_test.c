// The reference tables in docs/ are those of the program.
#include "base/number.h"
#include "cli/command.h"
#include "scene/scene_load.h"
#include "scene/value.h"
#include "support/check.h"
#include "views/common/actions.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    char s[16384];
} Rows;

// On failure it prints the rows, ready to be pasted.
static void assert_page_has(const char *page, const Rows *rows) {
    Error error;
    size_t size = 0;
    char *text = os_read(path_join(SOURCE_DIR "/docs", page).s, 1 << 20, &size, &error);
    assert_non_null(text);
    const char *found = strstr(text, rows->s);
    const bool whole = found && found[strlen(rows->s)] != '|';
    free(text);
    if (!whole) {
        printf("docs/%s should have this table:\n%s", page, rows->s);
        fail();
    }
}

TEST(the_key_reference_matches_the_key_table) {
    Rows rows = {"| Key | Meaning | Default | Accepted |\n|---|---|---|---|\n"};
    for (Key key = 0; key < KEY_COUNT; key++) {
        const KeyRow *row = key_row(key);
        if (key_is_listed(key)) {
            text_append(rows.s, sizeof rows.s, "| `%s` | %s | %s | %s |\n", row->name,
                        key_listed_help(key).s, row->initial, value_allowed(key).s);
        }
    }
    assert_page_has("scenes.md", &rows);
}

TEST(the_list_of_scenes_matches_the_built_ins) {
    Rows rows = {"| Scene | Shows |\n|---|---|\n"};
    for (int i = 0; i < scene_assets.count; i++) {
        const Asset *scene = &scene_assets.items[i];
        assert_null(command_find(scene->name));
        text_append(rows.s, sizeof rows.s, "| `%s` | %s |\n", scene->name,
                    scene_load_summary(scene).s);
    }
    assert_page_has("scenes.md", &rows);
}

TEST(the_list_of_lessons_matches_the_built_ins) {
    Rows rows = {"| Lesson | Name | Level | Shows |\n|---|---|---|---|\n"};
    for (const Asset *asset = lesson_assets.items;
         asset < lesson_assets.items + lesson_assets.count; asset++) {
        assert_true(!command_find(asset->name) && !asset_find(&scene_assets, asset->name));
        Lesson lesson;
        Error error;
        assert_true(scene_load(&lesson, asset->name, NULL, &error));
        text_append(rows.s, sizeof rows.s, "| %s | `%s` | %s | %s |\n", lesson.scene.title,
                    asset->name, lesson_level_name(lesson.level), scene_load_summary(asset).s);
        lesson_destroy(&lesson);
    }
    assert_page_has("teaching.md", &rows);
}

TEST(the_shortcut_reference_matches_the_action_table) {
    Rows rows = {"| Key | Effect |\n|---|---|\n"};
    for (ActionKind kind = 0; kind < ACTION_COUNT; kind++) {
        if (!action_row(kind)->shortcut) {
            continue;
        }
        text_append(rows.s, sizeof rows.s, "| `%s` | %s |\n", action_row(kind)->shortcut,
                    action_row(kind)->help);
    }
    assert_page_has("controls.md", &rows);
}

TEST(the_command_reference_matches_the_command_table) {
    Rows rows = {"| Command | What it does | Duration, s | `-o` |\n|---|---|---|---|\n"};
    for (int i = 1; command_at(i); i++) {
        const Command *command = command_at(i);
        text_append(rows.s, sizeof rows.s, "| `%s` | %s | %s | %s |\n", command->name,
                    command->summary,
                    number_exact(command->duration > 0 ? command->duration : NAN).s,
                    format_names(command->formats).s);
    }
    assert_page_has("commands.md", &rows);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_key_reference_matches_the_key_table),
        cmocka_unit_test(the_list_of_scenes_matches_the_built_ins),
        cmocka_unit_test(the_list_of_lessons_matches_the_built_ins),
        cmocka_unit_test(the_shortcut_reference_matches_the_action_table),
        cmocka_unit_test(the_command_reference_matches_the_command_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
