// What a handout is made from.
#pragma once

#include "scene/lesson.h"
#include "views/common/export_request.h"

typedef struct {
    const Lesson *lesson; // with a step at least
    bool answers;         // the key, in place of the worksheet
    Paper paper;          // not PAPER_NONE
    ThemeKind theme;
    int threads;  // as for analyzer_create
    double slice; // s of work, roughly, after which handout_work returns
} HandoutSpec;
