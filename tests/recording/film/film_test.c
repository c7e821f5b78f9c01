// Films as cameras store them, read frame by frame.
#include "numbered.h"
#include "recording/simulated/simulated.h"
#include "scene/recording_file.h"
#include "support/check.h"

#include <stdlib.h>
#include <string.h>

// With frames stored out of order, and a key frame only now and then.
#define H264 "-c:v", "libx264", "-pix_fmt", "yuv420p", "-g", "25", "-sc_threshold", "0"

static const double tick_s = 1e-3; // Matroska's, the coarsest

static double even_time(int frame) {
    return (double)frame / NUMBERED_FPS;
}

// Three quick frames, then a longer gap; and once a stall of two seconds.
#define UNEVEN "settb=1/1000,setpts=N*20+floor(N/3)*17+gte(N\\,50)*2000"

static double uneven_time(int frame) {
    return (frame * 20 + floor(frame / 3.0) * 17 + (frame >= 50 ? 2000 : 0)) / 1000;
}

static void assert_ended(Film *film) {
    FilmFrame frame;
    Error error;
    assert_int_equal(numbered_await(film, &frame, &error), FILM_ENDED);
}

// The film holds the numbered frames from `first` on, each once and at its time.
static FilmFacts check_film(const Sandbox *sandbox, const char *name, int first,
                            double (*time_of)(int)) {
    FilmFacts facts;
    Film *film = numbered_open(sandbox_path(sandbox, name).s, &facts);
    film_seek(film, NAN, NAN, 1000);
    for (int i = first; i < NUMBERED_FRAMES; i++) {
        const FilmFrame frame = numbered_next(film);
        assert_int_equal(numbered_read(&frame), i);
        assert_near(frame.t, time_of(i) - time_of(first), tick_s);
    }
    assert_ended(film);

    // The last, one just before a key frame, one a little ahead, and that one again.
    const int places[] = {NUMBERED_FRAMES - 1, 49, 60, 60};
    for (int i = 0; i < COUNT_OF(places); i++) {
        const double t = lerp(time_of(places[i]), time_of(places[i] + 1), 0.8) - time_of(first);
        film_seek(film, t, t, 1000);
        const FilmFrame frame = numbered_next(film);
        assert_int_equal(numbered_read(&frame), places[i]);
        assert_ended(film);
    }
    film_close(film);
    return facts;
}

TEST(a_film_with_sound_and_a_data_track) {
    const Sandbox sandbox = sandbox_create();
    numbered_make(&sandbox, ARGS("-f", "lavfi", "-i", "sine=duration=4", "-map", "1", "-map", "0",
                                 H264, "-timecode", "01:00:00:00", "a.mov"));
    const FilmFacts facts = check_film(&sandbox, "a.mov", 0, even_time);
    assert_int_equal(facts.width, NUMBERED_WIDTH);
    assert_int_equal(facts.height, NUMBERED_HEIGHT);
    assert_near(facts.duration, 3, 1e-6);
    assert_near(facts.fps, NUMBERED_FPS, 1e-6);
    assert_true(isnan(facts.true_fps));
    assert_false(facts.is_simulated);
    sandbox_destroy(&sandbox);
}

TEST(other_containers_give_the_same_frames) {
    const Sandbox sandbox = sandbox_create();
    numbered_make(&sandbox, ARGS(H264, "a.mts", H264, "a.avi", "-c:v", "libvpx", "a.webm"));
    check_film(&sandbox, "a.mts", 0, even_time);
    check_film(&sandbox, "a.avi", 0, even_time);
    check_film(&sandbox, "a.webm", 0, even_time);
    sandbox_destroy(&sandbox);
}

TEST(hevc_of_ten_bits_with_open_groups) {
    const Sandbox sandbox = sandbox_create();
    numbered_make(&sandbox, ARGS("-c:v", "libx265", "-pix_fmt", "yuv420p10le", "-tag:v", "hvc1",
                                 "-x265-params", "keyint=25:scenecut=0:open-gop=1", "a.mov"));
    check_film(&sandbox, "a.mov", 0, even_time);
    sandbox_destroy(&sandbox);
}

TEST(uneven_frames_keep_their_times) {
    const Sandbox sandbox = sandbox_create();
    numbered_make(&sandbox, ARGS("-vf", UNEVEN, "-r", "1000", H264, "a.mkv"));
    numbered_ffmpeg(&sandbox, ARGS("-i", "a.mkv", "-c", "copy", "-use_editlist", "0", "a.mp4"));
    check_film(&sandbox, "a.mkv", 0, uneven_time);
    check_film(&sandbox, "a.mp4", 0, uneven_time);
    sandbox_destroy(&sandbox);
}

// A phone trims so: the hidden frames stay, since the others are built on them.
TEST(an_edit_list_hides_the_start) {
    const Sandbox sandbox = sandbox_create();
    numbered_make(&sandbox, ARGS(H264, "whole.mp4"));
    numbered_ffmpeg(&sandbox, ARGS("-ss", "0.4", "-i", "whole.mp4", "-c", "copy", "a.mp4"));
    assert_near(check_film(&sandbox, "a.mp4", 12, even_time).duration, 2.6, 1e-6);
    sandbox_destroy(&sandbox);
}

// Writes the track's matrix as a phone does, for a clockwise turn.
static void turn(const Sandbox *sandbox, const char *name, double angle_deg) {
    enum { MATRIX_OFFSET = 44 }; // from the name of the box
    size_t size = 0;
    char *bytes = sandbox_read(sandbox, name, &size);
    size_t box = size - 4;
    while (memcmp(bytes + box, "tkhd", 4) != 0) {
        box--;
    }
    const double c = round(cos(radians(angle_deg)));
    const double s = round(sin(radians(angle_deg)));
    const double matrix[] = {c, s, 0, -s, c};
    for (size_t i = 0; i < COUNT_OF(matrix); i++) {
        char *whole_part = bytes + box + MATRIX_OFFSET + 4 * i;
        whole_part[0] = (char)(matrix[i] < 0 ? -1 : 0);
        whole_part[1] = (char)matrix[i];
    }
    sandbox_write_bytes(sandbox, name, bytes, size);
    free(bytes);
}

TEST(a_turned_film_with_wide_pixels_is_as_a_player_shows_it) {
    const struct {
        double angle_deg;
        int width, height;
        Planar red;
    } cases[] = {{0, 192, 64, {0.1, 0.1}},
                 {90, 64, 192, {0.9, 0.1}},
                 {180, 192, 64, {0.9, 0.9}},
                 {270, 64, 192, {0.1, 0.9}}};
    const Sandbox sandbox = sandbox_create();
    numbered_make(&sandbox, ARGS("-vf", "setsar=3/2", H264, "a.mp4"));
    for (int i = 0; i < COUNT_OF(cases); i++) {
        turn(&sandbox, "a.mp4", cases[i].angle_deg);
        FilmFacts facts;
        Film *film = numbered_open(sandbox_path(&sandbox, "a.mp4").s, &facts);
        assert_int_equal(facts.width, cases[i].width);
        assert_int_equal(facts.height, cases[i].height);
        film_seek(film, 0, 0, 96);
        const FilmFrame frame = numbered_next(film);
        assert_near(frame.scale, 0.5, 0);
        assert_int_equal(frame.width, cases[i].width / 2);
        assert_int_equal(frame.height, cases[i].height / 2);
        assert_true(numbered_is_red(&frame, cases[i].red.x, cases[i].red.y));
        film_close(film);
    }
    sandbox_destroy(&sandbox);
}

TEST(slow_motion_gives_the_rate_of_the_camera) {
    const Sandbox sandbox = sandbox_create();
    numbered_make(&sandbox, ARGS(H264, "-movflags", "use_metadata_tags", "-metadata",
                                 "com.android.capture.fps=240.000000", "slow.mp4", H264,
                                 "-movflags", "use_metadata_tags", "-metadata",
                                 "com.android.capture.fps=30.000000", "plain.mp4"));
    FilmFacts facts;
    film_close(numbered_open(sandbox_path(&sandbox, "slow.mp4").s, &facts));
    assert_near(facts.true_fps, 240, 1e-6);
    film_close(numbered_open(sandbox_path(&sandbox, "plain.mp4").s, &facts));
    assert_true(isnan(facts.true_fps));
    sandbox_destroy(&sandbox);
}

TEST(frames_of_33_ms_each_were_shot_at_30_a_second) {
    const Sandbox sandbox = sandbox_create();
    numbered_make(&sandbox, ARGS(H264, "-vf", "setpts=N*0.033/TB,fps=1000/33", "rounded.mp4", H264,
                                 "exact.mkv"));
    FilmFacts facts;
    film_close(numbered_open(sandbox_path(&sandbox, "rounded.mp4").s, &facts));
    assert_near(facts.fps, 1000.0 / 33, 1e-3);
    assert_near(facts.true_fps, 30, 1e-3);
    // Its times are whole milliseconds too, but their errors do not add up.
    film_close(numbered_open(sandbox_path(&sandbox, "exact.mkv").s, &facts));
    assert_true(isnan(facts.true_fps));
    sandbox_destroy(&sandbox);
}

TEST(a_frames_own_time_finds_it_without_waiting) {
    const Sandbox sandbox = sandbox_create();
    numbered_make(&sandbox, ARGS(H264, "a.mp4"));
    FilmFacts facts;
    Film *film = numbered_open(sandbox_path(&sandbox, "a.mp4").s, &facts);
    for (int i = 40; i < 46; i++) {
        film_seek(film, even_time(i), even_time(i + 1), i < 44 ? 1000 : 64);
        FilmFrame frame;
        Error error;
        AWAIT(film_next(film, 0, &frame, &error) == FILM_READY);
        assert_int_equal(numbered_read(&frame), i);
        frame = numbered_next(film);
        assert_int_equal(numbered_read(&frame), i + 1);
        assert_ended(film);
    }
    film_close(film);
    sandbox_destroy(&sandbox);
}

static double mean_level(const uint8_t *pixels, int width, int height) {
    double sum = 0;
    for (int i = 0; i < width * height * 4; i++) {
        sum += pixels[i];
    }
    return sum / (4.0 * width * height);
}

TEST(the_sample_is_the_simulated_film) {
    const SimulatedPlan plan = simulated_sample();
    SimulatedFilm *simulated = simulated_create(&plan);
    const uint8_t *expected = simulated_draw(simulated, 100);
    FilmFacts facts;
    Film *film = numbered_open(RECORDING_SAMPLE, &facts);
    assert_true(facts.is_simulated);

    film_seek(film, 100.5 / plan.fps, NAN, FILM_MAX_SIDE);
    FilmFrame frame = numbered_next(film);
    assert_near(frame.t, 100 / plan.fps, 0);
    assert_memory_equal(frame.pixels, expected, (size_t)plan.width * (size_t)plan.height * 4);

    film_seek(film, frame.t, frame.t, 333);
    frame = numbered_next(film);
    assert_near(mean_level(frame.pixels, frame.width, frame.height),
                mean_level(expected, plan.width, plan.height), 0.5);
    assert_ended(film);
    film_close(film);
    simulated_destroy(simulated);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_film_with_sound_and_a_data_track),
        cmocka_unit_test(other_containers_give_the_same_frames),
        cmocka_unit_test(hevc_of_ten_bits_with_open_groups),
        cmocka_unit_test(uneven_frames_keep_their_times),
        cmocka_unit_test(an_edit_list_hides_the_start),
        cmocka_unit_test(a_turned_film_with_wide_pixels_is_as_a_player_shows_it),
        cmocka_unit_test(slow_motion_gives_the_rate_of_the_camera),
        cmocka_unit_test(frames_of_33_ms_each_were_shot_at_30_a_second),
        cmocka_unit_test(a_frames_own_time_finds_it_without_waiting),
        cmocka_unit_test(the_sample_is_the_simulated_film),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
