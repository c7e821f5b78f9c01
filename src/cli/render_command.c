// `pendula render`: pictures and videos of a scene.
#include "cli/progress.h"
#include "cli/scene_picture.h"
#include "export/csv.h"
#include "export/video.h"
#include "export/workload.h"

// Where the progress of all the videos and pictures together goes.
typedef struct {
    Progress terminal;
    bool printed;        // --progress: as lines on standard output, in place of `terminal`
    double last_printed; // a share, 0 to 1
} Report;

static void print_share(Report *report, double share) {
    if (report->printed && share > report->last_printed) {
        csv_result(stdout, "progress", share);
        fflush(stdout);
        report->last_printed = share;
    }
}

static void report_progress(void *context, const Forecast *forecast) {
    Report *report = context;
    if (report->printed) {
        // 1 is kept for when all has been drawn.
        print_share(report, fmin(999, floor(1000 * forecast->share)) / 1000);
    } else {
        progress_show(&report->terminal, forecast);
    }
}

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

static bool write_all(Outputs *outputs, Error *error) {
    const Request *request = outputs->request;
    const int threads = (int)request->numbers[OPTION_THREADS];
    Report report = {.terminal = progress_start(), .printed = request->given[OPTION_PROGRESS]};
    Playback playback = playback_create((PlaybackSpec){.scene = &request->scene,
                                                       .lesson = &request->lesson,
                                                       .step = request->step,
                                                       .threads = threads,
                                                       .guess = guess_all(outputs, threads),
                                                       .report = report_progress,
                                                       .context = &report});
    bool ok = true;
    for (int i = 0; ok && i < outputs->count; i++) {
        if (is_video(outputs->files[i].name)) {
            const Video video = video_for(outputs, &outputs->files[i]);
            ok = video_write(&outputs->files[i], &video, &playback, error);
        }
    }
    ok = ok && scene_picture_write_with(outputs, &playback, request->numbers[OPTION_AT], error);
    if (ok) {
        print_share(&report, 1);
    }
    playback_destroy(&playback);
    progress_end(&report.terminal);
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

static bool render_main(Request *request, Error *error) {
    if (request->output_count == 0) {
        return error_input(error, "render needs -o FILE (allowed: %s)",
                           format_names(request->command->formats).s);
    }
    if (!check_work(request, error)) {
        return false;
    }
    Outputs outputs;
    const bool ok = outputs_open(&outputs, request, error) && write_all(&outputs, error);
    return outputs_finish(&outputs, ok, error);
}

const Command render_command = {
    .name = "render",
    .summary = "Draw a scene as a picture or a video",
    .examples = "pendula render twins --at 11.2 -o twins.png\n"
                "pendula render chaos --at 5 --theme light -o worksheet.pdf\n"
                "pendula render twins --duration 15 --size 1920x1080 -o twins.mp4\n",
    .run = render_main,
    .options = OPTIONS_PICTURE | OPTION(AT) | OPTION(LENGTH) | OPTION(FPS) | OPTION(PROGRESS) |
               OPTION(THREADS),
    .formats = FORMATS_PICTURE | FORMATS_VIDEO,
    .duration = 10,
    .scene = "twins",
};
