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

// A caption says which step of how many it is, so the other steps are there too. The runs that are
// kept now take the place of those that the step compares.
static Lesson lesson_of(const Subject *subject) {
    Lesson lesson = lesson_with_scene(subject->lesson, subject->step, &subject->experiment->scene);
    if (lesson.step_count > 0) {
        lesson.steps[subject->step].compared_count = 0;
    }
    return lesson;
}

static bool write_kept(VideoSource *source, const KeptRuns *kept, Error *error) {
    Lesson runs = {.scene = kept->runs[0].experiment->scene,
                   .steps = memory_zeroed((size_t)kept->count, sizeof(Step)),
                   .step_count = kept->count};
    for (int i = 0; i < kept->count; i++) {
        runs.steps[i].scene = kept->runs[i].experiment->scene;
        runs.steps[i].pause_at = fmax(RUN_SAMPLE_S, kept->runs[i].until);
    }
    source->kept = path_join(source->folder.s, "kept.ini");
    const bool ok = save_file(&runs, source->kept.s, error);
    lesson_destroy(&runs);
    return ok;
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
    const bool has_kept = subject->kept && subject->kept->count > 0;
    return ok && (!has_kept || write_kept(source, subject->kept, error));
}

void video_source_remove(VideoSource *source) {
    os_remove_temporary_folder(&source->folder);
}
