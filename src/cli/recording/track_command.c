// `pendula track`: the angles of a filmed pendulum, frame by frame.
#include "cli/outputs.h"
#include "cli/recording/input.h"
#include "cli/recording/notes.h"
#include "cli/recording_request.h"

static void write_table(Csv table, const Recording *recording) {
    csv_print(table, "t_s,theta1_rad,theta2_rad\n");
    for (size_t i = 0; i < recording->count && !ferror(table.stream); i++) {
        const RecordedFrame *frame = &recording->frames[i];
        const double row[] = {frame->t, frame->angles[0],
                              recording->rods > 1 ? frame->angles[1] : NAN};
        csv_row(table, row, COUNT_OF(row));
    }
}

static bool track(Outputs *outputs, Measurement *measurement, Error *error) {
    recording_request_wait(measurement);
    const MeasurementState *state = measurement_state(measurement);
    if (state->step != MEASUREMENT_FITTING) {
        return recording_request_report_stop(outputs->request, measurement, error);
    }
    for (int i = 0; outputs_stream(outputs, i); i++) {
        write_table(outputs_table(outputs, i), state->measured);
    }
    return outputs_check(outputs, error);
}

static bool track_main(Request *request, Error *error) {
    SceneRecording keys;
    if (!input_recording_keys(request, &keys, error)) {
        return false;
    }
    Outputs outputs;
    Measurement *measurement =
        outputs_open(&outputs, request, error) ? measurement_create(&keys, false) : NULL;
    const bool ok =
        outputs_finish(&outputs, measurement && track(&outputs, measurement, error), error);
    if (ok) {
        notes_on_film(measurement_state(measurement));
    }
    if (ok && !outputs.piped) {
        const Recording *measured = measurement_state(measurement)->measured;
        csv_result(stdout, "frames", (double)measured->count);
        csv_result(stdout, "lost", (double)recording_lost(measured));
    }
    measurement_destroy(measurement);
    return ok;
}

const Command track_command = {
    .name = "track",
    .summary = "Follow a real pendulum through a film, and give its angles",
    .examples =
        "pendula track film.mp4 --pivot 640:200 --elbow 520:310 --tip 480:470 -o angles.csv\n"
        "pendula track single.mov --tip 74:172 --start 2 --end 30 -o -\n"
        "pendula track sample -o angles.csv\n",
    .run = track_main,
    .options = OPTION(OUTPUT) | OPTION(CSV) | OPTION(FPS) | OPTIONS_FILM,
    .formats = FORMATS_TABLE,
    .sceneless = true,
    .recording = "FILM",
};
