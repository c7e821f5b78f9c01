#include "cli/snapshot.h"

#include "cli/progress.h"

bool snapshot_deliver(Delivery *delivery, double t, Error *error) {
    if (!delivery_wants(delivery, FORMATS_PICTURE)) {
        return true;
    }
    const Request *request = delivery->request;
    Experiment *experiment = experiment_create(&request->scene);
    Lab *lab = lab_create((int)request->numbers[OPTION_THREADS]);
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
        lab_finish(lab, &experiment->scene, &experiment->run, experiment->shown.moment.t);
        ok = delivery_pictures(delivery, (Subject){experiment, lab}, error);
    }
    lab_destroy(lab);
    experiment_destroy(experiment);
    return ok;
}
