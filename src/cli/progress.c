#include "cli/progress.h"

#include "base/os/os.h"
#include "base/text.h"

#include <stdio.h>

Progress progress_start(void) {
    const double now = os_clock();
    return (Progress){.wanted = os_stderr_is_terminal(), .started = now, .next = now + 1};
}

void progress_report(Progress *progress, double fraction) {
    if (!progress->wanted || fraction <= 0) {
        return;
    }
    const double now = os_clock();
    if (now < progress->next) {
        return;
    }
    const double left = ceil((now - progress->started) * (1 - fraction) / fraction);
    const Text wait = left < 120 ? text_format("%.0f s", left) : text_format("%.0f min", left / 60);
    fprintf(stderr, "\r\033[K%3.0f%%, %s left", 100 * fraction, wait.s);
    progress->next = now + 0.2;
    progress->shown = true;
}

void progress_end(Progress *progress) {
    if (progress->shown) {
        fputs("\r\033[K", stderr);
        progress->shown = false;
    }
}
