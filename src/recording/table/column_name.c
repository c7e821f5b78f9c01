#include "recording/table/column_name.h"

#include "base/text.h"
#include "scene/plain_text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// Each list has a space before and after each word. Single bytes are those of Windows-1252.
static const char *const time_words = " t time times timestamp datetime elapsed clock zeit temps "
                                      "tiempo tempo tijd tid czas время 时间 時間 ";
static const char *const frame_words = " frame frames frameno bild fotograma ";
static const char *const angle_words = " theta th phi angle angles ang winkel angulo ángulo angolo "
                                       "\xE1ngulo Ángulo \xC1ngulo hoek vinkel угол 角度 ";
static const char *const other_words =
    " omega w dot d dt delta δ Δ velocity vel speed rate acceleration accel acc gyro gyroscope "
    "geschwindigkeit twin model difference diff error err std sigma sin cos force momentum per ";
static const char *const upper_words = " upper top inner first elbow oben ";
static const char *const lower_words = " lower bottom outer second tip unten ";

// Tracker's columns that only look like a position or an angle.
static const char *const other_starts[] = {"v_{", "a_{", "p_{", "θ_{v", "θ_{a", "θ_{p", "pixel_{",
                                           "v_x", "v_y", "a_x", "a_y",  "p_x",  "p_y",  "θv"};

typedef struct {
    const char *words;
    Meaning meaning; // MEANING_X for a length
    double scale;
} ColumnUnit;

static const ColumnUnit units[] = {
    {" s sec secs seconds sek sekunden ", MEANING_TIME, 1},
    {" ms msec millis milliseconds ", MEANING_TIME, 1e-3},
    {" us usec micros microseconds ", MEANING_TIME, 1e-6},
    {" ns nanos nanoseconds ", MEANING_TIME, 1e-9},
    {" min minutes ", MEANING_TIME, 60},
    {" deg degs degree degrees grad grados degrés degr\xE9s ", MEANING_ANGLE, PI / 180},
    {" rad rads radian radians ", MEANING_ANGLE, 1},
    {" mrad ", MEANING_ANGLE, 1e-3},
    {" rev revs revolutions turns ", MEANING_ANGLE, 2 * PI},
    {" m metres meters ", MEANING_X, 1},
    {" cm ", MEANING_X, 0.01},
    {" mm ", MEANING_X, 0.001},
    {" px pixel pixels ", MEANING_X, 0},
};

// Signs that are words of their own.
static const char *const spellings[][2] = {
    {"θ", " theta "}, {"Θ", " theta "}, {"ϑ", " theta "}, {"φ", " phi "},    {"ϕ", " phi "},
    {"°", " deg "},   {"º", " deg "},   {"˚", " deg "},   {"µ", " u"},       {"μ", " u"},
    {"₀", " 0 "},     {"₁", " 1 "},     {"₂", " 2 "},     {"₃", " 3 "},      {"\u0307", " dot "},
    {"'", " dot "},   {"Δ", " delta "}, {"ω", " omega "}, {"\xB0", " deg "}, {"\xBA", " deg "},
    {"\xB5", " u"},   {"\xA0", " "}};

static bool is_letter(char c) {
    return isalpha((unsigned char)c) || (unsigned char)c >= 0x80;
}

// Appends the character at `at`, and returns the next.
static const char *spell(const char *at, int last, Text *words) {
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        if (text_starts(at, spellings[i][0])) {
            text_append(words->s, sizeof words->s, "%s", spellings[i][1]);
            return at + strlen(spellings[i][0]);
        }
    }
    const int c = (unsigned char)*at;

    const bool begins_word = !isdigit(c) != !isdigit(last) || (isupper(c) && islower(last));
    const size_t length = c >= 0x80 ? text_start_length(at, 1) : 1;
    if (c >= 0x80) {
        text_append(words->s, sizeof words->s, "%s%.*s", begins_word ? " " : "", (int)length, at);
    } else {
        text_append(words->s, sizeof words->s, "%s%c", begins_word ? " " : "",
                    is_letter(*at) || isdigit(c) ? tolower(c) : ' ');
    }
    return at + length;
}

// "upperAngle_1 (°)" gives "upper angle 1 deg", with spare spaces.
static Text words_of(const char *name) {
    Text plain = plain_text(name);
    char *at = plain.s;
    if (at[0] == '\'' && text_ends(at + 1, "'")) {
        at[strlen(at) - 1] = '\0';
        at++;
    }
    Text words = {""};
    for (const char *next = at; *next;) {
        next = spell(next, next > at ? (unsigned char)next[-1] : ' ', &words);
    }
    return words;
}

static bool is_in(const char *word, const char *list) {
    return strstr(list, text_format(" %s ", word).s) != NULL;
}

typedef struct {
    ColumnName name;
    const ColumnUnit *unit;
    bool is_other;
    int words, unit_words;
} Reading;

static Meaning meaning_of(const char *word) {
    if (is_in(word, " x xpos posx cx ")) {
        return MEANING_X;
    }
    if (is_in(word, " y ypos posy cy ")) {
        return MEANING_Y;
    }
    if (is_in(word, angle_words)) {
        return MEANING_ANGLE;
    }
    if (is_in(word, time_words)) {
        return MEANING_TIME;
    }
    return is_in(word, frame_words) ? MEANING_FRAME : MEANING_UNKNOWN;
}

static int number_of(const char *word) {
    if (isdigit((unsigned char)word[0]) && strlen(word) <= 2) {
        return (int)strtol(word, NULL, 10);
    }
    if (is_in(word, upper_words)) {
        return 1;
    }
    return is_in(word, lower_words) ? 2 : UNNUMBERED;
}

static void read_word(Reading *reading, const char *word) {
    ColumnName *name = &reading->name;
    reading->words++;
    for (int i = 0; i < COUNT_OF(units); i++) {
        if (is_in(word, units[i].words)) {
            // One unit after another is a rate, as in rad/s.
            reading->is_other |= reading->unit && reading->unit->meaning != units[i].meaning;
            reading->unit = &units[i];
            reading->unit_words++;
        }
    }
    reading->is_other |= is_in(word, other_words);
    const Meaning meaning = meaning_of(word);
    // "Frame time" is a time, "x(t)" a position, and "angle x" an angle.
    if (name->meaning == MEANING_UNKNOWN ||
        (name->meaning == MEANING_FRAME && meaning == MEANING_TIME)) {
        name->meaning = meaning;
    }
    if (name->number == UNNUMBERED) {
        name->number = number_of(word);
    }
}

static Meaning meaning_with_unit(Meaning meaning, const ColumnUnit *unit, bool is_alone) {
    if (meaning == MEANING_UNKNOWN) {
        const bool tells =
            unit->meaning == MEANING_ANGLE || (unit->meaning == MEANING_TIME && is_alone);
        return tells ? unit->meaning : MEANING_UNKNOWN;
    }
    const Meaning measured = meaning == MEANING_Y ? MEANING_X : meaning;
    return measured == unit->meaning ? meaning : MEANING_OTHER;
}

ColumnName column_name_read(const char *name) {
    Reading reading = {.name = {.number = UNNUMBERED}};
    for (int i = 0; i < COUNT_OF(other_starts); i++) {
        reading.is_other |= strncmp(name, other_starts[i], strlen(other_starts[i])) == 0;
    }
    Text words = words_of(name);
    for (char *at = words.s + strspn(words.s, " "); *at; at += strspn(at, " ")) {
        const char *word = at;
        at += strcspn(at, " ");
        if (*at) {
            *at++ = '\0';
        }
        read_word(&reading, word);
    }
    ColumnName read = reading.name;
    if (reading.unit) {
        read.scale = reading.unit->scale;
        read.is_in_units = reading.unit_words == reading.words;
        read.meaning = meaning_with_unit(read.meaning, reading.unit, read.is_in_units);
    }
    // A letter alone may only be a spreadsheet's name for its column.
    if (reading.is_other && strlen(name) > 1) {
        read.meaning = MEANING_OTHER;
    }
    return read;
}
