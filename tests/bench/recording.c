// What a recording costs: tracking against playing time, the fit, and both at ten times the length.
// Its argument may name a folder of real recordings, which are then fitted too.
#include "bench/row.h"
#include "export/ffmpeg.h"
#include "recording/file_kind.h"
#include "recording/simulated/simulated.h"
#include "support/check.h"
#include "support/cli.h"

#include <SDL_timer.h>
#include <stdlib.h>
#include <string.h>

enum { SHORT_S = 10, LONG_S = 100, MAX_WORDS = 32 };

static const char *const film_folder = BUILD_DIR "/bench-films";

static SimulatedPlan filmed_plan(void) {
    SimulatedPlan plan = simulated_whirling();
    plan.width = 1920;
    plan.height = 1080;
    plan.duration = SHORT_S;
    plan.clutter = 20;
    plan.noise = 3;
    return plan;
}

// Returns the seconds that it took.
static double run_ffmpeg(const Sandbox *sandbox, const char *const *arguments) {
    const double start = os_clock();
    Outcome outcome =
        subprocess_run(sandbox, (Launch){.program = "ffmpeg", .arguments = arguments});
    assert_exit(&outcome, 0);
    outcome_destroy(&outcome);
    return os_clock() - start;
}

// At a phone's bit rate and spacing of key frames.
static void encode(SimulatedFilm *film, bool backwards, const char *path) {
    const SimulatedPlan plan = filmed_plan();
    const Size size = {plan.width, plan.height};
    FfmpegOptions options = {0};
    ffmpeg_add_options(&options, ARGS("-c:v", "libx264", "-preset", "veryfast", "-b:v", "20M", "-g",
                                      "60", "-pix_fmt", "yuv420p", "-y", path));
    Child ffmpeg;
    Error error;
    assert_true(ffmpeg_start(&ffmpeg, size, plan.fps, &options, &error));
    const int count = simulated_frame_count(film);
    for (int i = 0; i < count; i++) {
        const uint8_t *pixels = simulated_draw(film, backwards ? count - 1 - i : i);
        assert_true(child_feed(&ffmpeg, pixels, (size_t)plan.width * (size_t)plan.height * 4));
    }
    assert_true(child_finish(&ffmpeg));
}

// The long film plays the short one forth and back, so that the pendulum never jumps.
static void make_films(const Sandbox *sandbox, SimulatedFilm *film, const Path *brief,
                       const Path *lengthy) {
    Error error;
    assert_true(os_make_folder(film_folder, &error));
    encode(film, false, brief->s);
    encode(film, true, sandbox_path(sandbox, "back.mp4").s);
    run_ffmpeg(sandbox, ARGS("-i", brief->s, "-c", "copy", "forth.mp4"));
    char list[512] = "";
    for (int i = 0; i < LONG_S / SHORT_S; i++) {
        text_append(list, sizeof list, "file %s.mp4\n", i % 2 ? "back" : "forth");
    }
    sandbox_write(sandbox, "list.txt", list);
    const Path unfinished = path_join(film_folder, "unfinished.mp4");
    run_ffmpeg(sandbox, ARGS("-y", "-f", "concat", "-i", "list.txt", "-c", "copy", unfinished.s));
    assert_int_equal(rename(unfinished.s, lengthy->s), 0);
}

// Of that process alone, without the ffmpeg that it starts. 0 once it has ended.
static double peak_mb_of(const Subprocess *process) {
    size_t size = 0;
    Error error;
    char *status = os_read(text_format("/proc/%d/status", process->id).s, 1 << 14, &size, &error);
    const char *peak = status ? strstr(status, "VmHWM:") : NULL;
    const double kb = peak ? strtod(peak + strlen("VmHWM:"), NULL) : 0;
    free(status);
    return kb / 1024;
}

typedef struct {
    double seconds, peak_mb;
    double frames, lost;
    double l1; // m, of a fit
} Cost;

static Cost cost_of(const Sandbox *sandbox, const char *const *arguments) {
    Cost cost = {0};
    const double start = os_clock();
    Subprocess process = subprocess_start(
        sandbox, (Launch){.program = BUILD_DIR "/pendula", .arguments = arguments});
    while (subprocess_is_running(&process)) {
        cost.peak_mb = fmax(cost.peak_mb, peak_mb_of(&process));
        SDL_Delay(5);
    }
    cost.seconds = os_clock() - start;
    Outcome outcome = subprocess_finish(&process);
    assert_exit(&outcome, 0);
    cost.frames = cli_number(&outcome, "frames");
    cost.lost = cli_number(&outcome, "lost");
    cost.l1 = strcmp(arguments[0], "fit") == 0 ? cli_number(&outcome, "l1_m") : NAN;
    outcome_destroy(&outcome);
    return cost;
}

static Cost cost_of_tracking(const Sandbox *sandbox, const char *path, Marks marks) {
    const Text pivot = text_format("--pivot=%.1f:%.1f", marks.pivot.x, marks.pivot.y);
    const Text elbow = text_format("--elbow=%.1f:%.1f", marks.elbow.x, marks.elbow.y);
    const Text tip = text_format("--tip=%.1f:%.1f", marks.tip.x, marks.tip.y);
    return cost_of(sandbox, ARGS("track", path, pivot.s, elbow.s, tip.s, "-o", "angles.csv"));
}

static void print_growth(Cost brief, Cost lengthy) {
    row_print("  time at 100 s, against 10 s", lengthy.seconds / brief.seconds, "x", "10 or less");
    row_print("  peak memory, 10 s", brief.peak_mb, "MB", "");
    row_print("  peak memory, 100 s", lengthy.peak_mb, "MB", "");
}

static void measure_film(const Sandbox *sandbox) {
    const SimulatedPlan plan = filmed_plan();
    const Path brief = path_join(film_folder, "10s.mp4");
    const Path lengthy = path_join(film_folder, "100s.mp4");
    SimulatedFilm *film = simulated_create(&plan);
    if (os_file_stamp(lengthy.s) == 0) {
        make_films(sandbox, film, &brief, &lengthy);
    }
    const Marks marks = simulated_marks(film, 0);
    simulated_destroy(film);

    const double decoding = run_ffmpeg(sandbox, ARGS("-i", brief.s, "-f", "null", "-"));
    const Cost tracking = cost_of_tracking(sandbox, brief.s, marks);
    const Cost fitting = cost_of(sandbox, ARGS("fit", "angles.csv"));
    const Cost long_tracking = cost_of_tracking(sandbox, lengthy.s, marks);
    row_print("Track 10 s of 1080p at 60 frames/s: time over playing time",
              tracking.seconds / SHORT_S, "x", "2 or less");
    row_print("  baseline: ffmpeg only decoding it", decoding / SHORT_S, "x", "");
    row_print("  frames found, 10 s", 100 * (1 - tracking.lost / tracking.frames), "%", "");
    row_print("  frames found, 100 s", 100 * (1 - long_tracking.lost / long_tracking.frames), "%",
              "");
    print_growth(tracking, long_tracking);
    row_print("Fit those 10 s", fitting.seconds, "s", "2 or less");
    row_print("  error of l1", 100 * fabs(fitting.l1 / plan.lengths[0] - 1), "%", "2 or less");
}

// Played backwards, friction would drive the pendulum, so the fit gets a true run of each length.
static Cost cost_of_fitting(const Sandbox *sandbox, double duration) {
    SimulatedPlan plan = simulated_whirling();
    plan.duration = duration;
    SimulatedFilm *film = simulated_create(&plan);
    FILE *table = fopen(sandbox_path(sandbox, "table.csv").s, "w");
    assert_non_null(table);
    fputs("t_s,theta1_rad,theta2_rad\n", table);
    uint64_t seed = 1;
    const double noise = radians(0.3);
    for (int i = 0; i < simulated_frame_count(film); i++) {
        const RecordedFrame truth = simulated_truth(film, i / plan.fps);
        const double upper = truth.angles[0] + check_random(&seed, -noise, noise);
        const double lower = truth.angles[1] + check_random(&seed, -noise, noise);
        fprintf(table, "%.6f,%.6f,%.6f\n", i / plan.fps, upper, lower);
    }
    assert_int_equal(fclose(table), 0);
    simulated_destroy(film);
    return cost_of(sandbox, ARGS("fit", "table.csv"));
}

static void measure_table(const Sandbox *sandbox) {
    const Cost brief = cost_of_fitting(sandbox, SHORT_S);
    row_print("Fit a table of 10 s at 60 rows/s", brief.seconds, "s", "");
    print_growth(brief, cost_of_fitting(sandbox, LONG_S));
}

// The options of the recording NAME, such as a film's marks, are the words in NAME.options.
static void measure_real(void *sandbox, const char *path) {
    if (file_kind(path) == FILE_KIND_SCENE || text_ends(path, ".options")) {
        return;
    }
    size_t size = 0;
    Error error;
    char *options = os_read(text_format("%s.options", path).s, 1 << 12, &size, &error);
    const char *words[MAX_WORDS] = {"fit", path};
    int count = 2;
    for (char *word = options ? strtok(options, " \r\n") : NULL; word && count + 1 < MAX_WORDS;
         word = strtok(NULL, " \r\n")) {
        words[count++] = word;
    }
    const double start = os_clock();
    Outcome outcome = cli_run(sandbox, words);
    const char *name = path_file_name(path);
    if (outcome.code == 0) {
        const Text results = text_format("%g frames, l1 = %.4f m", cli_number(&outcome, "frames"),
                                         cli_number(&outcome, "l1_m"));
        row_print(text_format("Fit %s", name).s, os_clock() - start, "s", results.s);
    } else {
        printf("Not fitted: %s", outcome.err);
    }
    outcome_destroy(&outcome);
    free(options);
}

int main(int count, char **arguments) {
    Sandbox sandbox = sandbox_create();
    measure_film(&sandbox);
    measure_table(&sandbox);
    if (count > 1) {
        os_list(arguments[1], measure_real, &sandbox);
    }
    sandbox_destroy(&sandbox);
    return 0;
}
