// Every number in a built-in lesson's words is checked against the program, to its last digit.
#include "scene/scene_load.h"
#include "support/check.h"
#include "support/cli.h"
#include "support/table.h"

#include <stdlib.h>
#include <string.h>

// A value that the program gives for a step: a key (`save`), a result, or a column of `run`.
typedef struct {
    int step;
    const char *command; // or "table" for the last row of `run`, "strikes" for the first of `ring`
    const char *name;
    const char *duration; // NULL for the command's own
    const char *planet;   // whose gravity is read, in place of a step's key
} Reading;

typedef struct {
    const char *lesson;
    int step;
    const char *phrase; // its first number is the claim
    double factor; // the claim is factor × value, or factor × value / over; a missing one is 1
    Reading value, over;
    Reading less; // is first taken off the value
} Claim;

#define KEY(step, name)                                                                            \
    { step, "save", name, NULL }
#define GRAVITY(name)                                                                              \
    { .planet = (name) }
#define RESULT(step, command, name)                                                                \
    { step, command, name, NULL }
#define SUMMARY(step, name)                                                                        \
    { step, "run", name, "25" }
#define AT_START(step, name)                                                                       \
    { step, "table", name, "0.001" }
#define AT(step, name, time)                                                                       \
    { step, "table", name, time }

// clang-format off
static const Claim claims[] = {
    {"butterfly", 1, "0.001°", 1, KEY(1, "nudge")},
    {"butterfly", 1, "30°", 1, KEY(1, "theta1")},
    {"butterfly", 2, "0.001°", 1, KEY(2, "nudge")},
    {"butterfly", 2, "120°", 1, KEY(2, "theta1")},
    {"butterfly", 2, "6.8 s", 1, SUMMARY(2, "parted_s")},
    {"butterfly", 3, "0.001°", 1, KEY(2, "nudge")},
    {"butterfly", 3, "6.8 s", 1, SUMMARY(2, "parted_s")},
    {"butterfly", 3, "1000 times", 1, KEY(2, "nudge"), KEY(3, "nudge")},
    {"butterfly", 3, "10.7 s", 1, SUMMARY(3, "parted_s")},
    {"butterfly", 3, "11 s", 1, SUMMARY(3, "parted_s")},
    {"butterfly", 3, "4 s", 1, SUMMARY(3, "parted_s"), .less = SUMMARY(2, "parted_s")},
    {"butterfly", 4, "4 s", 1, SUMMARY(3, "parted_s"), .less = SUMMARY(2, "parted_s")},
    {"butterfly", 4, "4 s", 1, SUMMARY(4, "parted_s"), .less = SUMMARY(3, "parted_s")},
    {"butterfly", 4, "1000 times", 1, KEY(3, "nudge"), KEY(4, "nudge")},
    {"butterfly", 4, "15.0 s", 1, SUMMARY(4, "parted_s")},
    {"butterfly", 4, "15 s", 1, SUMMARY(4, "parted_s")},
    {"butterfly", 5, "20000 pendulums", 1, KEY(5, "cloud")},
    {"butterfly", 5, "0.01°", 1, KEY(5, "spread")},

    {"one-to-two", 1, "1 m", 1, KEY(1, "l1")},
    {"one-to-two", 1, "10°", 1, KEY(1, "theta1")},
    {"one-to-two", 1, "2.01 s", 1, RESULT(1, "modes", "period_s")},
    {"one-to-two", 2, "120°", 1, KEY(2, "theta1")},
    {"one-to-two", 2, "10°", 1, KEY(1, "theta1")},
    {"one-to-two", 2, "2.75 s", 1, RESULT(2, "modes", "period_s")},
    {"one-to-two", 2, "2.01 s", 1, RESULT(1, "modes", "period_s")},
    {"one-to-two", 4, "120°", 1, KEY(4, "theta1")},
    {"one-to-two", 4, "0.001°", 1, KEY(4, "nudge")},
    {"one-to-two", 5, "30°", 1, KEY(5, "theta1")},
    {"one-to-two", 6, "120°", 1, KEY(6, "theta1")},

    {"energy", 1, "44.1 J", 1, AT_START(1, "potential_J")},
    {"energy", 1, "43.1 J", 1, AT(1, "kinetic_J", "0.83")},
    {"energy", 2, "44.1 J", 1, AT_START(2, "potential_J")},
    {"energy", 3, "44.1 J", 1, AT_START(3, "potential_J")},
    {"energy", 3, "58.9 J", 1, AT_START(4, "potential_J")},
    {"energy", 4, "0.1°", 180 / PI, AT_START(4, "x1_m"), AT_START(4, "y1_m")},
    {"energy", 5, "120°", 1, KEY(5, "theta1")},
    {"energy", 5, "20 s", 1, AT(5, "t_s", "20")},
    {"energy", 5, "28.3 J", 1, AT(5, "heat_J", "20")},
    {"energy", 5, "44.1 J", 1, AT_START(5, "potential_J")},

    {"mystery-planet", 1, "1 m", 1, KEY(1, "l1")},
    {"mystery-planet", 1, "2.0 s", 1, RESULT(0, "modes", "small_angle_period_s")},
    {"mystery-planet", 2, "1 m", 1, KEY(2, "l1")},
    {"mystery-planet", 2, "16.34 s", 5, RESULT(2, "modes", "period_s")},
    {"mystery-planet", 2, "3.27 s", 1, RESULT(2, "modes", "period_s")},
    {"mystery-planet", 3, "5 times", 1, KEY(3, "m1"), KEY(2, "m1")},
    {"mystery-planet", 4, "1 m", 1, KEY(2, "l1")},
    {"mystery-planet", 4, "25 cm", 100, KEY(4, "l1")},
    {"mystery-planet", 5, "39.5 m", 4 * PI * PI, KEY(5, "l1")},
    {"mystery-planet", 5, "1 m", 1, KEY(5, "l1")},
    {"mystery-planet", 5, "3.27 s", 1, RESULT(5, "modes", "period_s")},
    {"mystery-planet", 5, "3.7 m/s²", 1, KEY(5, "g")},
    {"mystery-planet", 6, "3.27 s", 1, RESULT(6, "modes", "period_s")},
    {"mystery-planet", 6, "3.7", 1, KEY(6, "g")},
    {"mystery-planet", 6, "1.6", 1, GRAVITY("moon")},
    {"mystery-planet", 6, "24.8", 1, GRAVITY("jupiter")},

    {"machines", 1, "1000 kg", 1, KEY(1, "m1")},
    {"machines", 1, "1.1 s", 1, RESULT(1, "strikes", "t_s")},
    {"machines", 2, "40°", 1, KEY(2, "theta1")},
    {"machines", 2, "19.7 cm", 100, KEY(2, "l1")},
    {"machines", 2, "19.7 cm", 100, RESULT(2, "ring", "silent_l1_m")},
    {"machines", 3, "35 cm", 100, KEY(3, "l1")},
    {"machines", 3, "40°", 1, KEY(3, "theta1")},
    {"machines", 4, "500 kg", 1, KEY(4, "m1")},
    {"machines", 4, "5 kg", 1, KEY(4, "m2")},
    {"machines", 4, "131 m", 1, RESULT(4, "throw", "range_m")},
    {"machines", 5, "192 m", 1, RESULT(5, "throw", "range_m")},
    {"machines", 6, "55%", 100, RESULT(6, "throw", "efficiency")},
    {"machines", 7, "3 m", 1, KEY(5, "l2")},
    {"machines", 7, "4 m", 1, KEY(7, "l2")},
    {"machines", 7, "66%", 100, RESULT(7, "throw", "efficiency")},
    {"machines", 7, "55%", 100, RESULT(5, "throw", "efficiency")},
    {"machines", 7, "232 m", 1, RESULT(7, "throw", "range_m")},

    {"many-links", 1, "120°", 1, KEY(1, "theta1")},
    {"many-links", 1, "0.001°", 1, KEY(1, "nudge")},
    {"many-links", 2, "120°", 1, KEY(2, "theta1")},
    {"many-links", 2, "0.001°", 1, KEY(2, "nudge")},
    {"many-links", 2, "6.9 s", 1, SUMMARY(2, "parted_s")},
    {"many-links", 3, "6.9 s", 1, SUMMARY(2, "parted_s")},
    {"many-links", 3, "4.5 s", 1, SUMMARY(3, "parted_s")},
    {"many-links", 4, "3.1 s", 1, RESULT(4, "modes", "mode1_period_s")},
    {"many-links", 4, "1.3 s", 1, RESULT(4, "modes", "mode2_period_s")},
    {"many-links", 4, "0.8 s", 1, RESULT(4, "modes", "mode3_period_s")},
    {"many-links", 5, "2 m", -1, AT_START(5, "y10_m")},
    {"many-links", 5, "2.8 s", 1.4142135623730951, RESULT(0, "modes", "small_angle_period_s")},
    {"many-links", 5, "2.4 s", 1, RESULT(5, "modes", "mode1_period_s")},

    {"shaking", 1, "2 s", 1, RESULT(0, "modes", "small_angle_period_s")},
    {"shaking", 2, "2 s", 1, {0}, KEY(2, "drive_frequency")},
    {"shaking", 2, "0.5 Hz", 1, KEY(2, "drive_frequency")},
    {"shaking", 4, "0.5 Hz", 1, {0}, RESULT(0, "modes", "small_angle_period_s")},
    {"shaking", 4, "0.38 Hz", 1, RESULT(4, "resonance", "peak_hz")},
    {"shaking", 5, "20 cm", 100, KEY(5, "l1")},
    {"shaking", 5, "2 cm", 100, KEY(5, "shake_y")},
    {"shaking", 5, "10 times", 1, KEY(5, "drive_frequency")},
    {"shaking", 6, "180°", 180},
    {"shaking", 6, "25 times", 1, KEY(6, "drive_frequency")},
    {"shaking", 7, "45 times", 1, KEY(7, "drive_frequency")},

    {"normal-modes", 1, "2 m", 1, KEY(1, "l1")},
    {"normal-modes", 1, "1 m", 1, KEY(1, "l2")},
    {"normal-modes", 1, "10°", 1, KEY(1, "theta1")},
    {"normal-modes", 2, "1.236 times", 1, RESULT(2, "modes", "mode1_ratio")},
    {"normal-modes", 2, "1.236 times", 1, KEY(2, "theta2"), KEY(2, "theta1")},
    {"normal-modes", 2, "3.25 s", 1, RESULT(2, "modes", "mode1_period_s")},
    {"normal-modes", 3, "3.25 s", 1, RESULT(2, "modes", "mode1_period_s")},
    {"normal-modes", 3, "1.24 s", 1, RESULT(3, "modes", "mode2_period_s")},
    {"normal-modes", 4, "5°", 1, KEY(4, "theta1")},
    {"normal-modes", 4, "0.3 Hz", 1, {0}, RESULT(4, "modes", "mode1_period_s")},
    {"normal-modes", 4, "0.8 Hz", 1, {0}, RESULT(4, "modes", "mode2_period_s")},
    {"normal-modes", 5, "1 m", 1, KEY(5, "l2")},
    {"normal-modes", 5, "0.618", 1, RESULT(0, "modes", "small_angle_period_s"),
        RESULT(5, "modes", "mode1_period_s")},
    {"normal-modes", 5, "1.618", 1, RESULT(0, "modes", "small_angle_period_s"),
        RESULT(5, "modes", "mode2_period_s")},
    {"normal-modes", 6, "10 kg", 1, KEY(6, "m1")},
    {"normal-modes", 6, "0.1 kg", 1, KEY(6, "m2")},
    {"normal-modes", 6, "20 s", 1, RESULT(6, "modes", "beat_period_s")},
    {"normal-modes", 7, "20 s", 1, RESULT(6, "modes", "beat_period_s")},
    {"normal-modes", 7, "4 times", 1, KEY(7, "m2"), KEY(6, "m2")},
    {"normal-modes", 7, "10 s", 1, RESULT(7, "modes", "beat_period_s")},

    {"constraints", 3, "4.8 N", 1, AT_START(3, "tension1_N")},
    {"constraints", 3, "19.6 N", 2, KEY(3, "g")},
    {"constraints", 3, "50 N", 1, AT(3, "tension1_N", "0.735")},

    {"lagrange", 2, "25.3 J", 1, AT_START(2, "potential_J")},
    {"lagrange", 7, "75°", 1, KEY(7, "theta1")},
    {"lagrange", 7, "60°", 1, KEY(7, "theta2")},
    {"lagrange", 7, "10.1 m/s²", -100, AT(7, "omega1_rad_s", "0.01")}, // l1 is 1 m

    {"road-to-chaos", 1, "60°", 1, KEY(1, "theta1")},
    {"road-to-chaos", 1, "0.001°", 1, KEY(1, "nudge")},
    {"road-to-chaos", 2, "40°", 1, KEY(2, "theta1")},
    {"road-to-chaos", 3, "65°", 1, KEY(3, "theta1")},
    {"road-to-chaos", 4, "79.5°", 1, RESULT(4, "bifurcation", "onset")},
    {"road-to-chaos", 5, "60°", 1, KEY(1, "theta1")},
    {"road-to-chaos", 5, "120°", 1, KEY(5, "theta1")},
    {"road-to-chaos", 5, "0.001°", 1, KEY(5, "nudge")},
    {"road-to-chaos", 5, "0.5 s", 0.6931471805599453, {0},
        RESULT(5, "lyapunov", "lambda1_per_s")},

    {"doubling", 1, "94 N·m", 1, KEY(1, "drive_torque")},
    {"doubling", 2, "94 N·m", 1, KEY(1, "drive_torque")},
    {"doubling", 2, "95.5 N·m", 1, KEY(2, "drive_torque")},
    {"doubling", 2, "2 cycles", 1, RESULT(2, "poincare", "period")},
    {"doubling", 3, "96.05 N·m", 1, KEY(3, "drive_torque")},
    {"doubling", 3, "4 cycles", 1, RESULT(3, "poincare", "period")},
    {"doubling", 4, "94.72", 1, RESULT(4, "bifurcation", "doubling1")},
    {"doubling", 4, "95.87", 1, RESULT(4, "bifurcation", "doubling2")},
    {"doubling", 4, "96.12 N·m", 1, RESULT(4, "bifurcation", "doubling3")},
    {"doubling", 4, "5 times", 1, RESULT(4, "bifurcation", "gap_ratio")},
    {"doubling", 4, "96.2 N·m", 1, RESULT(4, "bifurcation", "onset")},
    {"doubling", 5, "98.15 N·m", 1, KEY(5, "drive_torque")},
    {"doubling", 5, "0.001°", 1, KEY(5, "nudge")},
    {"doubling", 5, "9.5 s", 1, SUMMARY(5, "parted_s")},
    {"doubling", 6, "133 N·m", 1, KEY(6, "drive_torque")},

    {"trust", 1, "1 ms", 1000, SUMMARY(1, "dt_s")},
    {"trust", 1, "1.4 s", 1, SUMMARY(1, "parted_s")},
    {"trust", 2, "5 ms", 1000, KEY(2, "dt")},
    {"trust", 2, "44 J", 1, AT_START(2, "potential_J")},
    {"trust", 2, "12 s", 1, AT(2, "t_s", "12")},
    {"trust", 4, "14.3 s", 1, SUMMARY(4, "parted_s")},
    {"trust", 4, "1.4 s", 1, SUMMARY(1, "parted_s")},
    {"trust", 4, "10 times", 1, SUMMARY(4, "parted_s"), SUMMARY(1, "parted_s")},
    {"trust", 5, "14.3 s", 1, SUMMARY(4, "parted_s")},
    {"trust", 5, "10 times", 1, SUMMARY(5, "steps"), SUMMARY(4, "steps")},
    {"trust", 5, "19.0 s", 1, SUMMARY(5, "parted_s")},
    {"trust", 6, "19.1 s", 1, {6, "run", "parted_s", "50"}},
    {"trust", 6, "44 s", 1, {6, "run", "twin_horizon_s", "50"}},
};
// clang-format on

// No command gives these. The other tests of this folder measure them, and read the words.
static const Claim simulated[] = {
    {"machines", 6, "6%"},        {"machines", 6, "39%"},        {"trust", 2, "57 J"},
    {"many-links", 6, "6.3 m/s"}, {"many-links", 6, "11.6 m/s"}, {"shaking", 1, "1°"},
    {"shaking", 2, "21°"},        {"real-pendulum", 4, "22 cm"}, {"real-pendulum", 5, "22 cm"},
    {"trust", 6, "16 digits"},    {"trust", 6, "32 digits"},
};

// Keeps the last command's output, since neighbouring claims often read the same.
typedef struct {
    Sandbox sandbox;
    Text asked;
    Outcome outcome;
} Reader;

static void reader_destroy(Reader *reader) {
    outcome_destroy(&reader->outcome);
    sandbox_destroy(&reader->sandbox);
}

// Step 0 stands for the built-in simple pendulum.
static double read_value(Reader *reader, const char *lesson, Reading reading) {
    const bool rows = text_same(reading.command, "table");
    const bool strikes = text_same(reading.command, "strikes");
    const Text step = text_format("--step=%d", reading.step);
    const Text duration =
        text_format("--duration=%s", reading.duration ? reading.duration : "auto");
    const char *command = reading.command;
    const char *extra = NULL;
    if (rows) {
        command = "run";
        extra = "--forces";
    } else if (strikes) {
        command = "ring";
        extra = "--output=-";
    } else if (text_same(command, "run")) {
        extra = "--summary";
    }
    const Text asked = text_format("%s %s %s %s", reading.command, lesson, step.s, duration.s);
    if (!text_same(asked.s, reader->asked.s)) {
        outcome_destroy(&reader->outcome);
        reader->asked = asked;
        reader->outcome =
            cli_ok(&reader->sandbox, reading.step ? ARGS(command, lesson, step.s, duration.s, extra)
                                                  : ARGS(command, "simple"));
    }
    double value = 0;
    if (rows || strikes) {
        Table table = table_parse(reader->outcome.out);
        value = table_number(&table, rows ? table.rows - 1 : 0, reading.name);
        table_destroy(&table);
    } else {
        value = cli_number(&reader->outcome, reading.name);
    }
    return value;
}

static double read_or_one(Reader *reader, const char *lesson, Reading reading) {
    if (reading.planet) {
        return check_scene(text_format("g = %s", reading.planet).s).g;
    }
    return reading.name ? read_value(reader, lesson, reading) : 1;
}

TEST(each_stated_number_is_what_the_program_gives) {
    Reader reader = {sandbox_create()};
    int wrong = 0;
    for (const Claim *claim = claims; claim < claims + COUNT_OF(claims); claim++) {
        const double less = claim->less.name ? read_value(&reader, claim->lesson, claim->less) : 0;
        const double value = claim->factor *
                             (read_or_one(&reader, claim->lesson, claim->value) - less) /
                             read_or_one(&reader, claim->lesson, claim->over);
        const char *point = claim->phrase + strspn(claim->phrase, "0123456789");
        const double last_digit =
            pow(10, *point == '.' ? -(double)strspn(point + 1, "0123456789") : 0);
        if (!(fabs(value - strtod(claim->phrase, NULL)) <= last_digit / 2)) {
            print_error("%s, step %d says %s, but it is %.6g\n", claim->lesson, claim->step,
                        claim->phrase, value);
            wrong++;
        }
    }
    assert_int_equal(wrong, 0);
    reader_destroy(&reader);
}

// Blanks the phrase wherever it stands as a number of its own. False if it stands nowhere.
static bool blank_out(char *words, const char *phrase) {
    bool found = false;
    for (char *at = strstr(words, phrase); at; at = strstr(at + 1, phrase)) {
        if (at == words || !strchr("0123456789.", at[-1])) {
            memset(at, ' ', strlen(phrase));
            found = true;
        }
    }
    return found;
}

static void assert_all_claimed(const char *name, int number, const Step *step) {
    // The wrong choices claim nothing.
    const int right = step_right_choice(step);
    char words[5 * LESSON_PROSE_BYTES] = "";
    text_append(words, sizeof words, "%s %s %s %s %s", step->caption, step->question, step->answer,
                step->notes, right >= 0 ? step->choices[right].s : "");
    const char *last = "";
    for (const Claim *claim = claims; claim < claims + COUNT_OF(claims); claim++) {
        if (text_same(claim->lesson, name) && claim->step == number &&
            !text_same(claim->phrase, last)) {
            last = claim->phrase;
            if (!blank_out(words, claim->phrase)) {
                fail_msg("%s, step %d no longer says %s", name, number, claim->phrase);
            }
        }
    }
    blank_out(words, "RK4");
    for (int i = 0; i < COUNT_OF(simulated); i++) {
        if (text_same(simulated[i].lesson, name) && simulated[i].step == number) {
            blank_out(words, simulated[i].phrase);
        }
    }
    if (strpbrk(words, "0123456789")) {
        fail_msg("%s, step %d has a number that nothing checks: %s", name, number, words);
    }
}

TEST(no_number_in_a_lesson_goes_unchecked) {
    for (int i = 0; i < lesson_assets.count; i++) {
        Lesson lesson;
        Error error;
        assert_true(scene_load(&lesson, lesson_assets.items[i].name, NULL, &error));
        assert_in_range(lesson.step_count, 5, 7);
        assert_null(strpbrk(lesson.summary, "0123456789"));
        for (int step = 0; step < lesson.step_count; step++) {
            assert_all_claimed(lesson_assets.items[i].name, step + 1, &lesson.steps[step]);
        }
        lesson_destroy(&lesson);
    }
}

static bool is_longest(const Step *step, int choice) {
    for (int i = 0; i < step->choice_count; i++) {
        if (i != choice && text_count(step->choices[i].s) >= text_count(step->choices[choice].s)) {
            return false;
        }
    }
    return true;
}

TEST(every_step_answers_and_the_right_choice_cannot_be_guessed) {
    for (int i = 0; i < lesson_assets.count; i++) {
        Lesson lesson;
        Error error;
        assert_true(scene_load(&lesson, lesson_assets.items[i].name, NULL, &error));
        assert_true(lesson.level != LEVEL_NONE && lesson.summary[0]);
        int by_letter[STEP_MAX_CHOICES] = {0};
        int longest = 0;
        for (const Step *step = lesson.steps; step < lesson.steps + lesson.step_count; step++) {
            assert_true(step->caption[0] && step->question[0] && step->answer[0]);
            if (step->choice_count > 0) {
                const int right = step_right_choice(step);
                assert_true(right >= 0 && 2 * ++by_letter[right] <= lesson.step_count + 1);
                longest += is_longest(step, right);
            }
        }
        assert_true(2 * longest <= lesson.step_count + 1);
        lesson_destroy(&lesson);
    }
}

TEST(save_writes_a_whole_lesson_that_reads_back_the_same) {
    const Sandbox sandbox = sandbox_create();
    for (int i = 0; i < lesson_assets.count; i++) {
        Outcome saved = cli_ok(&sandbox, ARGS("save", lesson_assets.items[i].name));
        Lesson original = {0};
        Lesson copy = {0};
        Error error;
        assert_true(scene_load(&original, lesson_assets.items[i].name, NULL, &error));
        assert_true(lesson_parse(&copy, saved.out, strlen(saved.out), "copy", NULL, &error));
        assert_int_equal(copy.step_count, original.step_count);
        for (int k = 0; k < copy.step_count; k++) {
            const Step *a = &original.steps[k];
            const Step *b = &copy.steps[k];
            assert_int_equal(keys_compare(&a->scene, &b->scene), EFFECT_NONE);
            assert_true(step_same_words(a, b));
            assert_true(a->paused == b->paused && a->pause_at == b->pause_at);
        }
        lesson_destroy(&original);
        lesson_destroy(&copy);
        outcome_destroy(&saved);
    }
    sandbox_destroy(&sandbox);
}

TEST(what_the_lessons_say_will_not_happen_does_not) {
    static const struct {
        const char *lesson;
        Reading reading;
    } absent[] = {{"butterfly", SUMMARY(1, "parted_s")},
                  {"one-to-two", SUMMARY(4, "parted_s")},
                  {"many-links", SUMMARY(1, "parted_s")},
                  {"doubling", RESULT(5, "poincare", "period")},
                  {"doubling", RESULT(6, "poincare", "period")},
                  {"constraints", SUMMARY(5, "parted_s")},
                  {"constraints", SUMMARY(6, "parted_s")},
                  {"road-to-chaos", SUMMARY(1, "parted_s")}};
    Reader reader = {sandbox_create()};
    for (int i = 0; i < COUNT_OF(absent); i++) {
        assert_true(isnan(read_value(&reader, absent[i].lesson, absent[i].reading)));
    }
    assert_near(read_value(&reader, "machines", (Reading)RESULT(2, "ring", "strikes")), 0, 0);
    assert_true(read_value(&reader, "machines", (Reading)RESULT(3, "ring", "strikes")) > 0);
    reader_destroy(&reader);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_stated_number_is_what_the_program_gives),
        cmocka_unit_test(no_number_in_a_lesson_goes_unchecked),
        cmocka_unit_test(every_step_answers_and_the_right_choice_cannot_be_guessed),
        cmocka_unit_test(save_writes_a_whole_lesson_that_reads_back_the_same),
        cmocka_unit_test(what_the_lessons_say_will_not_happen_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
