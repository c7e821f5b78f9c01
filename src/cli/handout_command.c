// `pendula handout`: a lesson as a worksheet, or as its answer key.
#include "cli/outputs.h"
#include "cli/progress.h"
#include "export/handout.h"
#include "export/handout_figure.h"

static const double slice_s = 0.2; // between reports of progress

static bool write_one(Outputs *outputs, int index, const HandoutSpec *spec, Progress *progress,
                      Error *error) {
    Handout *handout = handout_create(spec, &outputs->files[index], error);
    bool ok = handout != NULL;
    while (ok && handout_progress(handout) < 1) {
        ok = handout_work(handout, error) && outputs_check(outputs, error);
        progress_report(progress, (index + handout_progress(handout)) / outputs->count);
    }
    if (ok) {
        outputs->warning = handout_warning(handout);
    }
    handout_destroy(handout);
    return ok;
}

static bool check_request(const Request *request, Error *error) {
    if (!request->scene_name) {
        return error_input(error, "handout needs a lesson, as in 'pendula handout butterfly -o "
                                  "worksheet.pdf'; 'pendula list' names them");
    }
    if (request->lesson.step_count == 0) {
        return error_input(error,
                           "%s is a scene and not a lesson, since it has no [step 1]; for a page "
                           "with its picture, use 'pendula render' with --page a4 --theme print",
                           request->scene_name);
    }
    if (request->output_count == 0) {
        return error_input(error, "handout needs -o FILE.pdf");
    }
    return true;
}

static bool handout_main(Request *request, Error *error) {
    const bool *given = request->given;
    const HandoutSpec spec = {.lesson = &request->lesson,
                              .answers = given[OPTION_ANSWERS],
                              .paper = given[OPTION_PAGE] ? request->paper : PAPER_A4,
                              .theme = given[OPTION_THEME] ? request->theme : THEME_PRINT,
                              .threads = (int)request->numbers[OPTION_THREADS],
                              .slice = slice_s};
    if (!check_request(request, error)) {
        return false;
    }
    if (!handout_figure_check_work(&spec, error)) {
        return error_place(error, "%s", request->scene_name);
    }
    Outputs outputs;
    Progress progress = progress_start();
    progress.as_lines = given[OPTION_PROGRESS];
    bool ok = outputs_open(&outputs, request, error);
    for (int i = 0; ok && i < outputs.count; i++) {
        ok = write_one(&outputs, i, &spec, &progress, error);
    }
    if (ok) {
        progress_complete(&progress);
    }
    progress_end(&progress);
    return outputs_finish(&outputs, ok, error);
}

const Command handout_command = {
    .name = "handout",
    .summary = "Make a lesson into a worksheet to print, or into its answer key",
    .examples = "pendula handout butterfly -o worksheet.pdf\n"
                "pendula handout butterfly --answers --page letter -o key.pdf\n",
    .run = handout_main,
    .options = OPTION(OUTPUT) | OPTION(THEME) | OPTION(PAGE) | OPTION(ANSWERS) | OPTION(PROGRESS) |
               OPTION(THREADS),
    .formats = 1U << FORMAT_PDF,
};
