#include "recording/film/ffmpeg_scan.h"

#include "base/memory.h"
#include "base/os/os.h"
#include "recording/film/ffmpeg_input.h"
#include "recording/film/ffmpeg_log.h"
#include "recording/film/film_limits.h"

#include <stdlib.h>
#include <string.h>

enum { BLOCK_BYTES = 1 << 14 };

// Of a packet's flags: it is decoded, but an edit list hides it.
enum { PACKET_HIDDEN = 4 };

// A run that prints ffmpeg's format "framecrc": a heading, and a line for each packet.
typedef struct {
    ChildStream *stream; // NULL once it has ended
    FfmpegLog log;
    char line[256];
    size_t line_length;

    double tick; // s
    double width, height, pixel_aspect;
    FrameTimes times;
    bool has_only_decoding_times; // as in an AVI
} Listing;

struct FfmpegScan {
    const char *path;
    Listing picture, packets;
};

static bool start_listing(Listing *listing, const char *path, const char *level,
                          const char *const *options, Error *error) {
    const FfmpegInput input = {.path = path,
                               .before = (const char *[]){"-loglevel", level, NULL},
                               .after = options,
                               .block_size = BLOCK_BYTES,
                               .listener = ffmpeg_log_hear,
                               .context = &listing->log};
    listing->stream = ffmpeg_input_start(&input, error);
    return listing->stream != NULL;
}

FfmpegScan *ffmpeg_scan_start(const char *path, Error *error) {
    const char *const filters = "trim=end_frame=1,settb=AVTB," FFMPEG_PRINT_TIMES ",setpts=0";
    const char *const picture[] = {"-vf", filters, "-frames:v", "1", "-f", "framecrc", NULL};
    const char *const packets[] = {"-c", "copy", "-f", "framecrc", NULL};
    FfmpegScan *scan = memory_zeroed(1, sizeof *scan);
    scan->path = path;
    if (!start_listing(&scan->picture, path, "level+info", picture, error) ||
        !start_listing(&scan->packets, path, "level+error", packets, error)) {
        ffmpeg_scan_stop(scan);
        return NULL;
    }
    return scan;
}

void ffmpeg_scan_stop(FfmpegScan *scan) {
    if (scan) {
        child_stream_stop(scan->picture.stream);
        child_stream_stop(scan->packets.stream);
        frame_times_destroy(&scan->picture.times);
        frame_times_destroy(&scan->packets.times);
        free(scan);
    }
}

// "0, -1024, 0, 512, 2857, 0x4b2f91c3, F=0x0": track, times of decoding and showing, and more.
static void read_packet(Listing *listing, const char *line) {
    static const double no_time = -9e18; // and below
    char *end = NULL;
    const double decoded = strtod(line + strlen("0,"), &end);
    const double shown = *end == ',' ? strtod(end + 1, NULL) : no_time;
    const char *flags = strstr(line, "F=");
    if (flags && (strtoul(flags + strlen("F="), NULL, 16) & PACKET_HIDDEN)) {
        return;
    }
    if (shown > no_time) {
        frame_times_add(&listing->times, shown * listing->tick);
    } else if (decoded > no_time) {
        frame_times_add(&listing->times, decoded * listing->tick);
        listing->has_only_decoding_times = true;
    }
}

static void read_line(Listing *listing, const char *line) {
    const double first = ffmpeg_input_number_after(line, ":");
    if (text_starts(line, "0,")) {
        read_packet(listing, line);
    } else if (text_starts(line, "#tb 0:")) {
        listing->tick = first / ffmpeg_input_number_after(line, "/");
    } else if (text_starts(line, "#sar 0:")) {
        listing->pixel_aspect = first / ffmpeg_input_number_after(line, "/");
    } else if (text_starts(line, "#dimensions 0:")) {
        listing->width = first;
        listing->height = ffmpeg_input_number_after(line, "x");
    }
}

static void read_block(Listing *listing, ChildBlock block) {
    for (size_t i = 0; i < block.size; i++) {
        if (block.bytes[i] == '\n') {
            listing->line[listing->line_length] = '\0';
            listing->line_length = 0;
            read_line(listing, listing->line);
        } else if (listing->line_length + 1 < sizeof listing->line) {
            listing->line[listing->line_length++] = (char)block.bytes[i];
        }
    }
}

// Ready once the run has ended well.
static FilmState follow(Listing *listing, const char *path, double deadline, Error *error) {
    while (listing->stream) {
        ChildBlock block;
        const ChildStreamState state =
            child_stream_next(listing->stream, deadline - os_clock(), &block);
        if (state == CHILD_BLOCK) {
            read_block(listing, block);
        }
        if (!film_check_length(path, listing->log.duration, listing->times.count, error)) {
            return FILM_FAILED;
        }
        if (state == CHILD_WAITING) {
            return FILM_WAITING;
        }
        // It takes the early end of a file for the end of the film, and succeeds.
        if (state == CHILD_FAILED || listing->log.trouble == TROUBLE_CUT_SHORT) {
            ffmpeg_log_explain(&listing->log, path, error);
            return FILM_FAILED;
        }
        if (state == CHILD_SUCCEEDED) {
            child_stream_stop(listing->stream);
            listing->stream = NULL;
        }
    }
    return FILM_READY;
}

// The picture has been turned upright. Pixels that are not square are stretched, as players do.
static bool measure_picture(const Listing *picture, const char *path, FilmFacts *facts,
                            Error *error) {
    if (!picture->log.has_frame || !(picture->width >= 1 && picture->height >= 1)) {
        return error_input(error, "%s is damaged: it has no frame that can be decoded", path);
    }
    const double aspect = picture->pixel_aspect > 0 ? picture->pixel_aspect : 1;
    const double width = round(picture->width * fmax(aspect, 1));
    const double height = round(picture->height / fmin(aspect, 1));
    if (!film_check_picture(path, width, height, error)) {
        return false;
    }
    facts->width = (int)width;
    facts->height = (int)height;
    return true;
}

// The film begins with the first frame that can be decoded.
static void align_times(Listing *packets, double first_time) {
    FrameTimes *times = &packets->times;
    if (packets->has_only_decoding_times) {
        frame_times_sort(times, -INFINITY);
        const double delay = first_time - times->t[0];
        for (size_t i = 0; i < times->count; i++) {
            times->t[i] += delay;
        }
    }
    frame_times_sort(times, first_time);
}

static bool conclude(FfmpegScan *scan, FfmpegFindings *findings, Error *error) {
    const FfmpegLog *log = &scan->picture.log;
    FrameTimes *times = &scan->packets.times;
    FilmFacts facts = {0};
    if (!measure_picture(&scan->picture, scan->path, &facts, error)) {
        return false;
    }
    align_times(&scan->packets, log->first_time);
    if (!film_check_moves(scan->path, times->count, error)) {
        return false;
    }
    frame_times_describe(times, log->shot_at, &facts);
    if (!film_check_length(scan->path, facts.duration, times->count, error)) {
        return false;
    }
    *findings =
        (FfmpegFindings){.facts = facts, .times = *times, .has_fps_mode = log->has_fps_mode};
    *times = (FrameTimes){0};
    return true;
}

FilmState ffmpeg_scan_work(FfmpegScan *scan, double timeout, FfmpegFindings *findings,
                           Error *error) {
    const double deadline = os_clock() + timeout;
    FilmState state = follow(&scan->picture, scan->path, deadline, error);
    if (state == FILM_READY) {
        state = follow(&scan->packets, scan->path, deadline, error);
    }
    if (state == FILM_READY && !conclude(scan, findings, error)) {
        state = FILM_FAILED;
    }
    return state;
}
