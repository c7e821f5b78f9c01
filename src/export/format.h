// The kinds of file that can be written, told by their extension.
#pragma once

#include "base/text.h"

typedef enum {
    FORMAT_CSV,
    FORMAT_PNG,
    FORMAT_SVG,
    FORMAT_PDF,
    FORMAT_MP4,
    FORMAT_GIF,
    FORMAT_INI,
    FORMAT_COUNT
} Format;

// Sets of them, a bit for each.
enum {
    FORMATS_TABLE = 1 << FORMAT_CSV,
    FORMATS_PICTURE = 1 << FORMAT_PNG | 1 << FORMAT_SVG | 1 << FORMAT_PDF,
    FORMATS_VIDEO = 1 << FORMAT_MP4 | 1 << FORMAT_GIF,
    FORMATS_SCENE = 1 << FORMAT_INI,
};

// With the dot.
const char *format_extension(Format format);

// FORMAT_COUNT if the extension is unknown.
Format format_of(const char *path);

bool format_in(Format format, unsigned set);

// The extensions of a set, as in ".csv .png".
Text format_names(unsigned set);
