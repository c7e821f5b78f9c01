#include "recording/file_kind.h"

#include "base/os/file_size.h"
#include "base/os/os.h"
#include "scene/recording_file.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { START_BYTES = 4096 };

static const char *const film_endings[] = {".mp4", ".mov", ".m4v",  ".3gp", ".webm", ".mkv",
                                           ".avi", ".mts", ".m2ts", ".ts",  ".mpg",  ".mpeg",
                                           ".wmv", ".flv", ".ogv",  NULL};
// The table reader explains what to do with those that it cannot read, such as workbooks.
static const char *const table_endings[] = {".csv",  ".tsv", ".tab", ".trk", ".trz",
                                            ".xlsx", ".xls", ".ods", NULL};
static const char *const scene_endings[] = {".ini", ".png", NULL};
// Text of either kind. With nothing to go by, it is a table.
static const char *const text_endings[] = {".txt", ".dat", ".log", NULL};

static const struct {
    size_t offset;
    const char *bytes;
} film_signatures[] = {
    {4, "ftyp"},             // MP4 and MOV
    {0, "\x1A\x45\xDF\xA3"}, // Matroska and WebM
    {8, "AVI LIST"},
    {0, "\x30\x26\xB2\x75"}, // WMV
    {0, "FLV\x01"},
};

static bool has_ending(const char *path, const char *const *endings) {
    const char *ending = strrchr(path_file_name(path), '.');
    for (; ending && *endings; endings++) {
        if (text_same(ending, *endings)) {
            return true;
        }
    }
    return false;
}

static bool starts_as_film(const char *bytes, size_t size) {
    for (int i = 0; i < COUNT_OF(film_signatures); i++) {
        const size_t offset = film_signatures[i].offset;
        const size_t length = strlen(film_signatures[i].bytes);
        if (size >= offset + length &&
            memcmp(bytes + offset, film_signatures[i].bytes, length) == 0) {
            return true;
        }
    }
    return false;
}

// Of lines: those that begin with a number, and those that are "key = value" or "[section]".
typedef struct {
    int rows, settings;
} LineCounts;

// Passes over spaces, quotes, signs, a byte order mark and the zeros of UTF-16.
static LineCounts count_lines(const char *bytes, size_t size) {
    LineCounts counts = {0};
    int first = 0; // of the line
    for (size_t i = 0; i < size; i++) {
        const int byte = (unsigned char)bytes[i];
        if (byte == '\n' || byte == '\r') {
            first = 0;
        } else if (!first && byte > ' ' && byte < 0x80 && !strchr("\"+-.", byte)) {
            first = byte;
            counts.rows += isdigit(byte) ? 1 : 0;
            counts.settings += byte == '[' ? 1 : 0;
        } else if (byte == '=' && isalpha(first)) {
            first = byte;
            counts.settings++;
        }
    }
    return counts;
}

static FileKind kind_of(const char *path, const char *bytes, size_t size) {
    if (starts_as_film(bytes, size) || has_ending(path, film_endings)) {
        return FILE_KIND_FILM;
    }
    if (has_ending(path, table_endings)) {
        return FILE_KIND_TABLE;
    }
    if (has_ending(path, scene_endings) || text_starts(bytes, "\x89PNG")) {
        return FILE_KIND_SCENE;
    }
    if (strstr(bytes, "<object class=\"org.opensourcephysics")) {
        return FILE_KIND_TABLE;
    }
    const LineCounts counts = count_lines(bytes, size);
    const bool is_text = has_ending(path, text_endings);
    const bool has_rows = counts.rows >= 2 && counts.rows > counts.settings;
    const bool is_table =
        is_text ? has_rows || counts.settings == 0 : has_rows && strlen(bytes) == size;
    return is_table ? FILE_KIND_TABLE : FILE_KIND_SCENE;
}

FileKind file_kind(const char *path) {
    if (strcmp(path, RECORDING_SAMPLE) == 0) {
        return FILE_KIND_FILM;
    }
    Error ignored; // whoever reads the file reports it
    size_t size = 0;
    char *bytes = os_file_size(path) > 0 ? os_read(path, START_BYTES, &size, &ignored) : NULL;
    const FileKind kind = bytes ? kind_of(path, bytes, size) : kind_of(path, "", 0);
    free(bytes);
    return kind;
}
