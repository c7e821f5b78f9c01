#include "export/csv.h"

#include "base/number.h"

void csv_row(FILE *stream, const double *values, int count) {
    for (int i = 0; i < count; i++) {
        fputs(number_exact(values[i]).s, stream);
        fputc(i + 1 < count ? ',' : '\n', stream);
    }
}

void csv_result(FILE *stream, const char *name, double value) {
    fprintf(stream, "%s = %s\n", name, isfinite(value) ? number_exact(value).s : "none");
}
