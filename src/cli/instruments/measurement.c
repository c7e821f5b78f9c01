#include "cli/instruments/measurement.h"

#include "base/number.h"
#include "cli/progress.h"
#include "export/csv.h"

// Stops early if the motion blows up. NULL if the scene is refused.
static const Results *await(Lab *lab, LabSlot slot, const Scene *scene) {
    Progress progress = progress_start();
    lab_ask(lab, slot, scene);
    const Results *results = NULL;
    for (bool done = false; !done && !(results && results->blown_up);) {
        done = lab_wait(lab, slot, 0.1);
        results = lab_results(lab, slot);
        progress_report(&progress, lab_progress(lab, slot));
    }
    progress_end(&progress);
    return results;
}

static bool measure(Lab *lab, LabSlot slot, const Scene *scene, Error *error) {
    const Results *results = await(lab, slot, scene);
    if (!results) {
        *error = *lab_refusal(lab, slot);
        return false;
    }
    if (!results->blown_up && results->drift > RUN_ENERGY_WARNING) {
        fprintf(stderr,
                "pendula: warning: the energy error reached %.2g; the step dt is too large, or the "
                "method too crude, for this motion\n",
                results->drift);
    }
    return results_check(results, error);
}

// A picture of a scene without a title says what pendulum it is of.
static void entitle(Scene *scene) {
    for (Key key = KEY_M1; key <= KEY_G; key++) {
        text_append(scene->title, sizeof scene->title, "%s%s = %s%s", key == KEY_M1 ? "" : ",  ",
                    key_row(key)->symbol, number_short(key_get(scene, key), 4).s,
                    unit_suffix(key_row(key)->unit));
    }
    text_append(scene->title, sizeof scene->title, "%s%s",
                scene->bodies == BODIES_RODS ? ",  rods" : "",
                scene->friction1 + scene->friction2 > 0 ? ",  friction" : "");
}

static bool draw(const Measurement *measurement, Delivery *delivery, Lab *lab, const Scene *scene,
                 Error *error) {
    if (!delivery_wants(delivery, FORMATS_PICTURE)) {
        return true;
    }
    Experiment *experiment = experiment_create(scene);
    if (measurement->slot == LAB_DIVERGENCE) {
        Scene long_time = *scene;
        long_time.duration = NAN;
        await(lab, LAB_SPECTRUM, &long_time);
    }
    const bool ok =
        delivery_pictures(delivery, (Subject){experiment, lab, .view = measurement->view}, error);
    experiment_destroy(experiment);
    return ok;
}

bool measurement_run(const Measurement *measurement, const Request *request, const Scene *scene,
                     Error *error) {
    const Instrument *instrument = lab_instrument(measurement->slot);
    Scene shown = *scene;
    shown.view = instrument->view;
    shown.twin = TWIN_OFF;
    shown.cloud = 0;
    if (!shown.title[0]) {
        entitle(&shown);
    }
    Study study;
    if (!study_plan(&study, instrument, &shown, error)) {
        return false;
    }
    Delivery delivery;
    Lab *lab = lab_create((int)request->numbers[OPTION_THREADS]);
    bool ok =
        delivery_open(&delivery, request, error) && measure(lab, measurement->slot, &shown, error);
    for (int i = 0; ok && delivery_stream(&delivery, i); i++) {
        measurement->table(delivery_stream(&delivery, i), lab_results(lab, measurement->slot));
        ok = delivery_check(&delivery, error);
    }
    ok = ok && draw(measurement, &delivery, lab, &shown, error);
    ok = delivery_finish(&delivery, ok, error);
    if (ok && !delivery.piped) {
        measurement->results(lab_results(lab, measurement->slot));
    }
    lab_destroy(lab);
    return ok;
}

void measurement_write_trace(FILE *stream, const Trace *trace, double lead, int values,
                             const double *tail) {
    const Text first = isnan(lead) ? (Text){""} : text_format("%s,", number_exact(lead).s);
    for (size_t i = 0; i < trace->count && !ferror(stream); i++) {
        const Mark *mark = &trace->marks[i];
        double row[] = {mark->t, mark->values[0], mark->values[1], mark->values[2],
                        mark->values[3]};
        if (tail) {
            row[1 + values] = *tail;
        }
        fputs(first.s, stream);
        csv_row(stream, row, 1 + values + (tail != NULL));
    }
}

void measurement_note(const char *reason) {
    fprintf(stderr, "pendula: note: %s\n", reason);
}
