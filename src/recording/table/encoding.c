#include "recording/table/encoding.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef enum { ENCODING_UTF8, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG, ENCODING_LATIN } Encoding;

enum { REPLACEMENT = 0xFFFD, END_OF_FILE_MARK = 0x1A };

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

static Encoding encoding_of(const char *bytes, size_t size) {
    const bool is_wide = size >= 4 && (bytes[0] == 0) != (bytes[1] == 0) &&
                         (bytes[0] == 0) == (bytes[2] == 0) && (bytes[1] == 0) == (bytes[3] == 0);
    if (starts_with(bytes, size, "\xFF\xFE") || (is_wide && bytes[0])) {
        return ENCODING_UTF16_LITTLE;
    }
    if (starts_with(bytes, size, "\xFE\xFF") || is_wide) {
        return ENCODING_UTF16_BIG;
    }
    return text_valid_length(bytes, size) == size ? ENCODING_UTF8 : ENCODING_LATIN;
}

// Characters beyond 16 bits mean nothing to a table, so their halves are replaced.
static char *put_character(char *out, uint32_t code) {
    if (code >= 0xD800 && code < 0xE000) {
        code = REPLACEMENT;
    }
    if (code < 0x80) {
        *out++ = (char)code;
        return out;
    }
    if (code < 0x800) {
        *out++ = (char)(0xC0U | (code >> 6U));
    } else {
        *out++ = (char)(0xE0U | (code >> 12U));
        *out++ = (char)(0x80U | ((code >> 6U) & 0x3FU));
    }
    *out++ = (char)(0x80U | (code & 0x3FU));
    return out;
}

// Returns the end of what it wrote.
static char *transcode(const unsigned char *bytes, size_t size, Encoding encoding, char *out) {
    if (encoding == ENCODING_UTF8) {
        memcpy(out, bytes, size);
        return out + size;
    }
    if (encoding == ENCODING_LATIN) {
        for (size_t i = 0; i < size; i++) {
            out = put_character(out, bytes[i]);
        }
        return out;
    }
    const size_t high = encoding == ENCODING_UTF16_LITTLE ? 1 : 0;
    for (size_t i = 0; i + 1 < size; i += 2) {
        out = put_character(out, 256U * bytes[i + high] + bytes[i + 1 - high]);
    }
    return out;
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
    const Encoding encoding = encoding_of(bytes, size);
    char *text = memory_unset((encoding == ENCODING_UTF8 ? size : 2 * size) + 1, 1);
    char *end = transcode((const unsigned char *)bytes, size, encoding, text);
    *end = '\0';
    if (!tidy(text, end)) {
        free(text);
        error_input(error, "this is not a text file. Save the table as CSV, and open that");
        return NULL;
    }
    return text;
}
