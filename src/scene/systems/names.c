#include "scene/systems/names.h"

const Word system_words[SYSTEM_COUNT + 1] = {
    [SYSTEM_DOUBLE] = {"double", "Double pendulum"},
    [SYSTEM_SIMPLE] = {"simple", "Simple pendulum"},
    [SYSTEM_BELL] = {"bell", "Church bell"},
    [SYSTEM_TREBUCHET] = {"trebuchet", "Trebuchet"},
    [SYSTEM_CHAIN] = {"chain", "Chain"},
    [SYSTEM_SPRING] = {"spring", "Spring pendulum"},
};
