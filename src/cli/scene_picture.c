#include "cli/scene_picture.h"

#include "cli/progress.h"

static bool advance(Experiment *experiment, double t, Error *error) {
    Progress progress = progress_start();
    bool ok = true;
    for (int part = 1; ok && part <= PROGRESS_PARTS; part++) {
        ok = experiment_advance(experiment, t * part / PROGRESS_PARTS);
        progress_report(&progress, (double)part / PROGRESS_PARTS);
    }
    progress_end(&progress);
    if (!ok) {
        return run_report_blow_up(&experiment->run, error);
    }
    return true;
}

bool scene_picture_write(Outputs *outputs, double t, Error *error) {
    if (!outputs_wants(outputs, FORMATS_PICTURE)) {
        return true;
    }
    const Request *request = outputs->request;
    Experiment *experiment = experiment_create(&request->scene);
    Analyzer *analyzer = analyzer_create((int)request->numbers[OPTION_THREADS]);
    bool ok = advance(experiment, t, error);
    if (ok) {
        analyzer_finish(analyzer, &experiment->scene, &experiment->run, experiment->shown.moment.t);
        const Subject subject = {.experiment = experiment, .analyzer = analyzer};
        ok = outputs_write_pictures(outputs, subject, error);
    }
    analyzer_destroy(analyzer);
    experiment_destroy(experiment);
    return ok;
}
