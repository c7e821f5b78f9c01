#include "base/file_copy.h"

#include "base/output.h"

#include <errno.h>
#include <string.h>

static bool report_unreadable(const char *path, Error *error) {
    return error_failed(error, "cannot read %s: %s", path, strerror(errno));
}

bool file_copy(const char *from, const char *to, Error *error) {
    FILE *source = fopen(from, "rb");
    if (!source) {
        return report_unreadable(from, error);
    }
    Output output;
    bool ok = output_open(&output, to, error);
    if (ok) {
        for (int byte = fgetc(source); byte != EOF; byte = fgetc(source)) {
            fputc(byte, output.stream);
        }
        ok = ferror(source) ? report_unreadable(from, error) : output_commit(&output, 1, error);
    }
    output_discard(&output);
    fclose(source);
    return ok;
}
