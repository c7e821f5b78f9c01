// The same measurements give the same recording, however the table was saved.
#include "base/memory.h"
#include "base/text.h"
#include "recording/table/made_table.h"
#include "support/check.h"

#include <stdlib.h>
#include <string.h>

enum { TRIALS = 600 };

#define PICK(seed, array) ((array)[(int)check_random(seed, 0, COUNT_OF(array))])

typedef enum { QUOTE_NOTHING, QUOTE_NAMES, QUOTE_ALL } Quoting;
typedef enum { BYTES_UTF8, BYTES_UTF8_MARKED, BYTES_LATIN, BYTES_UTF16, BYTES_UTF16_BIG } Bytes;

typedef struct {
    const char *separator, *line_end, *title, *lost, *footer;
    const char *const *names;
    Quoting quoting;
    Bytes bytes;
    bool has_joints, has_commas, has_exponents, has_groups, ends_in_separator, has_remarks;
} Style;

static bool chance(uint64_t *seed, double share) {
    return check_random(seed, 0, 1) < share;
}

static Style random_style(uint64_t *seed) {
    static const char *const separators[] = {",", ", ", ";", "; ", "\t", " | ", " ", "    "};
    static const char *const line_ends[] = {"\n", "\r\n", "\r", "\r\r\n", "\n\n"};
    static const char *const titles[] = {"",
                                         "",
                                         "Pendulum 2, trial 14\n\n",
                                         "# rate: 50\n# by Zoë\n",
                                         "Date;01.05.2024\nRate;50\n;;\n",
                                         "sep=;\n",
                                         "2024-05-01 12:00:00\n",
                                         "\"Angle, over time\",,\n,,\n",
                                         "50\n"};
    static const char *const losts[] = {"",     "",    "NaN", "nan",  "NA",
                                        "#N/A", "#NV", "-",   "null", "None"};
    static const char *const footers[] = {"", "", "\n\n", "End of log\n", "\x1A"};
    static const char *const angle_names[][3] = {{"t_ms", "theta1_deg", "theta2_deg"},
                                                 {"Time (ms)", "Angle 1 (°)", "Angle 2 (°)"},
                                                 {"TIME [MS]", "THETA1 [DEG]", "THETA2 [DEG]"}};
    static const char *const joint_names[][5] = {
        {"t", "x", "y", "x", "y"},
        {"time/ms", "X1", "Y1", "X2", "Y2"},
        {"Time (ms)", "x1 (px)", "y1 (px)", "x2 (px)", "y2 (px)"}};
    Style style = {.separator = PICK(seed, separators)};
    style.line_end = PICK(seed, line_ends);
    style.title = PICK(seed, titles);
    style.lost = PICK(seed, losts);
    style.footer = PICK(seed, footers);
    style.quoting = (Quoting)check_random(seed, 0, QUOTE_ALL + 1);
    style.bytes = (Bytes)check_random(seed, 0, BYTES_UTF16_BIG + 1);
    style.has_joints = chance(seed, 0.5);
    style.names = style.has_joints ? PICK(seed, joint_names) : PICK(seed, angle_names);
    style.has_commas = chance(seed, 0.4);
    style.has_exponents = chance(seed, 0.2);
    style.has_groups = chance(seed, 0.2) && !style.has_exponents;
    style.ends_in_separator = chance(seed, 0.2);
    style.has_remarks = chance(seed, 0.2);
    // Between runs of spaces, nothing can show an empty cell.
    style.lost = !*style.lost && strcmp(style.separator, "    ") == 0 ? "nan" : style.lost;
    return style;
}

static void add_cell(Made *made, const Style *style, int column, const char *text, bool is_name) {
    const bool is_quoted = style->quoting == QUOTE_ALL ||
                           (style->quoting == QUOTE_NAMES && is_name) ||
                           (style->separator[0] == ',' && strchr(text, ','));
    const char *quote = is_quoted ? "\"" : "";
    made_add(made, "%s%s%s%s", column > 0 ? style->separator : "", quote, text, quote);
}

static Text number_text(const Style *style, double value, bool is_whole) {
    const int decimals = is_whole ? 0 : 6;
    Text text =
        style->has_exponents ? text_format("%.10E", value) : text_format("%.*f", decimals, value);
    if (style->has_groups && value >= 1000) {
        text = text_format("%c,%s", text.s[0], text.s + 1);
    }
    for (char *c = text.s; style->has_commas && *c; c++) {
        if (*c == '.' || *c == ',') {
            *c = *c == '.' ? ',' : '.';
        }
    }
    return text;
}

static bool is_lost(int row, int rod) {
    return row % 17 == 3 * rod || row % 41 == 1;
}

static void add_line(Made *made, const Style *style, int row) {
    const RecordedFrame frame = made_frame(row);
    const int width = style->has_joints ? 5 : 3;
    for (int c = 0; c < width; c++) {
        const int rod = style->has_joints ? (c - 1) / 2 : c - 1;
        if (row < 0) {
            add_cell(made, style, c, style->names[c], true);
        } else if (c == 0) {
            add_cell(made, style, c, number_text(style, 20 * row, true).s, false);
        } else {
            const double place = c % 2 ? frame.joints[rod + 1].x : frame.joints[rod + 1].y;
            const Text text =
                number_text(style, style->has_joints ? place : degrees(frame.angles[rod]), false);
            add_cell(made, style, c, is_lost(row, rod) ? style->lost : text.s, false);
        }
    }
    if (style->has_remarks) {
        add_cell(made, style, width, row < 0 ? "Remark" : (row % 7 == 2 ? "blurred" : ""), true);
    }
    made_add(made, "%s%s", style->ends_in_separator ? style->separator : "", style->line_end);
}

// The texts here have no character past U+00FF.
static Made encoded(Made text, Bytes bytes) {
    static const char *const marks[] = {"", "\xEF\xBB\xBF", "", "\xFF\xFE", "\xFE\xFF"};
    Made made = {.s = memory_zeroed(2 * text.length + 4, 1), .length = strlen(marks[bytes])};
    memcpy(made.s, marks[bytes], made.length);
    for (size_t i = 0; i < text.length; i++) {
        unsigned code = (unsigned char)text.s[i];
        if (bytes >= BYTES_LATIN && code >= 0x80) {
            code = (code & 3U) << 6U | ((unsigned char)text.s[++i] & 0x3FU);
        }
        made.length += bytes == BYTES_UTF16_BIG ? 1 : 0;
        made.s[made.length++] = (char)code;
        made.length += bytes == BYTES_UTF16 ? 1 : 0;
    }
    free(text.s);
    return made;
}

static bool is_right(const RecordedFrame *frame, int row, bool has_joints) {
    const RecordedFrame truth = made_frame(row);
    bool right = fabs(frame->t - truth.t) < 1e-9 && frame->take == 0;
    for (int rod = 0; rod < MAX_RODS; rod++) {
        const Planar off = planar_moved(frame->joints[rod + 1], truth.joints[rod + 1], -1);
        const double miss = has_joints ? fabs(off.x) + fabs(off.y)
                                       : fabs(frame->angles[rod] - degrees(truth.angles[rod]));
        right = right && (is_lost(row, rod) ? isnan(miss) : miss < 2e-6);
    }
    return right;
}

TEST(every_way_of_saving_gives_the_same_recording) {
    uint64_t seed = 14;
    const RecordingOptions options = recording_options_none();
    for (int trial = 0; trial < TRIALS; trial++) {
        const Style style = random_style(&seed);
        Made text = made_text(style.title);
        for (int row = -1; row < MADE_ROWS; row++) {
            add_line(&text, &style, row);
        }
        made_add(&text, "%s", style.footer);
        const Text start = text_format("%s", text.s);
        const Made made = encoded(text, style.bytes);
        Recording recording = {0};
        RecordingQuestion question = QUESTION_NONE;
        Error error = {0};
        bool right =
            table_read("swing", made.s, made.length, &options, &recording, &question, &error) &&
            recording.count == MADE_ROWS && recording.rods == 2 &&
            recording.has_joints == style.has_joints &&
            (style.has_joints || recording.angle_unit == ANGLES_DEGREES);
        for (int row = 0; right && row < MADE_ROWS; row++) {
            right = is_right(&recording.frames[row], row, style.has_joints);
        }
        if (!right) {
            fail_msg("trial %d: %s\n%s", trial, error.message, start.s);
        }
        recording_destroy(&recording);
        free(made.s);
    }
}

TEST(numbers_are_read_as_they_are_typed) {
    static const struct {
        const char *text;
        double value;
    } cases[] = {
        {"−1.5", -1.5},           {"+.5", 0.5},       {"2.", 2},        {"1'234.5", 1234.5},
        {"1\u202f234.5", 1234.5}, {"1,234", 1234},    {"1.234", 1.234}, {"0,25", 0.25},
        {"1.5e-3", 1.5e-3},       {"\u00a07.5 ", 7.5}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Made made = made_table("t;angle\n", "t;a");
        made_add(&made, "2.40;%s\n", cases[i].text);
        Recording recording = made_read(made, recording_options_none());
        assert_near(recording.frames[MADE_ROWS].angles[0], cases[i].value, 0);
        recording_destroy(&recording);
    }
}

TEST(whole_numbers_show_that_a_mark_groups_thousands) {
    Recording recording =
        made_read(made_text("t;angle\n0;977\n20;1.201\n40;1.310\n"), recording_options_none());
    assert_near(recording.frames[1].angles[0], 1201, 0);
    recording_destroy(&recording);
    recording = made_read(made_text("t;angle\n980;3.141\n1000;3.201\n1020;3.310\n"),
                          recording_options_none());
    assert_near(recording.frames[1].angles[0], 3.201, 0);
    recording_destroy(&recording);
}

TEST(a_line_that_was_quoted_whole_is_still_split) {
    made_assert_angles(
        made_read(made_table("\"t,theta1,theta2\"\n", "\"t,a,b\""), recording_options_none()), 2,
        ANGLES_UNKNOWN);
}

TEST(signs_and_words_are_known_as_the_bytes_of_windows_too) {
    static const char *const headers[] = {"Zeit (µs);Winkel (°)", "t\u00a0(µs);ángulo\u00a0º",
                                          "Durée temps (µs);Angle (degrés)", "t (µs);Pendel ä"};
    for (int i = 0; i < COUNT_OF(headers); i++) {
        const char *unit = i == 3 ? "°" : "";
        for (Bytes bytes = 0; bytes <= BYTES_UTF16_BIG; bytes++) {
            const Text text =
                text_format("%s\n0;1,5%s\n1\u00a0000,0;2,5%s\n2\u00a0000,0;\u00a03,5%s\n",
                            headers[i], unit, unit, unit);
            Recording recording =
                made_read(encoded(made_text(text.s), bytes), recording_options_none());
            assert_int_equal(recording.count, 3);
            assert_int_equal(recording.angle_unit, ANGLES_DEGREES);
            assert_near(recording.frames[2].t, 0.002, 1e-12);
            assert_near(recording.frames[2].angles[0], 3.5, 0);
            recording_destroy(&recording);
        }
    }
}

TEST(what_is_shown_of_other_bytes_is_valid_text) {
    Made made = encoded(made_table("t;Größe (°)\n", "t;A"), BYTES_LATIN);
    assert_true(text_starts(table_preview(made.s, made.length).names[1], "Gr??e (?)"));
    free(made.s);
    made = made_table("t;angle\n", "t;A");
    made_add(&made, "2.40;1\xB1\xB0 \xE4\n");
    made_refused(made, recording_options_none(), QUESTION_NONE, "'1?? ?' in column 2");
}

TEST(utf16_that_is_damaged_or_unmarked_is_refused) {
    const RecordingOptions options = recording_options_none();
    for (Bytes bytes = BYTES_UTF16; bytes <= BYTES_UTF16_BIG; bytes++) {
        Made made = encoded(made_table("t;angle\n", "t;A"), bytes);
        made.length--;
        made_refused(made, options, QUESTION_NONE, "damaged");
        made = encoded(made_table("t;angle\n", "t;A"), bytes);
        memset(made.s + 400, 0, 2);
        made_refused(made, options, QUESTION_NONE, "damaged");
        made = encoded(made_table("t;angle\n", "t;A"), bytes);
        memset(made.s, ' ', 2);
        made_refused(made, options, QUESTION_NONE, "byte order mark");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_saving_gives_the_same_recording),
        cmocka_unit_test(numbers_are_read_as_they_are_typed),
        cmocka_unit_test(whole_numbers_show_that_a_mark_groups_thousands),
        cmocka_unit_test(a_line_that_was_quoted_whole_is_still_split),
        cmocka_unit_test(signs_and_words_are_known_as_the_bytes_of_windows_too),
        cmocka_unit_test(what_is_shown_of_other_bytes_is_valid_text),
        cmocka_unit_test(utf16_that_is_damaged_or_unmarked_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
