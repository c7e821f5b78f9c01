#include "export/csv.h"

#include "base/number.h"

static void write_text(Csv csv, char *text) {
    for (char *c = text; csv.style == CSV_SEMICOLON && *c; c++) {
        if (*c == ',') {
            *c = ';';
        } else if (*c == '.') {
            *c = ',';
        }
    }
    fputs(text, csv.stream);
}

void csv_print(Csv csv, const char *format, ...) {
    Text text;
    va_list arguments;
    va_start(arguments, format);
    text_print(text.s, sizeof text.s, format, arguments);
    va_end(arguments);
    write_text(csv, text.s);
}

void csv_row(Csv csv, const double *values, int count) {
    const char separator = csv.style == CSV_SEMICOLON ? ';' : ',';
    for (int i = 0; i < count; i++) {
        Text number = number_exact(values[i]);
        write_text(csv, number.s);
        fputc(i + 1 < count ? separator : '\n', csv.stream);
    }
}

void csv_result(FILE *stream, const char *name, double value) {
    fprintf(stream, "%s = %s\n", name, isfinite(value) ? number_exact(value).s : "none");
}
