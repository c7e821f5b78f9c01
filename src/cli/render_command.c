// `pendula render`: pictures and videos of a scene.
#include "cli/progress.h"
#include "cli/scene_picture.h"
#include "export/csv.h"
#include "export/video.h"

// The progress of all the videos together.
typedef struct {
    Progress terminal;
    bool printed;        // --progress: as lines on standard output, in place of `terminal`
    double last_printed; // a share, 0 to 1
    int video, count;    // which one is being made, from 0, and of how many
} Report;

static void report_progress(void *context, double fraction) {
    Report *report = context;
    const double share = floor(1000 * (report->video + fraction) / report->count) / 1000;
    if (!report->printed) {
        progress_report(&report->terminal, share);
    } else if (share > report->last_printed) {
        csv_result(stdout, "progress", share);
        fflush(stdout);
        report->last_printed = share;
    }
}

// Seconds that a video plays.
static double video_length(const Request *request) {
    return request->given[OPTION_LENGTH] ? request->numbers[OPTION_LENGTH]
                                         : request->duration / request->scene.speed;
}

static int count_videos(const Request *request) {
    int count = 0;
    for (int i = 0; i < request->output_count; i++) {
        if (format_in(format_of(request->outputs[i]), FORMATS_VIDEO)) {
            count++;
        }
    }
    return count;
}

static bool write_videos(Outputs *outputs, Error *error) {
    const Request *request = outputs->request;
    Report report = {.terminal = progress_start(),
                     .printed = request->given[OPTION_PROGRESS],
                     .count = count_videos(request)};
    const Video video = {.scene = &request->scene,
                         .at = request->numbers[OPTION_AT],
                         .length = video_length(request),
                         .fps = request->numbers[OPTION_FPS],
                         .threads = (int)request->numbers[OPTION_THREADS],
                         .look = outputs_subject(outputs, (Subject){0}),
                         .progress = report_progress,
                         .context = &report};
    bool ok = true;
    for (int i = 0; ok && i < outputs->count; i++) {
        Output *file = &outputs->files[i];
        if (format_in(format_of(file->name), FORMATS_VIDEO)) {
            ok = video_write(file, format_of(file->name), &video, error);
            report.video++;
        }
    }
    progress_end(&report.terminal);
    return ok;
}

static bool check_lengths(const Request *request, Error *error) {
    const Run run = run_start(&request->scene, false);
    const double at = request->numbers[OPTION_AT];
    if (!run_check_length(&run, at, "--at", error)) {
        return false;
    }
    if (count_videos(request) == 0) {
        return true;
    }
    const double end = at + video_length(request) * request->scene.speed;
    const char *option = request->given[OPTION_LENGTH] ? "--length" : "--duration";
    return run_check_length(&run, end, option, error);
}

static bool render_main(Request *request, Error *error) {
    if (request->output_count == 0) {
        return error_input(error, "render needs -o FILE (allowed: %s)",
                           format_names(request->command->formats).s);
    }
    if (!check_lengths(request, error)) {
        return false;
    }
    Outputs outputs;
    const bool ok = outputs_open(&outputs, request, error) && write_videos(&outputs, error) &&
                    scene_picture_write(&outputs, request->numbers[OPTION_AT], error);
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
