#include "scene/lesson_format.h"

const char *lesson_level_name(Level level) {
    static const char *const names[] = {
        [LEVEL_NONE] = "", [LEVEL_SCHOOL] = "school", [LEVEL_UNIVERSITY] = "university"};
    return names[level];
}
