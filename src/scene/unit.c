#include "scene/unit.h"

#include "scene/plain_text.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Unit unit;
    int power; // of ten; added to the exponent, so that 1.1 cm is exactly 0.011
    double factor;
    const char *names; // each between bars, without spaces; the first is shown in messages
} Spelling;

static const Spelling spellings[] = {
    {UNIT_KG, 0, 1, "|kg|kilogram|kilograms|"},
    {UNIT_KG, -3, 1, "|g|gram|grams|"},
    {UNIT_METRE, 0, 1, "|m|metre|metres|meter|meters|"},
    {UNIT_METRE, -2, 1, "|cm|"},
    {UNIT_METRE, -3, 1, "|mm|"},
    {UNIT_GRAVITY, 0, 1, "|m/s²|m/s2|m/s^2|m/s/s|n/kg|"},
    {UNIT_DEGREE, 0, 1, "|deg|°|º|degree|degrees|"},
    {UNIT_DEGREE, 0, 180 / PI, "|rad|radian|radians|"},
    {UNIT_SPIN, 0, 1, "|deg/s|°/s|º/s|degrees/s|"},
    {UNIT_SPIN, 0, 180 / PI, "|rad/s|"},
    {UNIT_SPIN, 0, 6, "|rpm|"},
    {UNIT_FRICTION, 0, 1, "|N·m·s|nms|n*m*s|n.m.s|"},
    {UNIT_SECOND, 0, 1, "|s|sec|second|seconds|"},
    {UNIT_SECOND, -3, 1, "|ms|"},
    {UNIT_SECOND, -6, 1, "|µs|μs|us|"},
    {UNIT_SECOND, 0, 60, "|min|"},
    {UNIT_INERTIA, 0, 1, "|kg·m²|kgm²|kgm2|kgm^2|kg*m^2|kg·m2|kg·m^2|"},
    {UNIT_TIMES, 0, 1, "|x|×|"},
    {UNIT_STIFFNESS, 0, 1, "|N/m|nm⁻¹|nm^-1|nm-1|n·m⁻¹|n·m^-1|n·m-1|kg/s²|kg/s2|kg/s^2|"},
    {UNIT_STIFFNESS, 2, 1, "|N/cm|"},
    {UNIT_STIFFNESS, 3, 1, "|N/mm|kN/m|"},
    {UNIT_TORQUE, 0, 1, "|N·m|nm|n*m|n.m|n-m|n⋅m|n×m|"},
    {UNIT_TORQUE, -2, 1, "|N·cm|ncm|n*cm|n.cm|n-cm|n⋅cm|"},
    // Not 1/s, which some write for Hz and others for rad/s.
    {UNIT_HERTZ, 0, 1, "|Hz|hertz|"},
    {UNIT_HERTZ, 3, 1, "|kHz|"},
    {UNIT_HERTZ, 0, 1 / (2 * PI), "|rad/s|rad/sec|"},
    {UNIT_HERTZ, 0, 1 / 60.0, "|rpm|"},
    {UNIT_SPEED, 0, 1, "|m/s|"},
    {UNIT_SPEED, -2, 1, "|cm/s|"},
};

static const char *const digits = "0123456789";

const char *unit_suffix(Unit unit) {
    static const char *const suffixes[UNIT_COUNT] = {
        [UNIT_NONE] = "",           [UNIT_KG] = " kg",         [UNIT_METRE] = " m",
        [UNIT_GRAVITY] = " m/s²",   [UNIT_DEGREE] = "°",       [UNIT_SPIN] = "°/s",
        [UNIT_FRICTION] = " N·m·s", [UNIT_SECOND] = " s",      [UNIT_INERTIA] = " kg·m²",
        [UNIT_TIMES] = "×",         [UNIT_STIFFNESS] = " N/m", [UNIT_TORQUE] = " N·m",
        [UNIT_HERTZ] = " Hz",       [UNIT_SPEED] = " m/s",
    };
    return suffixes[unit];
}

Text unit_join(Text number, Unit unit) {
    const char *suffix = unit_suffix(unit);
    if (strstr(number.s, "×10") && text_starts(suffix, "°")) {
        return text_format("%s deg%s", number.s, suffix + strlen("°"));
    }
    return text_format("%s%s", number.s, suffix);
}

static const Spelling *find_spelling(Unit unit, const char *name) {
    Text wanted = {"|"};
    for (; *name; name++) {
        if (*name != ' ' && *name != '\t') {
            text_append(wanted.s, sizeof wanted.s, "%c", *name == '|' ? '?' : *name);
        }
    }
    text_append(wanted.s, sizeof wanted.s, "|");
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        for (const char *at = spellings[i].names; spellings[i].unit == unit && *at; at++) {
            if (text_starts(at, wanted.s)) {
                return &spellings[i];
            }
        }
    }
    return NULL;
}

static bool refuse_ending(const char *text, const char *ending, Unit unit, Error *error) {
    Text allowed = {""};
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        if (spellings[i].unit == unit) {
            const char *name = spellings[i].names + 1;
            text_append(allowed.s, sizeof allowed.s, "%s%.*s", allowed.s[0] ? ", " : "",
                        (int)strcspn(name, "|"), name);
        }
    }
    const Text what =
        allowed.s[0] ? text_format("only a unit (%s)", allowed.s) : text_format("nothing");
    return error_input(error, "'%s' has '%s' after the number, where %s may stand", text, ending,
                       what.s);
}

static const char *after_sign(const char *text) {
    return *text == '-' || *text == '+' ? text + 1 : text;
}

bool unit_parse(const char *text, Unit unit, double *value, Error *error) {
    Text plain = plain_text(text);
    if (strlen(text) + 2 >= sizeof plain.s) {
        return error_input(error, "the value is too long for a number");
    }
    const char *at = text_trim(plain.s);
    const char *sign = *at == '-' ? "-" : "";
    at = after_sign(at);

    // Digits, a decimal mark, more digits.
    const char *whole = at;
    const int whole_length = (int)strspn(at, digits);
    at += whole_length;
    const bool comma = *at == ',';
    if (comma || *at == '.') {
        at++;
    }
    const char *fraction = at;
    const int fraction_length = (int)strspn(at, digits);
    at += fraction_length;
    if (whole_length + fraction_length == 0 || (comma && fraction_length == 0)) {
        return error_input(error, "'%s' is not a number", text);
    }
    if (comma && fraction_length == 3 && whole_length >= 1 && whole_length <= 3 && *whole != '0') {
        return error_input(error, "the comma in '%s' is ambiguous; write %s%.*s.%.3s or %s%.*s%.3s",
                           text, sign, whole_length, whole, fraction, sign, whole_length, whole,
                           fraction);
    }

    // An exponent, then a unit.
    long exponent = 0;
    if ((*at == 'e' || *at == 'E') && strspn(after_sign(at + 1), digits) > 0) {
        char *end = NULL;
        exponent = (long)clamp((double)strtol(at + 1, &end, 10), -9999, 9999);
        at = end;
    }
    at += strspn(at, " \t");
    const Spelling bare = {unit, 0, 1, ""};
    const Spelling *spelling = *at ? find_spelling(unit, at) : &bare;
    if (!spelling) {
        return refuse_ending(text, at, unit, error);
    }

    char number[sizeof plain.s + 16] = "";
    text_append(number, sizeof number, "%s%.*s.%.*se%ld", sign, whole_length, whole,
                fraction_length, fraction, exponent + spelling->power);
    const double result = strtod(number, NULL) * spelling->factor + 0.0; // never −0
    if (!isfinite(result)) {
        return error_input(error, "'%s' is too large", text);
    }
    *value = result;
    return true;
}

// The digits of a number that is written in groups of three, as in 20.000 or 1 000 000; else empty.
static Text ungrouped(const char *text) {
    const size_t first = strspn(text, digits);
    if (first < 1 || first > 3 || *text == '0' || !text[first]) {
        return (Text){""};
    }
    Text joined = text_format("%.*s", (int)first, text);
    for (const char *group = text + first; *group; group += 4) {
        if (!strchr(".,' ", *group) || strspn(group + 1, digits) != 3) {
            return (Text){""};
        }
        text_append(joined.s, sizeof joined.s, "%.3s", group + 1);
    }
    return joined;
}

bool unit_parse_whole(const char *text, double *value, Error *error) {
    Text plain = plain_text(text);
    const char *number = after_sign(text_trim(plain.s));
    const Text joined = ungrouped(number);
    if (!joined.s[0]) {
        return unit_parse(text, UNIT_NONE, value, error);
    }
    const int first = (int)strspn(number, digits);
    const char *rest = number + first;
    if (strlen(rest) > 4 || !strchr(".,", *rest)) {
        return error_input(error, "'%s' has its digits in groups; write %s", text, joined.s);
    }
    const Text other =
        text_same(rest + 1, "000") ? text_format(" or %.*s", first, number) : (Text){""};
    return error_input(error, "the %s in '%s' is ambiguous; write %s%s",
                       *rest == '.' ? "point" : "comma", text, joined.s, other.s);
}
