#include "cli/instruments/measurement.h"

#include "base/number.h"
#include "cli/progress.h"
#include "export/csv.h"

// Stops early if the motion blows up. NULL if the scene is refused.
static const Results *await(Analyzer *analyzer, InstrumentKind slot, const Scene *scene) {
    Progress progress = progress_start();
    analyzer_ask(analyzer, slot, scene);
    const Results *results = NULL;
    for (bool done = false; !done && !(results && results->blown_up);) {
        done = analyzer_wait(analyzer, slot, 0.1);
        results = analyzer_results(analyzer, slot);
        progress_report(&progress, analyzer_progress(analyzer, slot));
    }
    progress_end(&progress);
    return results;
}

static bool measure(Analyzer *analyzer, InstrumentKind slot, const Scene *scene, Error *error) {
    const Results *results = await(analyzer, slot, scene);
    if (!results) {
        *error = *analyzer_refusal(analyzer, slot);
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

static bool draw(const Measurement *measurement, Outputs *outputs, Analyzer *analyzer,
                 const Scene *scene, Error *error) {
    if (!outputs_wants(outputs, FORMATS_PICTURE)) {
        return true;
    }
    Experiment *experiment = experiment_create(scene);
    if (measurement->slot == INSTRUMENT_DIVERGENCE) {
        Scene long_time = *scene;
        long_time.duration = NAN;
        await(analyzer, INSTRUMENT_LYAPUNOV, &long_time);
    }
    const bool ok = outputs_pictures(
        outputs, (Subject){experiment, analyzer, .view = measurement->view}, error);
    experiment_destroy(experiment);
    return ok;
}

bool measurement_run(const Measurement *measurement, const Request *request, const Scene *scene,
                     Error *error) {
    const Instrument *instrument = analyzer_instrument(measurement->slot);
    Scene shown = *scene;
    shown.view = instrument->view;
    shown.twin = TWIN_OFF;
    shown.cloud = 0;
    if (!shown.title[0]) {
        entitle(&shown);
    }
    Plan plan;
    if (!plan_make(&plan, instrument, &shown, error)) {
        return false;
    }
    Outputs outputs;
    Analyzer *analyzer = analyzer_create((int)request->numbers[OPTION_THREADS]);
    bool ok = outputs_open(&outputs, request, error) &&
              measure(analyzer, measurement->slot, &shown, error);
    for (int i = 0; ok && outputs_stream(&outputs, i); i++) {
        measurement->table(outputs_stream(&outputs, i),
                           analyzer_results(analyzer, measurement->slot));
        ok = outputs_check(&outputs, error);
    }
    ok = ok && draw(measurement, &outputs, analyzer, &shown, error);
    ok = outputs_finish(&outputs, ok, error);
    if (ok && !outputs.piped) {
        measurement->results(analyzer_results(analyzer, measurement->slot));
    }
    analyzer_destroy(analyzer);
    return ok;
}

void measurement_write_trace(FILE *stream, const DataSeries *trace, double lead, int values,
                             const double *tail) {
    const Text first = isnan(lead) ? (Text){""} : text_format("%s,", number_exact(lead).s);
    for (size_t i = 0; i < trace->count && !ferror(stream); i++) {
        const DataPoint *mark = &trace->marks[i];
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
