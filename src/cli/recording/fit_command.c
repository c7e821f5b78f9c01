// `pendula fit`: the model that moves as a recorded pendulum does.
#include "cli/only_option.h"
#include "cli/recording/fit_report.h"
#include "cli/recording/input.h"
#include "cli/recording/notes.h"
#include "cli/recording_request.h"
#include "cli/scene_output.h"
#include "cli/scene_picture.h"
#include "export/race_table.h"
#include "scene/value.h"
#include "sim/measurement/fitted_scene.h"

// s from the model's release to the end of that take.
static double race_length(const Fit *fit, double release) {
    const Recording *recording = fit_recording(fit);
    size_t last = recording_frame_at(recording, release);
    while (last + 1 < recording->count &&
           recording->frames[last + 1].take == recording->frames[last].take) {
        last++;
    }
    return fmax(0, recording->frames[last].t - release);
}

static void write_tables(const Outputs *outputs) {
    Comparison *comparison = outputs->request->comparison;
    static const double slice = 0.1; // s
    const Scene *scene = &outputs->request->scene;
    const RaceMoment moment = {
        .model = scene, .t = scene->recording.release, .picture = PICTURE_NONE};
    for (bool is_complete = false; !is_complete;) {
        is_complete = comparison_follow(comparison, moment, slice);
    }
    for (int i = 0; i < outputs->count; i++) {
        if (format_of(outputs->files[i].name) == FORMAT_CSV) {
            race_table_write((Csv){outputs->files[i].stream, outputs->request->csv},
                             comparison_race(comparison));
        }
    }
    if (outputs->piped) {
        race_table_write((Csv){stdout, outputs->request->csv}, comparison_race(comparison));
    }
}

// Unless --at says otherwise, it shows the two pendulums as they begin to part.
static bool write_pictures(Outputs *outputs, Error *error) {
    const Request *request = outputs->request;
    const Fit *fit = measurement_state(comparison_measurement(request->comparison))->fit;
    const double length = race_length(fit, request->scene.recording.release);
    const double t = request->given[OPTION_AT] ? request->numbers[OPTION_AT]
                                               : fmin(fit_result(fit)->predicts, length);
    if (t > length) {
        return error_input(error, "--at: the recording ends %g s after the model's release",
                           length);
    }
    return scene_picture_write(outputs, t, error);
}

static bool fit(Request *request, Outputs *outputs, Error *error) {
    request->comparison = comparison_create(&request->scene.recording);
    Measurement *measurement = comparison_measurement(request->comparison);
    recording_request_wait(measurement);
    if (measurement_state(measurement)->step != MEASUREMENT_FITTED) {
        return recording_request_report_stop(request, measurement, error);
    }
    request->scene = fitted_scene(&request->scene, measurement_state(measurement)->fit);
    if (!only_option_apply(request, error)) {
        return false;
    }
    if (outputs->piped || outputs_wants(outputs, FORMATS_TABLE)) {
        write_tables(outputs);
    }
    const Lesson lesson = {.scene = request->scene};
    return outputs_check(outputs, error) && write_pictures(outputs, error) &&
           scene_output_write(outputs, &lesson, error);
}

static bool fit_main(Request *request, Error *error) {
    request->scene = scene_defaults();
    request->scene.view = VIEW_RECORDING;
    if (!input_recording_keys(request, &request->scene.recording, error)) {
        return false;
    }
    const char *name = path_file_name(request->scene_name);
    text_append(request->scene.title, sizeof request->scene.title, "%.*s",
                (int)text_start_length(name, SCENE_TITLE_CHARACTERS), name);
    Outputs outputs;
    const bool is_written = outputs_open(&outputs, request, error) && fit(request, &outputs, error);
    const bool ok = outputs_finish(&outputs, is_written, error);
    if (ok) {
        const MeasurementState *state =
            measurement_state(comparison_measurement(request->comparison));
        notes_on_film(state);
        notes_on_fit(state);
        if (!outputs.piped) {
            fit_report_results(state->fit);
        }
    }

    return ok;
}

const Command fit_command = {
    .name = "fit",
    .summary = "Fit the model to a film or a table of a real pendulum",
    .examples = "pendula fit angles.csv -o fitted.ini -o fit.png -o fit.csv\n"
                "pendula fit film.mp4 --pivot 640:200 --elbow 520:310 --tip 480:470\n"
                "pendula fit log.txt --columns=-,theta1,theta2 --fps 200\n"
                "pendula fit sample\n",
    .run = fit_main,
    .options = (OPTIONS_PICTURE & ~OPTION(STEP)) | OPTION(AT) | OPTION(CSV) | OPTION(FPS) |
               OPTION(G) | OPTIONS_RECORDING,
    .formats = FORMATS_TABLE | FORMATS_PICTURE | FORMATS_SCENE,
    .sceneless = true,
    .recording = "RECORDING",
};
