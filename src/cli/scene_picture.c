#include "cli/scene_picture.h"

#include "cli/progress.h"
#include "export/workload.h"

double scene_picture_guess(const Outputs *outputs, double t) {
    if (!outputs_wants(outputs, FORMATS_PICTURE)) {
        return 0;
    }
    const Request *request = outputs->request;
    return workload_motion_guess(&request->scene, t, (int)request->numbers[OPTION_THREADS]);
}

bool scene_picture_write_with(Outputs *outputs, Playback *playback, double t, Error *error) {
    if (!outputs_wants(outputs, FORMATS_PICTURE)) {
        return true;
    }
    if (!playback_start_at(playback, t, error) ||
        !playback_show(playback, playback->experiment->run.now.t, (StagePart){1, 1}, error)) {
        return false;
    }
    const Subject subject = {.experiment = playback->experiment,
                             .kept = &playback->kept,
                             .analyzer = playback->analyzer,
                             .race = playback_race(playback)};
    return outputs_write_pictures(outputs, subject, error);
}

bool scene_picture_write(Outputs *outputs, double t, Error *error) {
    const Request *request = outputs->request;
    Progress progress = progress_start();
    Playback playback =
        playback_create((PlaybackSpec){.scene = &request->scene,
                                       .lesson = &request->lesson,
                                       .step = request->step,
                                       .threads = (int)request->numbers[OPTION_THREADS],
                                       .guess = scene_picture_guess(outputs, t),
                                       .comparison = request->comparison,
                                       .report = progress_show,
                                       .context = &progress});
    const bool ok = scene_picture_write_with(outputs, &playback, t, error);
    playback_destroy(&playback);
    progress_end(&progress);
    return ok;
}
