#include "cli/progress.h"

#include "base/os/os.h"

#include <stdio.h>

Progress progress_start(void) {
    const double now = os_clock();
    return (Progress){os_stderr_is_terminal(), false, now, now + 1};
}

void progress_report(Progress *progress, double fraction) {
    const double now = progress->wanted ? os_clock() : 0;
    if (progress->wanted && now >= progress->next && fraction > 0) {
        const double left = ceil((now - progress->started) * (1 - fraction) / fraction);
        fprintf(stderr, "\r\033[K%3.0f%%, %.0f %s left", 100 * fraction,
                left < 120 ? left : left / 60, left < 120 ? "s" : "min");
        progress->next = now + 0.2;
        progress->shown = true;
    }
}

void progress_end(Progress *progress) {
    if (progress->shown) {
        fputs("\r\033[K", stderr);
        progress->shown = false;
    }
}
