#include "export/video_file.h"

#include <stdint.h>
#include <string.h>

// By reading, since a seek succeeds past the end. False if the file is too short.
static bool skip(FILE *file, uint64_t size) {
    char block[4096];
    while (size > 0) {
        const size_t wanted = size < sizeof block ? (size_t)size : sizeof block;
        if (fread(block, 1, wanted, file) != wanted) {
            return false;
        }
        size -= wanted;
    }
    return true;
}

static bool is_at_end(FILE *file) {
    const int next = fgetc(file);
    ungetc(next, file);
    return next == EOF && !ferror(file);
}

static bool read_big_endian(FILE *file, int bytes, uint64_t *value) {
    *value = 0;
    for (int i = 0; i < bytes; i++) {
        const int byte = fgetc(file);
        if (byte == EOF) {
            return false;
        }
        *value = *value << 8U | (uint64_t)byte;
    }
    return true;
}

// What an MP4's boxes and a PNG's chunks begin with.
typedef struct {
    uint64_t size;
    char type[5];
} Heading;

static bool read_heading(FILE *file, Heading *heading) {
    *heading = (Heading){0};
    return read_big_endian(file, 4, &heading->size) && fread(heading->type, 1, 4, file) == 4;
}

// A box's size counts its heading. A size of 1 means that the true one follows in eight bytes.
static bool skip_box(FILE *file, Heading *heading) {
    if (!read_heading(file, heading)) {
        return false;
    }
    if (heading->size == 1) {
        return read_big_endian(file, 8, &heading->size) && heading->size >= 16 &&
               skip(file, heading->size - 16);
    }
    return heading->size >= 8 && skip(file, heading->size - 8);
}

bool video_file_is_whole_mp4(FILE *file) {
    bool has_index = false;
    bool has_frames = false;
    while (!is_at_end(file)) {
        Heading box;
        if (!skip_box(file, &box)) {
            return false;
        }
        if (strcmp(box.type, "moov") == 0) {
            has_index = true;
        } else if (strcmp(box.type, "mdat") == 0 && has_index) {
            has_frames = true;
        }
    }
    return has_frames;
}

// A byte of flags, `between` other bytes, and the table of colours that the flags may announce.
static bool skip_colours(FILE *file, uint64_t between) {
    uint64_t flags = 0;
    if (!read_big_endian(file, 1, &flags)) {
        return false;
    }
    const uint64_t colours = (flags & 0x80U) ? 2U << (flags & 7U) : 0;
    return skip(file, between + 3 * colours);
}

// One byte, and then pieces that each start with their size, up to an empty one.
static bool skip_pieces(FILE *file) {
    uint64_t size = 1;
    while (size > 0) {
        if (!skip(file, size) || !read_big_endian(file, 1, &size)) {
            return false;
        }
    }
    return true;
}

bool video_file_is_whole_gif(FILE *file) {
    enum { EXTENSION = '!', FRAME = ',', TRAILER = ';' };
    bool has_frames = false;
    bool ok = skip(file, 10) && skip_colours(file, 2); // the signature and the screen
    while (ok) {
        switch (fgetc(file)) {
        case EXTENSION:
            ok = skip_pieces(file);
            break;
        case FRAME:
            has_frames = true;
            ok = skip(file, 8) && skip_colours(file, 0) && skip_pieces(file);
            break;
        case TRAILER:
            return has_frames && is_at_end(file);
        default:
            return false;
        }
    }
    return false;
}

bool video_file_is_whole_png(FILE *file) {
    enum { SIGNATURE_BYTES = 8, CHECKSUM_BYTES = 4 };
    Heading chunk = {0};
    bool ok = skip(file, SIGNATURE_BYTES);
    while (ok && strcmp(chunk.type, "IEND") != 0) {
        ok = read_heading(file, &chunk) && skip(file, chunk.size + CHECKSUM_BYTES);
    }
    return ok;
}
