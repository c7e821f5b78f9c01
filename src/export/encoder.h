// Turns frames into a file through the ffmpeg program.
#pragma once

#include "base/child.h"
#include "base/path.h"
#include "gfx/image.h"

typedef enum {
    ENCODE_MP4,
    ENCODE_PALETTE, // the colours that suit the frames best, for a GIF
    ENCODE_GIF,     // with the palette that was made in the same folder
} Encoding;

typedef struct {
    Encoding encoding;
    Size size;          // even, for an MP4
    double fps;         // for a GIF, 100 over a whole number
    const Path *folder; // a temporary one, in which ffmpeg writes
} EncoderSpec;

typedef struct {
    EncoderSpec spec;
    Child ffmpeg;
    Path file; // in the folder
} Encoder;

// Always end with encoder_finish, also after a failure here.
bool encoder_start(Encoder *encoder, EncoderSpec spec, Error *error);

// Waits until ffmpeg has taken the RGBA frame.
bool encoder_add(Encoder *encoder, const Image *frame, Error *error);

// Completes the file if `ok`, and else gives it up. Returns whether the file is whole.
bool encoder_finish(Encoder *encoder, bool ok, Error *error);
