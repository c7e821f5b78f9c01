#include "app/video_source.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/os/temporary.h"
#include "export/workload.h"
#include "scene/save.h"

bool video_source_check(const Scene *scene, const ExportRequest *request, double fps,
                        Error *error) {
    const double longest = workload_longest_video(scene, request->size, fps);
    if (request->length > longest) {
        return error_input(error,
                           "That video is too much work. For this scene at this size, the length "
                           "can be up to %s s.",
                           number_short(longest, 3).s);
    }
    return true;
}

// A caption says which step of how many it is, so the other steps are there too, but empty.
static Lesson lesson_of(const Subject *subject) {
    Lesson lesson = {.scene = subject->experiment->scene};
    if (!subject->lesson) {
        return lesson;
    }
    lesson.step_count = subject->lesson->step_count;
    lesson.steps = memory_zeroed((size_t)lesson.step_count, sizeof(Step));
    lesson.steps[subject->step] = subject->lesson->steps[subject->step];
    for (int i = 0; i < lesson.step_count; i++) {
        lesson.steps[i].scene = lesson.scene;
        lesson.steps[i].pause_at = INFINITY;
    }
    return lesson;
}

bool video_source_write(VideoSource *source, const Subject *subject, Error *error) {
    *source = (VideoSource){0};
    if (!os_make_temporary_folder(&source->folder, error)) {
        return false;
    }
    source->file = path_join(source->folder.s, "scene.ini");
    if (subject->lesson) {
        source->step = text_format("--step=%d", subject->step + 1);
    }
    Lesson lesson = lesson_of(subject);
    const bool ok = save_file(&lesson, source->file.s, error);
    lesson_destroy(&lesson);
    return ok;
}

void video_source_remove(VideoSource *source) {
    os_remove_temporary_folder(&source->folder);
}
