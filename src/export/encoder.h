// Turns frames into a file through the ffmpeg program.
#pragma once

#include "base/child.h"
#include "gfx/image.h"

typedef enum {
    ENCODE_MP4,
    ENCODE_PALETTE, // the colours that suit the frames best, for a GIF
    ENCODE_GIF,
} Encoding;

typedef struct {
    Encoding encoding;
    Size size;     // even, for an MP4
    double fps;    // for a GIF, 100 over a whole number
    FILE *file;    // empty; it need not have a name
    FILE *palette; // for a GIF
} EncoderSpec;

bool encoder_start(Child *encoder, const EncoderSpec *spec, Error *error);

// Waits until ffmpeg has taken the RGBA frame.
bool encoder_add(Child *encoder, const Image *frame, Error *error);

// Completes the file if `ok`, and else gives it up. Returns whether all went well.
bool encoder_finish(Child *encoder, bool ok, Error *error);
