#include "recording/table/encoding.h"

#include "base/memory.h"
#include "base/text.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

enum { END_OF_FILE_MARK = 0x1A };

static const char *const save_as_csv = "Save its sheet as CSV, and open that";

static bool starts_with(const char *bytes, size_t size, const char *start) {
    return size >= strlen(start) && memcmp(bytes, start, strlen(start)) == 0;
}

static bool check_signature(const char *bytes, size_t size, Error *error) {
    if (starts_with(bytes, size, "PK\x03\x04")) {
        return error_input(error,
                           "this is a workbook or a ZIP archive, not a text table. %s; from "
                           "Tracker, save a .trk file in place of a .trz",
                           save_as_csv);
    }
    if (starts_with(bytes, size, "\xD0\xCF\x11\xE0")) {
        return error_input(error, "this is an Excel workbook, not a text table. %s", save_as_csv);
    }
    if (starts_with(bytes, size, "\x1F\x8B")) {
        return error_input(error, "this file is compressed. Unpack it, and open the table inside");
    }
    return true;
}

static char *copy_of(const char *bytes, size_t size, size_t zeros) {
    char *copy = memory_zeroed(size + zeros, 1);
    memcpy(copy, bytes, size);
    return copy;
}

// SDL gives no length, writes no closing zero and reports no damage. So the text is given a last
// character and zeros, and is whole if that character comes through. NULL if it does not.
static char *from_utf16(const char *bytes, size_t size, bool is_big_endian) {
    enum { PADDING = 10 };
    char *padded = copy_of(bytes, size, PADDING);
    padded[size + (is_big_endian ? 1 : 0)] = END_OF_FILE_MARK;
    char *converted = memory_checked(
        SDL_iconv_string("UTF-8", is_big_endian ? "UTF-16BE" : "UTF-16LE", padded, size + PADDING));
    const size_t length = strlen(converted);
    const bool is_whole = size % 2 == 0 && length > 0 && converted[length - 1] == END_OF_FILE_MARK;
    char *text = is_whole ? copy_of(converted, length, 1) : NULL;
    SDL_free(converted);
    free(padded);
    return text;
}

// In place. Files that were joined end to end have a byte order mark each. False if it is binary.
static bool tidy(char *text, const char *end) {
    // A logger that loses power leaves zeros, and old programs end a file with a mark.
    while (end > text && (end[-1] == 0 || end[-1] == END_OF_FILE_MARK)) {
        end--;
    }
    char *out = text;
    for (const char *in = text; in < end; in++) {
        if (*in == 0) {
            return false;
        }
        if (*in == '\xEF' && starts_with(in, (size_t)(end - in), "\uFEFF")) {
            in += strlen("\uFEFF") - 1;
        } else if (*in != '\r') {
            *out++ = *in;
        } else if (in + 1 == end || (in[1] != '\n' && !(in[1] == '\r' && in[2] == '\n'))) {
            *out++ = '\n';
        }
    }
    *out = '\0';
    return true;
}

char *encoding_plain_text(const char *bytes, size_t size, Error *error) {
    if (!check_signature(bytes, size, error)) {
        return NULL;
    }
    const bool is_big_endian = starts_with(bytes, size, "\xFE\xFF");
    const bool is_utf16 = is_big_endian || starts_with(bytes, size, "\xFF\xFE");
    char *text = is_utf16 ? from_utf16(bytes, size, is_big_endian) : copy_of(bytes, size, 1);
    if (!text || !tidy(text, text + (is_utf16 ? strlen(text) : size))) {
        free(text);
        error_input(error, "this is not a text file in UTF-8, or in UTF-16 with a byte order mark, "
                           "or it is damaged. Save the table as CSV in UTF-8, and open that");
        return NULL;
    }
    return text;
}
