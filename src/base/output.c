#include "base/output.h"

#include "base/text.h"

#include <errno.h>

static bool report_errno(const Output *output, Error *error) {
    return error_failed(error, "cannot write %s: %s", output->name,
                        os_write_failure(errno ? errno : EIO));
}

static bool is_device(const Output *output) {
    return output->target.kind == OS_TARGET_DEVICE;
}

bool output_open(Output *output, const char *path, Error *error) {
    *output = (Output){0};
    text_append(output->name, sizeof output->name, "%s", path);
    if (!path_check_allowed(path_file_name(path), error)) {
        return error_place(error, "cannot write %s", path);
    }
    if (!os_find_target(path, &output->target)) {
        return report_errno(output, error);
    }
    if (output->target.kind == OS_TARGET_FOLDER) {
        return error_input(error, "cannot write %s: it is a folder; name a file", path);
    }
    output->stream = is_device(output) ? tmpfile() : os_create_scratch(&output->target);
    if (!output->stream) {
        return report_errno(output, error);
    }
    return true;
}

bool output_check(const Output *output, Error *error) {
    if (!ferror(output->stream)) {
        return true;
    }
    // errno no longer holds the cause. The file is lost anyway, so write again to find it.
    errno = 0;
    fputc(0, output->stream);
    fflush(output->stream);
    return report_errno(output, error);
}

bool output_copy(FILE *from, FILE *to) {
    char block[1 << 16];
    size_t size = 0;
    rewind(from);
    while ((size = fread(block, 1, sizeof block, from)) > 0) {
        if (os_interrupt_is_waiting()) {
            errno = EINTR;
            return false;
        }
        if (fwrite(block, 1, size, to) != size) {
            return false;
        }
    }
    return !ferror(from) && fflush(to) == 0;
}

// Copies the scratch file to the device, or to a staged file beside the target.
static bool write_copy(Output *output, Error *error) {
    FILE *copy = is_device(output) ? fopen(output->target.path.s, "wb")
                                   : os_create_staged(&output->target, &output->staged);
    if (!copy) {
        return report_errno(output, error);
    }
    if (!output_copy(output->stream, copy) || (!is_device(output) && !os_sync(copy))) {
        report_errno(output, error);
        fclose(copy);
        return false;
    }
    if (fclose(copy) != 0) {
        return report_errno(output, error);
    }
    return true;
}

static bool flush_all(const Output *outputs, int count, Error *error) {
    for (int i = 0; i < count; i++) {
        fflush(outputs[i].stream);
        if (!output_check(&outputs[i], error)) {
            return false;
        }
    }
    return true;
}

static bool write_devices(Output *outputs, int count, Error *error) {
    for (int i = 0; i < count; i++) {
        if (is_device(&outputs[i]) && !write_copy(&outputs[i], error)) {
            return false;
        }
    }
    return true;
}

// No target is touched until every copy is on the disk.
static bool replace_files(Output *outputs, int count, Error *error) {
    for (int i = 0; i < count; i++) {
        if (!is_device(&outputs[i]) && !write_copy(&outputs[i], error)) {
            return false;
        }
    }
    for (int i = 0; i < count; i++) {
        if (!is_device(&outputs[i]) && !os_replace(&outputs[i].staged, &outputs[i].target)) {
            return report_errno(&outputs[i], error);
        }
        outputs[i].staged.s[0] = '\0';
    }
    return true;
}

bool output_commit(Output *outputs, int count, Error *error) {
    // A pipe may wait for its reader for ever, so devices are written while Ctrl-C still works.
    bool ok = flush_all(outputs, count, error) && write_devices(outputs, count, error);

    // Ctrl-C would leave the staged files behind, so it waits until they are gone.
    const OsInterruptHold hold = os_hold_interrupts();
    ok = ok && replace_files(outputs, count, error);
    for (int i = 0; i < count; i++) {
        output_discard(&outputs[i]);
    }
    os_release_interrupts(hold);
    return ok;
}

void output_discard(Output *output) {
    if (output->staged.s[0]) {
        remove(output->staged.s);
        output->staged.s[0] = '\0';
    }
    if (output->stream) {
        fclose(output->stream);
        output->stream = NULL;
    }
}
