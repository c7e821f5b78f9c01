#include "sim/measurement/film_viewer.h"

#include "base/memory.h"
#include "base/os/os.h"
#include "base/os/process.h"
#include "base/path.h"
#include "sim/workers/worker_pool.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { AHEAD = 4, PIXEL_BYTES = 4 };

static const double film_wait_s = 0.02;
static const double poll_s = 0.002;      // between looks at the worker's frames
static const double same_time_s = 1e-5;  // less than any frame lasts
static const double farthest_read_s = 1; // a longer way ahead is quicker by a seek

typedef struct {
    FilmFrame frame;
    uint8_t *pixels; // owned
    size_t capacity;
} Slot;

typedef struct {
    double from; // s
    int longest_side;
} Seek;

struct FilmViewer {
    WorkerPool *pool;
    Job *job;
    bool is_running;
    atomic_bool is_stopping;

    // The worker's while it is running.
    Path name;
    Film *film;
    Seek seek;
    bool needs_seek;
    FilmState state; // WAITING or READY while frames may follow
    Error failure;

    // A ring. The caller has the slots from `taken` to before `filled`, and the worker the rest.
    Slot ahead[AHEAD];
    atomic_uint filled, taken;

    Slot shown;
    Seek asked;
    bool awaits_first; // frame since that seek
    uint64_t pictures;
    uint64_t first_picture; // its number. It may be later than was asked, and no seek would help
};

static void fill(Slot *slot, const FilmFrame *frame) {
    const size_t size = (size_t)frame->width * (size_t)frame->height * PIXEL_BYTES;
    if (size != slot->capacity) {
        free(slot->pixels);
        slot->pixels = memory_unset(size, 1);
        slot->capacity = size;
    }
    slot->frame = *frame;
    slot->frame.pixels = memcpy(slot->pixels, frame->pixels, size);
}

static FilmState decode(FilmViewer *viewer, double timeout) {
    if (!viewer->film) {
        viewer->film = film_open(viewer->name.s, &viewer->failure);
        return viewer->film ? FILM_READY : FILM_FAILED;
    }
    if (viewer->needs_seek) {
        FilmFacts facts;
        const FilmState state = film_facts(viewer->film, timeout, &facts, &viewer->failure);
        if (state == FILM_READY) {
            film_seek(viewer->film, viewer->seek.from, NAN, viewer->seek.longest_side);
            viewer->needs_seek = false;
        }
        return state;
    }
    FilmFrame frame;
    const FilmState state = film_next(viewer->film, timeout, &frame, &viewer->failure);
    if (state == FILM_READY) {
        fill(&viewer->ahead[viewer->filled % AHEAD], &frame);
        viewer->filled++;
    }
    return state;
}

static bool has_room(const FilmViewer *viewer) {
    return viewer->filled - viewer->taken < AHEAD;
}

// A browser decodes only once the page's code has returned, so there a wait ends the job.
static bool work(void *data, int worker) {
    (void)worker;
    FilmViewer *viewer = data;
    if (viewer->is_stopping || !has_room(viewer)) {
        return false;
    }
    viewer->state = decode(viewer, os_has_threads() ? film_wait_s : 0);
    return viewer->state == FILM_READY || (viewer->state == FILM_WAITING && os_has_threads());
}

// The viewer outlives its job.
static void leave(void *data) {
    (void)data;
}

FilmViewer *film_viewer_create(const char *name) {
    FilmViewer *viewer = memory_zeroed(1, sizeof *viewer);
    text_append(viewer->name.s, sizeof viewer->name.s, "%s", name);
    viewer->pool = worker_pool_create(1, false);
    viewer->job = worker_pool_add(viewer->pool, (JobSpec){work, leave, viewer});
    return viewer;
}

static void await_job(FilmViewer *viewer, double timeout) {
    if (viewer->is_running && worker_pool_wait(viewer->pool, viewer->job, timeout)) {
        viewer->is_running = false;
    }
}

void film_viewer_destroy(FilmViewer *viewer) {
    if (!viewer) {
        return;
    }
    viewer->is_stopping = true;
    worker_pool_drop(viewer->pool, viewer->job);
    worker_pool_destroy(viewer->pool);
    film_close(viewer->film);
    for (int i = 0; i < AHEAD; i++) {
        free(viewer->ahead[i].pixels);
    }
    free(viewer->shown.pixels);
    free(viewer);
}

static bool has_ended(const FilmViewer *viewer) {
    return !viewer->is_running && (viewer->state == FILM_ENDED || viewer->state == FILM_FAILED);
}

// The next frame to show; NULL if there is none yet.
static Slot *next_slot(FilmViewer *viewer) {
    return viewer->filled != viewer->taken ? &viewer->ahead[viewer->taken % AHEAD] : NULL;
}

static void take_frames_until(FilmViewer *viewer, double t) {
    Slot *next = next_slot(viewer);
    while (next && (viewer->awaits_first || next->frame.t <= t + same_time_s)) {
        const Slot free_slot = viewer->shown;
        viewer->shown = *next;
        *next = free_slot;
        viewer->taken++;
        viewer->awaits_first = false;
        viewer->pictures++;
        next = next_slot(viewer);
    }
}

// While one seek has shown nothing, no other is made: a quick scrub would never get a picture.
static bool wants_seek(FilmViewer *viewer, Seek wanted) {
    if (viewer->asked.longest_side == 0) {
        return true;
    }
    if (viewer->awaits_first) {
        return has_ended(viewer) && !next_slot(viewer) && wanted.from != viewer->asked.from;
    }
    const Slot *next = next_slot(viewer);
    const double shown = viewer->shown.frame.t;
    const bool is_behind =
        wanted.from < shown - same_time_s &&
        (wanted.from < viewer->asked.from || viewer->pictures > viewer->first_picture);
    const bool is_far = wanted.from > fmax(shown, viewer->asked.from) + farthest_read_s &&
                        (next ? next->frame.t < wanted.from : !has_ended(viewer));
    return is_behind || is_far || wanted.longest_side != viewer->asked.longest_side;
}

static void seek(FilmViewer *viewer, Seek wanted) {
    viewer->seek = wanted;
    viewer->asked = wanted;
    viewer->needs_seek = true;
    viewer->state = FILM_WAITING;
    viewer->taken = viewer->filled;
    viewer->awaits_first = true;
    viewer->first_picture = viewer->pictures + 1;
}

// Does all that needs no waiting. True if the picture is the one wanted.
static bool step_toward(FilmViewer *viewer, Seek wanted) {
    await_job(viewer, 0);
    take_frames_until(viewer, wanted.from);
    if (wants_seek(viewer, wanted)) {
        viewer->is_stopping = true;
        if (viewer->is_running) {
            return false;
        }
        seek(viewer, wanted);
    }
    if (!viewer->is_running && !has_ended(viewer) && has_room(viewer)) {
        viewer->is_stopping = false;
        viewer->is_running = true;
        worker_pool_start(viewer->pool, viewer->job);
    }
    const Slot *next = next_slot(viewer);
    if (next) {
        return !viewer->awaits_first && next->frame.t > wanted.from + same_time_s;
    }
    return has_ended(viewer);
}

bool film_viewer_show(FilmViewer *viewer, double t, int longest_side, double timeout) {
    const Seek wanted = {t, longest_side};
    const double deadline = os_clock() + timeout;
    bool has_it = step_toward(viewer, wanted);
    if (!os_has_threads()) {
        await_job(viewer, fmax(timeout, poll_s));
        return step_toward(viewer, wanted);
    }
    while (!has_it && os_clock() < deadline) {
        await_job(viewer, poll_s);
        has_it = step_toward(viewer, wanted);
    }
    return has_it;
}

FilmFrame film_viewer_picture(const FilmViewer *viewer) {
    return viewer->shown.frame;
}

uint64_t film_viewer_pictures(const FilmViewer *viewer) {
    return viewer->pictures;
}

const Error *film_viewer_failure(const FilmViewer *viewer) {
    return has_ended(viewer) && viewer->state == FILM_FAILED ? &viewer->failure : NULL;
}
