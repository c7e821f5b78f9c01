// Checks on reading the text of a scene file.
#pragma once

#include "scene/lesson.h"

typedef struct {
    const char *text;
    const char *place; // how the message starts, for a file named a.ini
    const char *cause; // a part of the rest
} Refusal;

void expect_refusal(Refusal refusal, size_t size);
void expect_refusals(const Refusal *refusals, int count);

// Every key has the same bits.
void expect_same(const Scene *actual, const Scene *expected);
