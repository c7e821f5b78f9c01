#include "cli/instruments/instrument_report.h"

#include "base/number.h"
#include "cli/progress.h"
#include "scene/hide.h"
#include "scene/scene_build.h"
#include "scene/unused_keys.h"

// Stops early if the motion blows up. NULL if the scene is refused.
static const Results *wait_for_results(Analyzer *analyzer, InstrumentKind kind,
                                       const Scene *scene) {
    Progress progress = progress_start();
    analyzer_ask(analyzer, kind, scene);
    const Results *results = NULL;
    bool done = false;
    while (!done) {
        done = analyzer_wait(analyzer, kind, 0.1);
        results = analyzer_results(analyzer, kind);
        progress_report(&progress, analyzer_progress(analyzer, kind));
        if (results && results->blown_up) {
            break;
        }
    }
    progress_end(&progress);
    return results;
}

void instrument_report_warn_of_drift(double energy_error) {
    if (energy_error > RUN_ENERGY_WARNING) {
        fprintf(stderr,
                "pendula: warning: the energy error reached %.2g; the step dt is too large, or the "
                "method too crude, for this motion\n",
                energy_error);
    }
}

static bool measure(Analyzer *analyzer, InstrumentKind kind, const Scene *scene, Error *error) {
    const Results *results = wait_for_results(analyzer, kind, scene);
    if (!results) {
        *error = *analyzer_refusal(analyzer, kind);
        return false;
    }
    instrument_report_warn_of_drift(results->blown_up ? 0 : results->drift);
    return results_check(results, error);
}

static void add_to_title(Scene *scene, const char *text) {
    text_append(scene->title, sizeof scene->title, "%s%s", scene->title[0] ? ",  " : "", text);
}

static void add_key_to_title(Scene *scene, Key key) {
    if (hide_covers_key(scene, key)) {
        return;
    }
    const KeyRow *row = key_row(key);
    const Text value = number_short(key_get(scene, key), 4);
    add_to_title(scene, text_format("%s = %s%s", row->symbol, value.s, unit_suffix(row->unit)).s);
}

static void add_bodies_to_title(Scene *scene) {
    const int bodies = scene_build_body_count(scene);
    if (bodies > SCENE_USUAL_BODIES) {
        add_to_title(scene, text_format("%d links", bodies).s);
        return;
    }
    for (int body = 0; body < bodies; body++) {
        add_key_to_title(scene, key_of_body(KEY_M1, body));
    }
    for (int body = 0; body < bodies; body++) {
        add_key_to_title(scene, key_of_body(KEY_L1, body));
    }
    if (!unused_keys_has(scene, KEY_STIFFNESS)) {
        add_key_to_title(scene, KEY_STIFFNESS);
    }
}

// A picture of a scene without a title says what pendulum it is of.
static void make_title(Scene *scene) {
    add_bodies_to_title(scene);
    add_key_to_title(scene, KEY_G);
    if (scene->bodies == BODIES_RODS) {
        add_to_title(scene, "rods");
    }
    if (scene->friction1 + scene->friction2 > 0) {
        add_to_title(scene, "friction");
    }
    if (scene->drive_torque != 0) {
        add_to_title(scene, "driven");
    }
    if (scene->shake_x != 0 || scene->shake_y != 0) {
        add_to_title(scene, "shaken");
    }
}

Scene instrument_report_scene(const Scene *scene, ViewKind view) {
    Scene shown = *scene;
    shown.view = view;
    shown.twin = TWIN_OFF;
    shown.cloud = 0;
    if (!shown.title[0]) {
        make_title(&shown);
    }
    return shown;
}

static bool write_pictures(const InstrumentReport *report, Outputs *outputs, Analyzer *analyzer,
                           const Scene *scene, Error *error) {
    if (!outputs_wants(outputs, FORMATS_PICTURE)) {
        return true;
    }
    if (report->shows_spectrum) {
        Scene long_time = *scene;
        long_time.duration = NAN;
        wait_for_results(analyzer, INSTRUMENT_LYAPUNOV, &long_time);
    }
    if (report->shows_attractor && analyzer_instrument(INSTRUMENT_ATTRACTOR)->applies(scene)) {
        wait_for_results(analyzer, INSTRUMENT_ATTRACTOR, scene);
    }
    Experiment *experiment = experiment_create(scene);
    const Subject subject = {.experiment = experiment, .analyzer = analyzer, .view = report->view};
    const bool ok = outputs_write_pictures(outputs, subject, error);
    experiment_destroy(experiment);
    return ok;
}

bool instrument_report_write(const InstrumentReport *report, const Request *request,
                             const Scene *scene, Error *error) {
    const InstrumentKind kind = report->instrument;
    const Instrument *instrument = analyzer_instrument(kind);
    const Scene shown = instrument_report_scene(scene, instrument->view);
    // Refuses the scene before any file is opened.
    Plan plan;
    if (!plan_make(&plan, instrument, &shown, error)) {
        return false;
    }
    Outputs outputs;
    Analyzer *analyzer = analyzer_create((int)request->numbers[OPTION_THREADS]);
    bool ok = outputs_open(&outputs, request, error) && measure(analyzer, kind, &shown, error);
    for (int i = 0; ok && outputs_stream(&outputs, i); i++) {
        report->write_table(outputs_table(&outputs, i), analyzer_results(analyzer, kind));
        ok = outputs_check(&outputs, error);
    }
    ok = ok && write_pictures(report, &outputs, analyzer, &shown, error);
    ok = outputs_finish(&outputs, ok, error);
    if (ok && !outputs.piped) {
        report->print_results(analyzer_results(analyzer, kind));
    }
    analyzer_destroy(analyzer);
    return ok;
}

const char *instrument_report_column(const Results *results, VariableKind kind, int coordinate) {
    const Coordinates coordinates = scene_build_model(&results->plan.scene).coordinates;
    return coordinates.list[coordinate].columns[kind];
}

void instrument_report_note(const char *remark) {
    fprintf(stderr, "pendula: note: %s\n", remark);
}
