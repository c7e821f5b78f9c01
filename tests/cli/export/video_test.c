// MP4 and GIF files, as ffprobe and ffmpeg read them, and what a failure leaves behind.
#include "cli/export/ffprobe.h"
#include "support/check.h"
#include "support/pixels.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

static void run_ok(const Sandbox *sandbox, const char *const *arguments) {
    Outcome outcome = cli_ok(sandbox, arguments);
    assert_string_equal(outcome.err, "");
    outcome_destroy(&outcome);
}

static void expect_video(const Sandbox *sandbox, const char *name, VideoFacts expected) {
    Outcome outcome = ffprobe_expect(sandbox, name, expected);
    outcome_destroy(&outcome);
}

TEST(an_mp4_is_what_common_players_take_whatever_its_name) {
    const char *name = "-a: 'b' \"<c>\" & %03d.mp4";
    const Sandbox sandbox = sandbox_create();
    run_ok(&sandbox, ARGS("render", "--duration=0.25", "--size=321x180", "-o", name));
    Outcome stream = ffprobe_expect(&sandbox, name, (VideoFacts){"h264", 322, 180, 15, 0.25});
    assert_contains(stream.out, "pix_fmt=yuv420p");
    assert_contains(stream.out, "color_space=bt709\ncolor_transfer=bt709\ncolor_primaries=bt709");
    // The index is the box after the 32 bytes of the file type, so playing can start at once.
    char *bytes = sandbox_read(&sandbox, name, NULL);
    assert_memory_equal(bytes + 36, "moov", 4);
    assert_int_equal(sandbox_count(&sandbox, "."), 1);
    free(bytes);
    outcome_destroy(&stream);
    sandbox_destroy(&sandbox);
}

TEST(the_length_is_the_duration_over_the_speed_and_a_gif_keeps_it_at_its_own_rate) {
    const Sandbox sandbox = sandbox_create();
    run_ok(&sandbox, ARGS("render", "--duration=0.15", "--speed=0.5", "--fps=30", "--size=161x90",
                          "-o", "a.gif", "-o", "a.mp4"));
    expect_video(&sandbox, "a.gif", (VideoFacts){"gif", 161, 90, 10, 0.3});
    expect_video(&sandbox, "a.mp4", (VideoFacts){"h264", 162, 90, 9, 0.3});
    run_ok(&sandbox, ARGS("render", "--length=0.1", "--speed=4", "--size=160x90", "-o", "a.gif"));
    expect_video(&sandbox, "a.gif", (VideoFacts){"gif", 160, 90, 5, 0.1});
    sandbox_destroy(&sandbox);
}

// Large enough that their middles keep their colour through the codec.
#define BOBS "chaos", "--plots=none", "--trail=0", "--m1=10", "--m2=10", "--size=640x360"

static Pixels still_at(const Sandbox *sandbox, const char *at) {
    run_ok(sandbox, ARGS("render", BOBS, "--at", at, "-o", "still.png"));
    return pixels_load(sandbox_path(sandbox, "still.png").s);
}

// Pixels whose green differs by half of a bob's against the background: more than a codec's loss.
static int count_misplaced(const Pixels *a, const Pixels *b) {
    int count = 0;
    for (int i = 0; i < a->width * a->height; i++) {
        const int green_a = (int)(a->colours[i] >> 8U & 0xFFU);
        const int green_b = (int)(b->colours[i] >> 8U & 0xFFU);
        if (abs(green_a - green_b) > 80) {
            count++;
        }
    }
    return count;
}

TEST(a_frame_shows_its_exact_time_in_the_true_colours) {
    const Sandbox sandbox = sandbox_create();
    run_ok(&sandbox, ARGS("render", BOBS, "--at=0.6", "--speed=2", "--fps=25", "--duration=0.4",
                          "-o", "a.gif", "-o", "a.mp4"));
    Pixels still = still_at(&sandbox, "0.84"); // 0.6 + 3 × 2 / 25
    Pixels next = still_at(&sandbox, "0.85");
    // Untagged, since libpng would convert from the video's transfer curve.
    const char *third = "select=eq(n\\,3),setparams=color_trc=unknown";
    for (const char *const *name = ARGS("a.gif", "a.mp4"); *name; name++) {
        Outcome cut =
            subprocess_run(&sandbox, (Launch){"ffmpeg", ARGS("-y", "-i", *name, "-vf", third,
                                                             "-frames:v", "1", "frame.png")});
        assert_exit(&cut, 0);
        Pixels frame = pixels_load(sandbox_path(&sandbox, "frame.png").s);
        assert_int_equal(count_misplaced(&frame, &still), 0);
        assert_true(count_misplaced(&frame, &next) > 50);
        assert_true(pixels_count(&frame, pixels_whole(&frame), PIXEL_A, 6) > 100);
        pixels_destroy(&frame);
        outcome_destroy(&cut);
    }
    pixels_destroy(&still);
    pixels_destroy(&next);
    sandbox_destroy(&sandbox);
}

static Sandbox sandbox_with_old_video(void) {
    const Sandbox sandbox = sandbox_create();
    sandbox_write(&sandbox, "old.mp4", "precious");
    return sandbox;
}

static void expect_unharmed(const Sandbox *sandbox) {
    sandbox_assert_text(sandbox, "old.mp4", "precious");
    assert_int_equal(sandbox_count(sandbox, "."), 1);
}

#define TO_OLD_VIDEO "render", "--size=160x90", "-o", "old.mp4", "-o", "new.gif"

static void expect_failure(Launch launch, const char *cause) {
    const Sandbox sandbox = sandbox_with_old_video();
    Outcome outcome = subprocess_run(&sandbox, launch);
    assert_exit(&outcome, 1);
    assert_contains(outcome.err, "old.mp4");
    assert_contains(outcome.err, cause);
    assert_ptr_equal(strchr(outcome.err, '\n') + 1, strchr(outcome.err, '\0'));
    expect_unharmed(&sandbox);
    outcome_destroy(&outcome);
    sandbox_destroy(&sandbox);
}

TEST(without_ffmpeg_the_message_says_how_to_get_it) {
    expect_failure((Launch){PENDULA, ARGS(TO_OLD_VIDEO), ARGS("PATH=.", NO_LEAK_CHECK)},
                   "apt install ffmpeg");
}

TEST(a_full_disk_harms_nothing) {
    expect_failure((Launch){PENDULA, ARGS(TO_OLD_VIDEO, "--duration=0.5"), ARGS(NO_LEAK_CHECK),
                            .file_limit = 2000},
                   "File too large");
}

TEST(a_motion_that_blows_up_harms_nothing) {
    expect_failure((Launch){PENDULA,
                            ARGS(TO_OLD_VIDEO, "--method=euler", "--dt=0.1", "--fps=1", "--at=60"),
                            ARGS(NO_LEAK_CHECK)},
                   "blew up");
}

static bool has_progressed(const Subprocess *process) {
    char *printed = subprocess_output(process);
    const bool found = strstr(printed, "progress = 0.0") != NULL;
    free(printed);
    return found;
}

TEST(ctrl_c_or_a_kill_in_mid_video_leaves_nothing) {
    static const int signals[] = {SIGINT, SIGKILL};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        const Sandbox sandbox = sandbox_with_old_video();
        Subprocess process = subprocess_start(
            &sandbox, (Launch){PENDULA, ARGS(TO_OLD_VIDEO, "--duration=60", "--progress")});
        AWAIT(has_progressed(&process));
        Outcome outcome = subprocess_kill(&process, signals[i]);
        assert_exit(&outcome, 128 + signals[i]);
        expect_unharmed(&sandbox);
        outcome_destroy(&outcome);
        sandbox_destroy(&sandbox);
    }
}

TEST(a_video_of_too_many_steps_is_refused_at_once) {
    const Sandbox sandbox = sandbox_with_old_video();
    cli_refuses(&sandbox, ARGS(TO_OLD_VIDEO, "--length=1e9"), 2, ARGS("--length", "steps"));
    expect_unharmed(&sandbox);
    sandbox_destroy(&sandbox);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_mp4_is_what_common_players_take_whatever_its_name),
        cmocka_unit_test(
            the_length_is_the_duration_over_the_speed_and_a_gif_keeps_it_at_its_own_rate),
        cmocka_unit_test(a_frame_shows_its_exact_time_in_the_true_colours),
        cmocka_unit_test(without_ffmpeg_the_message_says_how_to_get_it),
        cmocka_unit_test(a_full_disk_harms_nothing),
        cmocka_unit_test(a_motion_that_blows_up_harms_nothing),
        cmocka_unit_test(ctrl_c_or_a_kill_in_mid_video_leaves_nothing),
        cmocka_unit_test(a_video_of_too_many_steps_is_refused_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
