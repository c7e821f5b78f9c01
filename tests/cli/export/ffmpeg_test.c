// Videos with the ffmpeg of other machines, played by a script that stands in front of the real
// one.
#include "cli/export/ffprobe.h"
#include "support/check.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    char s[2 * sizeof(Path)];
} Setting;

typedef struct {
    Sandbox sandbox;
    const char *temporary; // the name of the folder that TMPDIR leads to
    Setting path, tmpdir;
} Machine;

// In `script`, `ffmpeg` is the real one, and $file is the file that it is told to write, if any.
static Machine machine_with(const char *script, const char *temporary) {
    Machine machine = {.sandbox = sandbox_create(), .temporary = temporary};
    const Sandbox *sandbox = &machine.sandbox;
    sandbox_make_folder(sandbox, "bin");
    sandbox_make_folder(sandbox, "out");
    sandbox_make_folder(sandbox, temporary);
    Setting text = {""};
    text_append(text.s, sizeof text.s,
                "#!/bin/bash\nPATH=${PATH#*:}\nlast=${!#}\n"
                "[[ $last = - ]] || file=${last#file:}\n%s\n",
                script);
    sandbox_write(sandbox, "bin/ffmpeg", text.s);
    assert_int_equal(chmod(sandbox_path(sandbox, "bin/ffmpeg").s, 0700), 0);
    text_append(machine.path.s, sizeof machine.path.s, "PATH=%s:%s", sandbox_path(sandbox, "bin").s,
                getenv("PATH"));
    text_append(machine.tmpdir.s, sizeof machine.tmpdir.s, "TMPDIR=%s", temporary);
    return machine;
}

static Subprocess start(const Machine *machine, const char *length, const char *name) {
    return subprocess_start(
        &machine->sandbox,
        (Launch){PENDULA, ARGS("render", "--size=160x90", "--fps=25", length, "-o", name),
                 ARGS(machine->path.s, machine->tmpdir.s, NO_LEAK_CHECK)});
}

static Outcome render(const Machine *machine, const char *name) {
    Subprocess process = start(machine, "--length=0.2", name);
    const Outcome outcome = subprocess_finish(&process);
    assert_int_equal(sandbox_count(&machine->sandbox, machine->temporary), 0);
    return outcome;
}

// Returns what ffprobe says of it.
static Outcome expect_made(const Machine *machine, const char *name, const char *codec) {
    Outcome outcome = render(machine, name);
    assert_exit(&outcome, 0);
    assert_string_equal(outcome.err, "");
    outcome_destroy(&outcome);
    return ffprobe_expect(&machine->sandbox, name, (VideoFacts){codec, 160, 90, 5, 0.2});
}

static void expect_both_made(const Machine *machine) {
    Outcome mp4 = expect_made(machine, "out/a.mp4", "h264");
    Outcome gif = expect_made(machine, "out/a.gif", "gif");
    assert_contains(mp4.out, "color_space=bt709\ncolor_transfer=bt709\ncolor_primaries=bt709");
    outcome_destroy(&mp4);
    outcome_destroy(&gif);
}

static void expect_failure(const Machine *machine, const char *name, const char *cause) {
    sandbox_write(&machine->sandbox, name, "precious");
    Outcome outcome = render(machine, name);
    assert_exit(&outcome, 1);
    assert_contains(outcome.err, cause);
    sandbox_assert_text(&machine->sandbox, name, "precious");
    outcome_destroy(&outcome);
}

TEST(without_libx264_another_h264_encoder_is_used) {
    const Machine machine = machine_with(
        "[[ $* = *libx264* || $* = *-crf* ]] && { echo 'Encoder not found' >&2; exit 1; }\n"
        "exec ffmpeg \"${@/libopenh264/libx264}\"",
        "tmp");
    expect_both_made(&machine);
    sandbox_destroy(&machine.sandbox);
}

TEST(without_any_h264_encoder_the_message_names_them_and_a_gif_still_works) {
    const Machine machine =
        machine_with("[[ $* =~ -c:v\\ [a-z]*264 ]] && { echo 'Encoder not found' >&2; exit 1; }\n"
                     "exec ffmpeg \"$@\"",
                     "tmp");
    expect_failure(&machine, "out/a.mp4", "libx264 or libopenh264");
    Outcome gif = expect_made(&machine, "out/a.gif", "gif");
    outcome_destroy(&gif);
    sandbox_destroy(&machine.sandbox);
}

TEST(an_ffmpeg_that_cannot_run_is_not_said_to_lack_an_encoder) {
    const Machine machine = machine_with("echo 'no libavcodec.so' >&2; exit 127", "tmp");
    expect_failure(&machine, "out/a.mp4", "no libavcodec.so");
    sandbox_destroy(&machine.sandbox);
}

// More than a pipe holds, before it reads its first frame.
TEST(whatever_ffmpeg_prints_a_good_video_is_kept) {
    const Machine machine = machine_with(
        "yes 'ERROR: ld.so: object cannot be preloaded' | head -n 20000 >&2\nexec ffmpeg \"$@\"",
        "tmp");
    expect_both_made(&machine);
    sandbox_destroy(&machine.sandbox);
}

TEST(a_file_that_was_cut_is_not_kept_though_ffmpeg_says_nothing) {
    const Machine machine =
        machine_with("ffmpeg \"$@\" || exit\n"
                     "[[ -z $file || $* = *palettegen* ]] || truncate -s -1 \"$file\"",
                     "tmp");
    expect_failure(&machine, "out/a.mp4", "incomplete");
    expect_failure(&machine, "out/a.gif", "incomplete");
    sandbox_destroy(&machine.sandbox);
}

// From version 7 on, the frames' own tags win over these options.
TEST(colours_are_tagged_by_an_ffmpeg_that_ignores_the_encoders_colour_options) {
    const Machine machine = machine_with(
        "while (($#)); do\n"
        "  case $1 in -color_primaries | -color_trc) shift ;; *) kept+=(\"$1\") ;; esac; shift\n"
        "done\nexec ffmpeg \"${kept[@]}\"",
        "tmp");
    expect_both_made(&machine);
    sandbox_destroy(&machine.sandbox);
}

// As on a share, where a file that has no name cannot be opened again.
TEST(ffmpeg_is_given_ordinary_files_whatever_their_path_holds) {
    const Machine machine = machine_with(
        "[[ $* =~ /dev/fd|/proc/ ]] && { echo 'No such file' >&2; exit 1; }\nexec ffmpeg \"$@\"",
        "-i pipe:1 'a\\b' [c],d;e=f %03d \"é\"\n ");
    expect_both_made(&machine);
    sandbox_destroy(&machine.sandbox);
}

TEST(a_temporary_folder_that_is_missing_is_named) {
    Machine machine = machine_with("exec ffmpeg \"$@\"", "tmp");
    machine.tmpdir = (Setting){"TMPDIR=gone"};
    expect_failure(&machine, "out/a.mp4", "gone: No such file or directory; set TMPDIR");
    sandbox_destroy(&machine.sandbox);
}

TEST(an_interrupt_leaves_no_temporary_file_even_if_ffmpeg_has_stalled) {
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    static const char *const scripts[] = {
        "[[ $file ]] && touch \"$file\" begun && exec sleep 600\nexec ffmpeg \"$@\"",
        "[[ $file ]] && touch begun\nexec ffmpeg \"$@\""};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        const Machine machine = machine_with(scripts[i % COUNT_OF(scripts)], "tmp");
        Subprocess process = start(&machine, "--length=1000", "out/a.mp4");
        AWAIT(sandbox_has(&machine.sandbox, "begun"));
        assert_int_equal(sandbox_count(&machine.sandbox, "tmp"), 1);
        Outcome outcome = subprocess_kill(&process, signals[i]);
        assert_exit(&outcome, 128 + signals[i]);
        assert_int_equal(sandbox_count(&machine.sandbox, "tmp"), 0);
        assert_int_equal(sandbox_count(&machine.sandbox, "out"), 0);
        outcome_destroy(&outcome);
        sandbox_destroy(&machine.sandbox);
    }
}

int main(void) {
    signal(SIGHUP, SIG_DFL); // either may have been ignored by whatever started the tests
    signal(SIGPIPE, SIG_DFL);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_libx264_another_h264_encoder_is_used),
        cmocka_unit_test(without_any_h264_encoder_the_message_names_them_and_a_gif_still_works),
        cmocka_unit_test(an_ffmpeg_that_cannot_run_is_not_said_to_lack_an_encoder),
        cmocka_unit_test(whatever_ffmpeg_prints_a_good_video_is_kept),
        cmocka_unit_test(a_file_that_was_cut_is_not_kept_though_ffmpeg_says_nothing),
        cmocka_unit_test(colours_are_tagged_by_an_ffmpeg_that_ignores_the_encoders_colour_options),
        cmocka_unit_test(ffmpeg_is_given_ordinary_files_whatever_their_path_holds),
        cmocka_unit_test(a_temporary_folder_that_is_missing_is_named),
        cmocka_unit_test(an_interrupt_leaves_no_temporary_file_even_if_ffmpeg_has_stalled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
