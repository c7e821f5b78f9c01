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
        printf("%-20s %s%s\n", list->items[i].name, lesson.scene.title,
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
