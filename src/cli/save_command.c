#include "cli/delivery.h"
#include "scene/save.h"

static bool save_main(Request *request, Error *error) {
    const Lesson one_step = {request->scene};
    Delivery delivery;
    const bool ok = delivery_open(&delivery, request, error);
    delivery.piped = delivery.piped || request->output_count == 0;
    for (int i = 0; ok && delivery_stream(&delivery, i); i++) {
        save_lesson(request->given[OPTION_STEP] ? &one_step : &request->lesson,
                    delivery_stream(&delivery, i));
    }
    return delivery_finish(&delivery, ok, error);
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
