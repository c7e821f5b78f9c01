#include "app/stats_report.h"

#include "app/recording_flow.h"
#include "export/csv.h"
#include "scene/save.h"

static void print_flag(const char *name, bool value) {
    printf("%s = %s\n", name, value ? "true" : "false");
}

// The film is the first image that its view draws.
static void print_film_place(const StatsReport *report, const Race *race) {
    const Canvas *canvas = report->canvas;
    for (size_t i = 0; race->picture.pixels && i < canvas->shape_count; i++) {
        const Shape *shape = &canvas->shapes[i];
        if (shape->kind == SHAPE_IMAGE && app_scene(report->app)->view == VIEW_RECORDING) {
            const double scale = report->scale / canvas->scale;
            csv_result(stdout, "film_x_px", shape->rect.x * scale);
            csv_result(stdout, "film_y_px", shape->rect.y * scale);
            csv_result(stdout, "film_scale", shape->rect.w * scale / race->measurement.facts.width);
            return;
        }
    }
}

static void print_race(const StatsReport *report, const Race *race) {
    static const char *const steps[MEASUREMENT_STEPS] = {
        [MEASUREMENT_OPENING] = "opening",   [MEASUREMENT_MARKING] = "marking",
        [MEASUREMENT_TRACKING] = "tracking", [MEASUREMENT_FITTING] = "fitting",
        [MEASUREMENT_FITTED] = "fitted",     [MEASUREMENT_ASKING] = "asking",
        [MEASUREMENT_REFUSED] = "refused",   [MEASUREMENT_CANCELLED] = "cancelled"};
    const MeasurementState *measurement = &race->measurement;
    printf("measurement = %s\n", steps[measurement->step]);
    csv_result(stdout, "race_t_s", race->t);
    print_flag("racing", race->has_model);
    print_film_place(report, race);
    if (measurement->fit) {
        const FitResult *result = fit_result(measurement->fit);
        csv_result(stdout, "fit_frames", (double)fit_recording(measurement->fit)->count);
        csv_result(stdout, "fit_lost", (double)recording_lost(fit_recording(measurement->fit)));
        csv_result(stdout, "fit_residual_deg", degrees(result->residual));
        csv_result(stdout, "fit_l1_m", result->l1.value);
    }
}

void stats_report_print(const StatsReport *report) {
    const Status *status = &report->app->status;
    const Player *player = &report->app->player;
    const Moment *now = &player->experiment->run.now;
    const double scale = report->scale;
    csv_result(stdout, "frames", (double)report->frames->frames);
    csv_result(stdout, "frame_ms_p50", frame_stats_quantile(report->frames, 0.5));
    csv_result(stdout, "frame_ms_p99", frame_stats_quantile(report->frames, 0.99));
    csv_result(stdout, "first_frame_ms", round(1e4 * report->frames->first_frame) / 10);
    csv_result(stdout, "wall_s", round(1e4 * report->wall) / 1e4);
    csv_result(stdout, "t_s", now->t);
    print_flag("playing", recording_flow_is_playing(report->app));
    csv_result(stdout, "theta1_rad", now->motions[ROLE_A].state.q[0]);
    csv_result(stdout, "theta2_rad", now->motions[ROLE_A].state.q[1]);
    csv_result(stdout, "pivot_x_px", report->camera.pivot.x * scale);
    csv_result(stdout, "pivot_y_px", report->camera.pivot.y * scale);
    csv_result(stdout, "px_per_m", report->camera.scale * scale);
    print_flag("presenting", status->mode == MODE_PRESENTER);
    print_flag("blank", status->blank);
    csv_result(stdout, "kept_runs", report->app->kept.count);
    if (status->lesson) {
        csv_result(stdout, "step", status->step + 1);
    }
    const Race *race = recordings_race(&report->app->recordings);
    if (race) {
        print_race(report, race);
    }
    fputs(save_text(&player->experiment->scene).s, stdout);
}
