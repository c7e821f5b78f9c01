#include "cli/progress.h"

#include "base/os/os.h"
#include "base/text.h"
#include "base/util.h"
#include "export/csv.h"

#include <stdio.h>

Progress progress_start(void) {
    return progress_start_before(0);
}

Progress progress_start_before(double later) {
    const double now = os_clock();
    return (Progress){
        .wanted = os_stderr_is_terminal(), .next = now + 1, .forecast = forecast_start(later, now)};
}

void progress_report(Progress *progress, double fraction) {
    if (progress->wanted || progress->as_lines) {
        forecast_update(&progress->forecast, fraction, os_clock());
        progress_show(progress, &progress->forecast);
    }
}

static Text wait_text(double seconds) {
    if (seconds < 120) {
        return text_format("%.0f s", ceil(seconds));
    }
    if (seconds < 2 * 3600) {
        return text_format("%.0f min", seconds / 60);
    }
    return text_format("%.1f h", seconds / 3600);
}

static void print_share(Progress *progress, double share) {
    if (progress->as_lines && share > progress->last_share) {
        csv_result(stdout, "progress", share);
        fflush(stdout);
        progress->last_share = share;
    }
}

void progress_complete(Progress *progress) {
    print_share(progress, 1);
}

void progress_show(void *progress, const Forecast *forecast) {
    Progress *terminal = progress;
    if (terminal->as_lines) {
        // 1 is kept for when all has been drawn.
        const double share = lerp(terminal->before, 1 - terminal->after, forecast->share);
        print_share(terminal, fmin(999, floor(1000 * share)) / 1000);
        return;
    }
    const double now = os_clock();
    if (!terminal->wanted || forecast->share <= 0 || now < terminal->next) {
        return;
    }
    fprintf(stderr, "\r\033[K%3.0f%%, %s left", floor(100 * forecast->share),
            wait_text(forecast->left).s);
    terminal->next = now + 0.2;
    terminal->shown = true;
}

void progress_end(Progress *progress) {
    if (progress->shown) {
        fputs("\r\033[K", stderr);
        progress->shown = false;
    }
}
