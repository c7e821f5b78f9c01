#include "cli/option_value.h"

#include <stdlib.h>
#include <string.h>

static bool is_allowed(const OptionRow *row, double number) {
    return number >= row->min && number <= row->max && (!row->whole || number == floor(number));
}

bool option_value_number(const OptionRow *row, const char *text, double *number, Error *error) {
    const bool parsed = row->whole ? unit_parse_whole(text, number, error)
                                   : unit_parse(text, row->unit, number, error);
    if (parsed) {
        if (is_allowed(row, *number)) {
            return true;
        }
        error_input(error, "'%s' is out of range", text);
    }
    text_append(error->message, sizeof error->message, " (allowed: %s%g to %g%s)",
                row->whole ? "a whole number, " : "", row->min, row->max, unit_suffix(row->unit));
    return false;
}

// A table can keep up with a slow-motion camera, but a video is for playing.
bool option_value_fps(Request *request, const char *text, Error *error) {
    enum { MOST_IN_A_VIDEO = 240 };
    OptionRow row = *option_row(OPTION_FPS);
    if (request->command->formats & FORMATS_VIDEO) {
        row.max = MOST_IN_A_VIDEO;
    }
    return option_value_number(&row, text, &request->numbers[OPTION_FPS], error);
}

bool option_value_size(const char *text, Size *size, Error *error) {
    char *end = NULL;
    const long width = strtol(text, &end, 10);
    end += strspn(end, " ");
    const char *cross = text_starts(end, "×") ? "×" : "x";
    long height = 0;
    if (text_starts(end, cross)) {
        height = strtol(end + strlen(cross), &end, 10);
    }
    if (*end || width < SMALLEST_SIDE || height < SMALLEST_SIDE || width > LARGEST_SIDE ||
        height > LARGEST_SIDE) {
        return error_input(
            error, "'%s' is not a usable size (allowed: WxH, as in 1280x720, each from %d to %d)",
            text, SMALLEST_SIDE, LARGEST_SIDE);
    }
    *size = (Size){(int)width, (int)height};
    return true;
}

bool option_value_paper(const char *text, Paper *paper, Error *error) {
    Text typed = text_format("%s", text);
    const char *word = text_trim(typed.s);
    if (text_same(word, "a4")) {
        *paper = PAPER_A4;
    } else if (text_same(word, "letter")) {
        *paper = PAPER_LETTER;
    } else {
        return error_input(error, "'%s' is not a kind of paper (allowed: a4 or letter)", text);
    }
    return true;
}

bool option_value_csv_style(const char *text, CsvStyle *style, Error *error) {
    Text typed = text_format("%s", text);
    const char *word = text_trim(typed.s);
    if (text_same(word, "comma") || text_same(word, ",")) {
        *style = CSV_COMMA;
    } else if (text_same(word, "semicolon") || text_same(word, ";")) {
        *style = CSV_SEMICOLON;
    } else {
        return error_input(error, "'%s' is not a style of table (allowed: comma or semicolon)",
                           text);
    }
    return true;
}
