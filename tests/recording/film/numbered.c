#include "numbered.h"

#include "support/check.h"

#include <stdlib.h>

enum { BITS = 8 };

static const double patience_s = 120; // only ends a hang

static void run_ffmpeg(const Sandbox *sandbox, const char *const *first, const char *const *rest) {
    const char *all[64] = {"-loglevel", "error", "-y"};
    int count = 3;
    for (; *first; first++) {
        all[count++] = *first;
    }
    for (; rest && *rest; rest++) {
        all[count++] = *rest;
    }
    Outcome outcome = subprocess_run(sandbox, (Launch){.program = "ffmpeg", .arguments = all});
    assert_exit(&outcome, 0);
    outcome_destroy(&outcome);
}

void numbered_ffmpeg(const Sandbox *sandbox, const char *const *arguments) {
    run_ffmpeg(sandbox, arguments, NULL);
}

// The lower half has a bar for each bit.
static void paint(uint8_t *rgb, int number) {
    for (int y = 0; y < NUMBERED_HEIGHT; y++) {
        for (int x = 0; x < NUMBERED_WIDTH; x++, rgb += 3) {
            const unsigned bit = (unsigned)x * BITS / NUMBERED_WIDTH;
            const bool is_white = y >= NUMBERED_HEIGHT / 2 && (((unsigned)number >> bit) & 1U);
            const bool is_red = x < NUMBERED_HEIGHT / 2 && y < NUMBERED_HEIGHT / 2;
            rgb[0] = is_white || is_red ? 255 : 0;
            rgb[1] = rgb[2] = is_white ? 255 : 0;
        }
    }
}

void numbered_make(const Sandbox *sandbox, const char *const *options) {
    const size_t frame_bytes = (size_t)NUMBERED_WIDTH * NUMBERED_HEIGHT * 3;
    uint8_t *frames = malloc(frame_bytes * NUMBERED_FRAMES);
    for (int i = 0; i < NUMBERED_FRAMES; i++) {
        paint(frames + (size_t)i * frame_bytes, i);
    }
    sandbox_write_bytes(sandbox, "frames.rgb", frames, frame_bytes * NUMBERED_FRAMES);
    free(frames);
    run_ffmpeg(
        sandbox,
        ARGS("-f", "rawvideo", "-pix_fmt", "rgb24", "-s", "128x64", "-r", "30", "-i", "frames.rgb"),
        options);
}

static const uint8_t *pixel_at(const FilmFrame *frame, double across, double down) {
    const size_t x = (size_t)(across * frame->width);
    const size_t y = (size_t)(down * frame->height);
    return frame->pixels + 4 * (y * (size_t)frame->width + x);
}

int numbered_read(const FilmFrame *frame) {
    int number = 0;
    for (int bit = BITS - 1; bit >= 0; bit--) {
        number = 2 * number + (pixel_at(frame, (bit + 0.5) / BITS, 0.75)[1] > 128 ? 1 : 0);
    }
    return number;
}

bool numbered_is_red(const FilmFrame *frame, double across, double down) {
    const uint8_t *pixel = pixel_at(frame, across, down);
    return pixel[0] > 200 && pixel[1] < 60 && pixel[2] < 60 && pixel[3] == 255;
}

Film *numbered_open(const char *path, FilmFacts *facts) {
    Error error;
    Film *film = film_open(path, &error);
    if (!film || film_facts(film, patience_s, facts, &error) == FILM_FAILED) {
        fail_msg("%s", error.message);
    }
    assert_int_equal(film_facts(film, 0, facts, &error), FILM_READY);
    return film;
}

FilmState numbered_await(Film *film, FilmFrame *frame, Error *error) {
    const FilmState state = film_next(film, patience_s, frame, error);
    assert_int_not_equal(state, FILM_WAITING);
    return state;
}

FilmFrame numbered_next(Film *film) {
    FilmFrame frame;
    Error error = {.message = "the film has ended"};
    if (numbered_await(film, &frame, &error) != FILM_READY) {
        fail_msg("%s", error.message);
    }
    return frame;
}
