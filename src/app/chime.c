#include "app/chime.h"
Chime *chime_create(void) {
    return NULL;
}
void chime_destroy(Chime *chime) {
    (void)chime;
}
void chime_follow(Chime *chime, const Experiment *experiment, bool audible) {
    (void)chime;
    (void)experiment;
    (void)audible;
}
