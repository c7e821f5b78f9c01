// `pendula save`: a scene or lesson as a file.
#include "cli/scene_output.h"
#include "scene/save.h"

static bool save_main(Request *request, Error *error) {
    const Lesson one_step = {.scene = request->scene};
    const Lesson *lesson = request->given[OPTION_STEP] ? &one_step : &request->lesson;
    Outputs outputs;
    const bool ok =
        outputs_open(&outputs, request, error) && scene_output_write(&outputs, lesson, error);
    if (ok && (outputs.piped || request->output_count == 0)) {
        save_lesson_as(lesson, "", stdout);
    }
    return outputs_finish(&outputs, ok, error);
}

const Command save_command = {
    .name = "save",
    .summary = "Write a scene with every key, or a whole lesson, as a file to edit or share",
    .examples = "pendula save moon --m2 3kg -o my-moon.ini\n"
                "pendula save butterfly -o my-lesson.ini\n"
                "pendula save picture.png\n",
    .run = save_main,
    .options = OPTION(OUTPUT) | OPTION(STEP),
    .formats = FORMATS_SCENE,
};
