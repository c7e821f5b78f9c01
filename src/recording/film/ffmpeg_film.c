#include "recording/film/ffmpeg_film.h"

#include "base/memory.h"
#include "base/os/file_size.h"
#include "base/os/os.h"
#include "recording/film/ffmpeg_input.h"
#include "recording/film/ffmpeg_log.h"
#include "recording/film/ffmpeg_scan.h"
#include "recording/film/film_limits.h"

#include <stdlib.h>
#include <string.h>

// To pass over this many frames costs about as much as to start ffmpeg anew.
enum { NEAR_FRAMES = 30 };

// One run of ffmpeg, from some frame to the end of the film. Frames are named by their index.
typedef struct {
    ChildStream *stream; // NULL if there is none
    int width, height;
    bool has_sought; // else it decodes from the start of the file
    FfmpegLog log;
    FrameTimes announced; // of the frames that it has begun to write
    size_t taken;         // how many of those
    size_t position;      // the frame taken last, or before any, the first that was asked for
    const uint8_t *held;  // that frame's pixels, while they last
} Run;

typedef struct {
    Path path;
    FfmpegScan *scan; // until the facts are known
    FfmpegFindings found;

    FilmRange range;
    size_t wanted, last; // frames
    double lead;         // s before the wanted frame at which a run begins to look for it
    Run run;
} FfmpegFilm;

static bool check_file(const char *path, Error *error) {
    const int64_t bytes = os_file_size(path);
    if (bytes < 0 && os_file_stamp(path) != 0) {
        return error_input(error, "cannot read %s: a film must be a file, not a folder or a pipe",
                           path);
    }
    size_t size = 0;
    char *start = os_read(path, 0, &size, error);
    if (!start) {
        return false;
    }
    free(start);
    if (size == 0) {
        return error_input(error, "%s is empty. Copy it from the camera again", path);
    }
    return film_check_bytes(path, (double)bytes, error);
}

static void *open_film(const char *path, Error *error) {
    if (!check_file(path, error)) {
        return NULL;
    }
    FfmpegFilm *film = memory_zeroed(1, sizeof *film);
    text_append(film->path.s, sizeof film->path.s, "%s", path);
    film->scan = ffmpeg_scan_start(film->path.s, error);
    if (!film->scan) {
        free(film);
        return NULL;
    }
    return film;
}

static void stop_run(Run *run) {
    child_stream_stop(run->stream);
    frame_times_destroy(&run->announced);
    *run = (Run){0};
}

static void close_film(void *own) {
    FfmpegFilm *film = own;
    stop_run(&film->run);
    ffmpeg_scan_stop(film->scan);
    frame_times_destroy(&film->found.times);
    free(film);
}

static FilmState find_facts(void *own, double timeout, FilmFacts *facts, Error *error) {
    FfmpegFilm *film = own;
    const FilmState state = ffmpeg_scan_work(film->scan, timeout, &film->found, error);
    if (state != FILM_WAITING) {
        ffmpeg_scan_stop(film->scan);
        film->scan = NULL;
        *facts = film->found.facts;
    }
    return state;
}

static void seek(void *own, FilmRange range) {
    FfmpegFilm *film = own;
    const FrameTimes *times = &film->found.times;
    film->range = range;
    film->wanted = frame_times_on_show(times, times->t[0] + range.from);
    film->last = frame_times_on_show(times, times->t[0] + range.to);
    film->lead = 0;
}

static size_t frame_bytes(const Run *run) {
    return (size_t)run->width * (size_t)run->height * 4;
}

static void hear(void *context, const char *line) {
    Run *run = context;
    double t = 0;
    if (ffmpeg_input_read_time(line, &t)) {
        frame_times_add(&run->announced, t);
    } else {
        ffmpeg_log_hear(&run->log, line);
    }
}

static bool start_run(FfmpegFilm *film, Error *error) {
    const double *t = film->found.times.t;
    const double seek_to = t[film->wanted] - film->lead;
    Run *run = &film->run;
    stop_run(run);
    *run = (Run){.width = film->range.width,
                 .height = film->range.height,
                 .has_sought = seek_to > t[0],
                 .position = film->wanted};

    const Text place = text_format("%.6f", seek_to + FILM_SAME_TIME);
    // A damaged frame ends the run, where it would be patched up with parts of other frames.
    const char *const plain[] = {"-loglevel", "level+error", "-xerror", NULL};
    const char *const seeking[] = {
        "-loglevel", "level+error", "-xerror", "-noaccurate_seek", "-seek_timestamp", "1",
        "-ss",       place.s,       NULL};

    const double previous = film->wanted > 0 ? t[film->wanted - 1] : t[0] - 2 * FILM_SAME_TIME;
    const Text filters = text_format(
        "settb=AVTB,trim=start_pts=%.0f,%s,setpts=N,scale=%d:%d:flags=area,format=rgba",
        1e6 * (previous + t[film->wanted]) / 2, FFMPEG_PRINT_TIMES, run->width, run->height);
    const char *const output[] = {"-vf",
                                  filters.s,
                                  film->found.has_fps_mode ? "-fps_mode" : "-vsync",
                                  "passthrough",
                                  "-enc_time_base",
                                  "1:1000000",
                                  "-threads",
                                  "1",
                                  "-flush_packets",
                                  "1",
                                  "-f",
                                  "rawvideo",
                                  NULL};
    const FfmpegInput input = {.path = film->path.s,
                               .before = run->has_sought ? seeking : plain,
                               .after = output,
                               .block_size = frame_bytes(run),
                               .listener = hear,
                               .context = run};
    run->stream = ffmpeg_input_start(&input, error);
    return run->stream != NULL;
}

static bool run_will_serve(const FfmpegFilm *film) {
    const Run *run = &film->run;
    const size_t soonest = run->position + (run->taken > 0 && !run->held ? 1 : 0);
    return run->stream && run->width == film->range.width && run->height == film->range.height &&
           film->wanted >= soonest && film->wanted <= run->position + NEAR_FRAMES;
}

// Ends when the run has no more frames, for whatever reason.
static FilmState take_frame(FfmpegFilm *film, double timeout) {
    Run *run = &film->run;
    ChildBlock block;
    run->held = NULL;
    const ChildStreamState state = child_stream_next(run->stream, timeout, &block);
    if (state == CHILD_WAITING) {
        return FILM_WAITING;
    }
    if (state != CHILD_BLOCK || block.size < frame_bytes(run) ||
        run->taken >= run->announced.count) {
        return FILM_ENDED;
    }
    const double t = run->announced.t[run->taken++];
    run->position = isnan(t) ? run->position + 1 : frame_times_nearest(&film->found.times, t);
    run->held = block.bytes;
    return FILM_READY;
}

static FilmState report_damage(FfmpegFilm *film, Error *error) {
    const double *t = film->found.times.t;
    if (check_file(film->path.s, error)) {
        error_input(error,
                    "%s is damaged at about %.2f s. Use a part before or after that, or "
                    "copy it from the camera again",
                    film->path.s, t[film->wanted] - t[0]);
    }
    stop_run(&film->run);
    return FILM_FAILED;
}

// Some containers seek to a frame that cannot be decoded by itself, and the first that can comes
// too late. The next try begins earlier.
static bool has_missed(const FfmpegFilm *film, FilmState state) {
    const Run *run = &film->run;
    const bool is_late = run->taken == 1 && state == FILM_READY && run->position > film->wanted;
    return run->has_sought && (is_late || (run->taken == 0 && state == FILM_ENDED));
}

// Leaves the wanted frame held. An interlaced film may list both halves of each frame, so the one
// after it will do too.
static FilmState reach_wanted(FfmpegFilm *film, double deadline, Error *error) {
    static const double longest_lead = 20; // s, more than lies between two key frames
    Run *run = &film->run;
    if (!run_will_serve(film) && !start_run(film, error)) {
        return FILM_FAILED;
    }
    while (!run->held || run->position < film->wanted) {
        const FilmState state = take_frame(film, deadline - os_clock());
        if (state == FILM_WAITING) {
            return state;
        }
        if (has_missed(film, state) && film->lead < longest_lead) {
            film->lead = 4 * film->lead + 1;
            if (!start_run(film, error)) {
                return FILM_FAILED;
            }
        } else if (state == FILM_ENDED) {
            const bool is_last = run->taken > 0 && film->wanted + 1 == film->found.times.count &&
                                 !run->log.first_error.s[0];
            return is_last ? FILM_ENDED : report_damage(film, error);
        }
    }
    return run->position > film->wanted + 1 ? report_damage(film, error) : FILM_READY;
}

static FilmState next(void *own, double timeout, FilmFrame *frame, Error *error) {
    FfmpegFilm *film = own;
    if (film->wanted > film->last) {
        return FILM_ENDED;
    }
    const FilmState state = reach_wanted(film, os_clock() + timeout, error);
    if (state != FILM_READY) {
        return state;
    }
    const FrameTimes *times = &film->found.times;
    if (film->run.position >= times->count) {
        return FILM_ENDED;
    }
    frame->t = times->t[film->run.position] - times->t[0];
    frame->pixels = film->run.held;
    film->wanted = film->run.position + 1;
    return FILM_READY;
}

const FilmSource ffmpeg_film = {
    .open = open_film, .close = close_film, .facts = find_facts, .seek = seek, .next = next};
