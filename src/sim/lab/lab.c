#include "sim/lab/lab.h"

#include "base/memory.h"

#include <stdlib.h>

struct Lab {
    int threads;
};

Lab *lab_create(int threads) {
    Lab *lab = memory_zeroed(1, sizeof *lab);
    lab->threads = threads;
    return lab;
}

void lab_destroy(Lab *lab) {
    free(lab);
}

void lab_follow(Lab *lab, const Scene *scene, const Run *run, double t) {
    (void)lab, (void)scene, (void)run, (void)t;
}

bool lab_busy(const Lab *lab) {
    (void)lab;
    return false;
}

void lab_finish(Lab *lab, const Scene *scene, const Run *run, double t) {
    lab_follow(lab, scene, run, t);
}
