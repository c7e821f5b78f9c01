#include "cli/snapshot.h"

#include "cli/progress.h"

bool snapshot_deliver(Outputs *outputs, double t, Error *error) {
    if (!outputs_wants(outputs, FORMATS_PICTURE)) {
        return true;
    }
    const Request *request = outputs->request;
    Experiment *experiment = experiment_create(&request->scene);
    Analyzer *analyzer = analyzer_create((int)request->numbers[OPTION_THREADS]);
    Progress progress = progress_start();
    const int parts = 1000;
    bool ok = true;
    for (int part = 1; ok && part <= parts; part++) {
        ok = experiment_advance(experiment, t * part / parts) ||
             run_report_blow_up(&experiment->run, error);
        progress_report(&progress, (double)part / parts);
    }
    progress_end(&progress);
    if (ok) {
        analyzer_finish(analyzer, &experiment->scene, &experiment->run, experiment->shown.moment.t);
        ok = outputs_pictures(outputs, (Subject){experiment, analyzer}, error);
    }
    analyzer_destroy(analyzer);
    experiment_destroy(experiment);
    return ok;
}
