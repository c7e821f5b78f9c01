// `pendula list`: the names of the built-in scenes and lessons.
#include "cli/command.h"
#include "scene/scene_load.h"

#include <stdio.h>

static bool print_list(const AssetList *list, Error *error) {
    for (int i = 0; i < list->count; i++) {
        Lesson lesson;
        if (!scene_load(&lesson, list->items[i].name, NULL, error)) {
            return false;
        }
        const Text level = lesson.level == LEVEL_NONE
                               ? (Text){""}
                               : text_format(" [%s]", lesson_level_name(lesson.level));
        printf("%-20s %s%s%s\n", list->items[i].name, lesson.scene.title, level.s,
               lesson.step_count ? " (lesson)" : "");
        lesson_destroy(&lesson);
    }
    return true;
}

static bool list_main(Request *request, Error *error) {
    (void)request;
    return print_list(&scene_assets, error) && print_list(&lesson_assets, error);
}

const Command list_command = {
    .name = "list",
    .summary = "Name the built-in scenes and lessons",
    .examples = "pendula list\n",
    .run = list_main,
    .sceneless = true,
};
