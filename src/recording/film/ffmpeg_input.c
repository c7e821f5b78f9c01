#include "recording/film/ffmpeg_input.h"

#include "base/path.h"

#include <assert.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Containers that hold their own frames. Playlists, concat scripts and numbered pictures name other
// files, so they are not here. MOV can too, but ffmpeg follows such references only when told to.
static const char *const formats = "mov,matroska,avi,mpegts,mpeg,asf,flv,ogg";

typedef struct {
    const char *items[64];
    int count;
} Arguments;

static void add(Arguments *arguments, const char *const *more) {
    for (; *more; more++) {
        assert(arguments->count + 1 < COUNT_OF(arguments->items));
        arguments->items[arguments->count++] = *more;
    }
}

ChildStream *ffmpeg_input_start(const FfmpegInput *input, Error *error) {
    // With the protocol spelled out, a name is never taken for an option or an address.
    char url[sizeof(Path) + sizeof "file:"];
    snprintf(url, sizeof url, "file:%s", input->path);

    Arguments arguments = {0};
    add(&arguments, (const char *[]){"ffmpeg", "-nostdin", "-nostats", "-copyts", NULL});
    add(&arguments, input->before);
    add(&arguments, (const char *[]){"-protocol_whitelist", "file", "-format_whitelist", formats,
                                     "-i", url, "-map", "0:V:0", "-map_metadata", "-1", NULL});
    add(&arguments, input->after);
    add(&arguments, (const char *[]){"pipe:1", NULL});
    ChildStream *stream =
        child_stream_start(arguments.items, input->block_size, input->listener, input->context);
    if (!stream && errno == ENOENT) {
        error_failed(error, "films need the ffmpeg program, which was not found. On Debian or "
                            "Ubuntu: sudo apt install ffmpeg. Elsewhere, get it from ffmpeg.org, "
                            "and add its folder to PATH");
    } else if (!stream) {
        error_failed(error, "cannot start ffmpeg: %s", strerror(errno));
    }
    return stream;
}

double ffmpeg_input_number_after(const char *line, const char *label) {
    const char *found = strstr(line, label);
    if (!found) {
        return NAN;
    }
    const char *start = found + strlen(label);
    char *end = NULL;
    const double number = strtod(start, &end);
    return end > start ? number : NAN;
}

// "frame:7    pts:233333  pts_time:0.233333", perhaps after half a message of another thread.
// A frame without a time has "NOPTS".
bool ffmpeg_input_read_time(const char *line, double *t) {
    if (!strstr(line, "frame:") || !strstr(line, " pts_time:")) {
        return false;
    }
    *t = ffmpeg_input_number_after(line, " pts:") * 1e-6;
    return true;
}
