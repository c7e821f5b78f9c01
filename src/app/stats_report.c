#include "app/stats_report.h"

#include "export/csv.h"
#include "scene/save.h"

static void print_flag(const char *name, bool value) {
    printf("%s = %s\n", name, value ? "true" : "false");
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
    print_flag("playing", player->playing);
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
    fputs(save_text(&player->experiment->scene).s, stdout);
}
