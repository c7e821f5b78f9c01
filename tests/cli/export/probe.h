// What ffprobe finds in a video.
#pragma once

#include "support/cli.h"

typedef struct {
    const char *codec;
    int width, height, frames;
    double length; // s
} Footage;

// Decodes every frame. Returns all the stream's `name=value` lines.
Outcome probe_expect(const Sandbox *sandbox, const char *name, Footage expected);
