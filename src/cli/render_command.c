// `pendula render`: pictures and videos of a scene.
#include "base/memory.h"
#include "cli/progress.h"
#include "cli/recording_request.h"
#include "cli/scene_picture.h"
#include "export/race_table.h"
#include "export/video.h"
#include "export/workload.h"
#include "scene/scene_load.h"

#include <string.h>

// Seconds that a video plays.
static double video_length(const Request *request) {
    return request->given[OPTION_LENGTH] ? request->numbers[OPTION_LENGTH]
                                         : request->duration / request->scene.speed;
}

static bool is_video(const char *path) {
    return format_in(format_of(path), FORMATS_VIDEO);
}

static Video video_for(Outputs *outputs, const Output *file) {
    const Request *request = outputs->request;
    const Format format = format_of(file->name);
    return (Video){.format = format,
                   .at = request->numbers[OPTION_AT],
                   .length = video_length(request),
                   .fps = video_rate(format, request->numbers[OPTION_FPS]),
                   .look = outputs_subject(outputs, (Subject){0})};
}

// Seconds of work.
static double guess_all(Outputs *outputs, int threads) {
    const Request *request = outputs->request;
    double guess = scene_picture_guess(outputs, request->numbers[OPTION_AT]);
    for (int i = 0; i < outputs->count; i++) {
        if (is_video(outputs->files[i].name)) {
            const Video video = video_for(outputs, &outputs->files[i]);
            guess += video_guess(&video, &request->scene, threads);
        }
    }
    return guess;
}

static bool write_tables(const Outputs *outputs, Playback *playback, Error *error) {
    if (!outputs_stream(outputs, 0)) {
        return true;
    }
    if (!playback_start_at(playback, 0, error) ||
        !playback_show(playback, 0, (StagePart){1, 1}, error)) {
        return false;
    }
    for (int i = 0; outputs_stream(outputs, i); i++) {
        race_table_write(outputs_table(outputs, i), playback_race(playback));
    }
    return true;
}

static bool write_all(Outputs *outputs, const Lesson *compared, Error *error) {
    const Request *request = outputs->request;
    const int threads = (int)request->numbers[OPTION_THREADS];
    Progress progress = progress_start();
    progress.as_lines = request->given[OPTION_PROGRESS];
    progress.before = recording_request_share(request);
    Playback playback = playback_create(
        (PlaybackSpec){.scene = &request->scene,
                       .lesson = compared->step_count ? compared : &request->lesson,
                       .step = compared->step_count ? compared->step_count - 1 : request->step,
                       .threads = threads,
                       .guess = guess_all(outputs, threads),
                       .comparison = request->comparison,
                       .report = progress_show,
                       .context = &progress});
    bool ok = true;
    for (int i = 0; ok && i < outputs->count; i++) {
        if (is_video(outputs->files[i].name)) {
            const Video video = video_for(outputs, &outputs->files[i]);
            ok = video_write(&outputs->files[i], &video, &playback, error);
        }
    }
    ok = ok && scene_picture_write_with(outputs, &playback, request->numbers[OPTION_AT], error);
    ok = ok && write_tables(outputs, &playback, error);
    if (ok) {
        progress_complete(&progress);
    }
    playback_destroy(&playback);
    progress_end(&progress);
    return ok;
}

static bool check_video(const Request *request, Format format, Error *error) {
    const Scene *scene = &request->scene;
    const char *option = request->given[OPTION_LENGTH] ? "--length" : "--duration";
    const double length = video_length(request);
    const double end = request->numbers[OPTION_AT] + length * scene->speed;
    const double fps = video_rate(format, request->numbers[OPTION_FPS]);
    return workload_check_time(scene, end, option, error) &&
           workload_check_frames(scene, request->size, fps, length, option, error);
}

static bool check_work(const Request *request, Error *error) {
    bool ok = workload_check_time(&request->scene, request->numbers[OPTION_AT], "--at", error);
    for (int i = 0; ok && i < request->output_count; i++) {
        if (is_video(request->outputs[i])) {
            ok = check_video(request, format_of(request->outputs[i]), error);
        }
    }
    return ok;
}

// The scene `name`, or the steps of that lesson, and after them a step that compares them all.
static bool open_compared(Lesson *compared, const char *name, Error *error) {
    Lesson runs;
    if (!scene_load(&runs, name, NULL, error)) {
        return false;
    }
    const int count = runs.step_count > 0 ? runs.step_count : 1;
    if (count > STEP_MAX_COMPARED) {
        lesson_destroy(&runs);
        return error_input(error, "%s has %d steps (allowed: a scene, or up to %d steps)", name,
                           count, STEP_MAX_COMPARED);
    }
    for (int i = 0; i < count; i++) {
        if (!lesson_check_comparable(lesson_scene(&runs, i), error)) {
            lesson_destroy(&runs);
            return error_place(error, "%s", name);
        }
    }
    compared->step_count = count + 1;
    compared->steps = memory_zeroed((size_t)count + 1, sizeof(Step));
    Step *last = &compared->steps[count];
    for (int i = 0; i < count; i++) {
        compared->steps[i].scene = *lesson_scene(&runs, i);
        compared->steps[i].pause_at = runs.step_count > 0 ? runs.steps[i].pause_at : INFINITY;
        last->compared[last->compared_count++] = i;
    }
    lesson_destroy(&runs);
    return true;
}

// Seconds from a video's first frame to the recording's last.
static double rest_of_recording(const Request *request) {
    const double from = request->scene.recording.release + request->numbers[OPTION_AT];
    return fmax(RUN_SAMPLE_S, comparison_duration(request->comparison) - from);
}

static bool check_tables(const Request *request, Error *error) {
    for (int i = 0; i < request->output_count; i++) {
        const char *name = request->outputs[i];
        const bool is_table = format_of(name) == FORMAT_CSV || strcmp(name, "-") == 0;
        if (is_table && !(request->comparison && request->scene.view == VIEW_RECORDING)) {
            return error_input(error,
                               "-o: '%s' is a table, which render writes only in the view of a "
                               "recording; 'pendula run' writes the motion (allowed: %s)",
                               name, format_names(FORMATS_PICTURE | FORMATS_VIDEO).s);
        }
    }
    return true;
}

static bool render_main(Request *request, Error *error) {
    if (request->output_count == 0) {
        return error_input(error, "render needs -o FILE (allowed: %s)",
                           format_names(request->command->formats).s);
    }
    if (request->comparison && request->scene.view == VIEW_RECORDING &&
        isnan(request->scene.duration)) {
        request->duration = rest_of_recording(request);
    }
    if (!check_tables(request, error) || !check_work(request, error)) {
        return false;
    }
    Lesson compared = {0};
    if (request->compare && !open_compared(&compared, request->compare, error)) {
        return error_place(error, "--compare");
    }
    Outputs outputs;
    const bool ok = outputs_open(&outputs, request, error) && write_all(&outputs, &compared, error);
    lesson_destroy(&compared);
    return outputs_finish(&outputs, ok, error);
}

const Command render_command = {
    .name = "render",
    .summary = "Draw a scene as a picture or a video",
    .examples =
        "pendula render twins --at 11.2 -o twins.png\n"
        "pendula render chaos --at 5 --only phase --clean --theme print --page a4 -o phase.pdf\n"
        "pendula render twins --duration 15 --size 1920x1080 -o twins.mp4\n"
        "pendula render fitted.ini -o race.mp4 -o race.csv\n",
    .run = render_main,
    .options = OPTIONS_PICTURE | OPTION(AT) | OPTION(LENGTH) | OPTION(FPS) | OPTION(PROGRESS) |
               OPTION(THREADS) | OPTION(COMPARE) | OPTION(CSV) | OPTIONS_RECORDING,
    .formats = FORMATS_TABLE | FORMATS_PICTURE | FORMATS_VIDEO,
    .duration = 10,
    .scene = "twins",
};
