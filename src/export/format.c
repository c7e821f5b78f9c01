#include "export/format.h"

const char *format_extension(Format format) {
    static const char *const extensions[FORMAT_COUNT] = {
        [FORMAT_CSV] = ".csv", [FORMAT_PNG] = ".png", [FORMAT_SVG] = ".svg", [FORMAT_PDF] = ".pdf",
        [FORMAT_MP4] = ".mp4", [FORMAT_GIF] = ".gif", [FORMAT_INI] = ".ini",
    };
    return extensions[format];
}

Format format_of(const char *path) {
    Format format = 0;
    while (format < FORMAT_COUNT && !text_ends(path, format_extension(format))) {
        format++;
    }
    return format;
}

bool format_in(Format format, unsigned set) {
    return (set >> format) & 1U;
}

Text format_names(unsigned set) {
    Text names = {""};
    for (Format format = 0; format < FORMAT_COUNT; format++) {
        if (format_in(format, set)) {
            text_append(names.s, sizeof names.s, "%s%s", names.s[0] ? " " : "",
                        format_extension(format));
        }
    }
    return names;
}
