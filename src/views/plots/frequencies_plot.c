#include "views/plots/frequencies_plot.h"

#include "views/common/kept_style.h"
#include "views/plots/plot_card.h"
#include "views/plots/spectrum_chart.h"
#include "views/plots/time_plot.h"

// In moments of the history. The spectrum is of the latest, and is taken anew after every few.
enum { MOST_MOMENTS = 16000, EARLY_MOMENTS = 2000, EARLY_RENEWAL = 10, LATE_RENEWAL = 50 };

// What a spectrum is taken of.
typedef struct {
    const Experiment *experiment;
    uint64_t revision;
    double from; // s: the start, or the last change in mid-swing
    int64_t end; // in spacings after that
} Stretch;

typedef struct {
    Stretch stretch;
    PowerSpectrum spectrum;
    double taken_at; // s, wall clock
} TakenSpectrum;

static void release(void *memory) {
    power_spectrum_destroy(&((TakenSpectrum *)memory)->spectrum);
}

static TakenSpectrum *taken_in(Frame *frame, int slot) {
    return ui_memory(frame->ui, ui_id("taken spectrum", slot), sizeof(TakenSpectrum), release);
}

static double spacing_of(const Experiment *experiment) {
    return fmax(RUN_SAMPLE_S, experiment->run.tick);
}

static Stretch stretch_until(const Experiment *experiment, double t) {
    const History *history = &experiment->history;
    const double known = fmin(t, history_time(history, history->end - 1)) - experiment->origin.t;
    const int64_t end = (int64_t)fmax(0, known / spacing_of(experiment) + 1e-6);
    return (Stretch){.experiment = experiment,
                     .revision = experiment->revisions,
                     .from = experiment->origin.t,
                     .end = end - end % (end < EARLY_MOMENTS ? EARLY_RENEWAL : LATE_RENEWAL)};
}

static bool same_run(Stretch a, Stretch b) {
    return a.experiment == b.experiment && a.revision == b.revision && a.from == b.from;
}

static bool is_current(const TakenSpectrum *taken, Stretch stretch) {
    return same_run(taken->stretch, stretch) && taken->stretch.end == stretch.end;
}

// The history's moments lie on steps, which need not be evenly spaced.
static AngleRecord record_of(Stretch stretch) {
    const Experiment *experiment = stretch.experiment;
    const Series *series = &experiment->history.series[ROLE_A];
    const int angle = angle_record_coordinate(experiment->run.pendulums[ROLE_A].coordinates);
    AngleRecord record = {.spacing = spacing_of(experiment)};
    const double oldest = series_time(series, series_first(series));
    const double first = fmax(fmax(1, ceil((oldest - stretch.from) / record.spacing)),
                              (double)(stretch.end - MOST_MOMENTS));
    int64_t next = series_after(series, stretch.from + first * record.spacing) - 1;
    SeriesPoint point = {0};
    series_read(series, next < series_first(series) ? series_first(series) : next, &point);
    double before_t = point.t - record.spacing;
    Cubic before = {0};
    for (int64_t i = (int64_t)first; i <= stretch.end; i++) {
        const double t = stretch.from + (double)i * record.spacing;
        const State *state = &point.motion.state;
        while (point.t < t && next + 1 < series->end) {
            before_t = point.t;
            before = (Cubic){state->q[angle], state->v[angle]};
            series_read(series, ++next, &point);
        }
        const double span = point.t - before_t;
        const Cubic at = point.t <= t ? (Cubic){state->q[angle], state->v[angle]}
                                      : cubic_between(before.value, before.slope, state->q[angle],
                                                      state->v[angle], span, (t - before_t) / span);
        angle_record_add(&record, at.value, at.slope);
    }
    return record;
}

static void take(const Frame *frame, TakenSpectrum *taken, Stretch stretch) {
    if (is_current(taken, stretch)) {
        return;
    }
    AngleRecord record = record_of(stretch);
    power_spectrum_destroy(&taken->spectrum);
    *taken = (TakenSpectrum){stretch, power_spectrum_of(&record), frame->ui->now};
    angle_record_destroy(&record);
}

static Stretch kept_stretch(const Frame *frame, const KeptRun *run) {
    return stretch_until(run->experiment, time_plot_kept_end(frame, run));
}

// The window renews one kept run in a frame: the one that has waited longest.
static void renew_kept(Frame *frame) {
    const KeptRun *chosen = NULL;
    for (int i = 0; i < frame->kept->count; i++) {
        const KeptRun *run = &frame->kept->runs[i];
        TakenSpectrum *taken = taken_in(frame, run->mark);
        if (frame->canvas->use != CANVAS_LIVE) {
            take(frame, taken, kept_stretch(frame, run));
        } else if (!is_current(taken, kept_stretch(frame, run)) &&
                   (!chosen || taken->taken_at < taken_in(frame, chosen->mark)->taken_at)) {
            chosen = run;
        }
    }
    if (chosen) {
        take(frame, taken_in(frame, chosen->mark), kept_stretch(frame, chosen));
        ui_animate(frame->ui);
    }
}

void frequencies_plot_draw(Frame *frame, Rect rect) {
    const Experiment *experiment = frame->experiment;
    TakenSpectrum *present = taken_in(frame, KEPT_RUNS);
    take(frame, present, stretch_until(experiment, experiment->shown.moment.t));
    renew_kept(frame);

    SpectrumCurve curves[KEPT_RUNS + 1] = {{&present->spectrum, {1.8, frame->theme->text}}};
    int count = 1;
    for (int i = 0; i < frame->kept->count; i++) {
        const KeptRun *run = &frame->kept->runs[i];
        const TakenSpectrum *taken = taken_in(frame, run->mark);
        if (same_run(taken->stretch, kept_stretch(frame, run))) {
            curves[count++] = (SpectrumCurve){&taken->spectrum, kept_style_pen(frame, run)};
        }
    }
    Card card = plot_card_draw(frame, rect, spectrum_chart_title(frame, &present->spectrum).s);
    plot_card_name_kept(frame, &card, NULL);
    spectrum_chart_draw(frame, card.body, curves, count);
}
