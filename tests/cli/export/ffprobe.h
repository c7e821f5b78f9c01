// What ffprobe finds in a video.
#pragma once

#include "support/cli.h"

typedef struct {
    const char *codec;
    int width, height, frames;
    double length; // s
} VideoFacts;

// Decodes every frame. Returns all the stream's `name=value` lines.
Outcome ffprobe_expect(const Sandbox *sandbox, const char *name, VideoFacts expected);
