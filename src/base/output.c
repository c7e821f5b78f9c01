#include "base/output.h"

#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool fail(const Output *output, Error *error) {
    return error_failed(error, "cannot write %s: %s", output->name, strerror(errno ? errno : EIO));
}

// Creates `staged` beside the target, with the permissions that a new file would get.
static FILE *create_staged(Output *output) {
    const char *slash = strrchr(output->target, '/');
    const int folder = slash ? (int)(slash - output->target) + 1 : 0;
    int descriptor = -1;
    for (int attempt = 0; descriptor < 0; attempt++) {
        snprintf(output->staged, sizeof output->staged, "%.*s.pendula-%d-%d", folder,
                 output->target, (int)getpid(), attempt);
        descriptor = open(output->staged, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor < 0 && errno != EEXIST) {
            output->staged[0] = '\0';
            return NULL;
        }
    }
    return fdopen(descriptor, "w+b");
}

static void remove_staged(Output *output) {
    if (output->staged[0]) {
        unlink(output->staged);
        output->staged[0] = '\0';
    }
}

bool output_open(Output *output, const char *path, Error *error) {
    *output = (Output){0};
    text_append(output->name, sizeof output->name, "%s", path);
    struct stat status;
    if (stat(path, &status) != 0) {
        if (errno != ENOENT) {
            return fail(output, error);
        }
        memcpy(output->target, output->name, sizeof output->target);
    } else if (S_ISDIR(status.st_mode)) {
        return error_input(error, "cannot write %s: it is a folder; name a file", path);
    } else if (!realpath(path, output->target) || access(path, W_OK) != 0) {
        return fail(output, error);
    } else {
        output->special = !S_ISREG(status.st_mode);
        output->mode = status.st_mode & 0777U;
    }
    output->stream = output->special ? tmpfile() : create_staged(output);
    remove_staged(output);
    return output->stream || fail(output, error);
}

bool output_check(const Output *output, Error *error) {
    return !ferror(output->stream) || fail(output, error);
}

static bool copy_all(FILE *from, FILE *to) {
    char block[1 << 16];
    rewind(from);
    for (size_t size; (size = fread(block, 1, sizeof block, from)) > 0;) {
        if (fwrite(block, 1, size, to) != size) {
            return false;
        }
    }
    return !ferror(from) && fflush(to) == 0;
}

static bool stage(Output *output, Error *error) {
    if (fflush(output->stream) != 0 || ferror(output->stream)) {
        return fail(output, error);
    }
    FILE *copy = output->special ? fopen(output->target, "wb") : create_staged(output);
    if (!copy) {
        return fail(output, error);
    }
    if (!output->special && output->mode) {
        fchmod(fileno(copy), output->mode);
    }
    const bool copied =
        (copy_all(output->stream, copy) && (output->special || fsync(fileno(copy)) == 0)) ||
        fail(output, error);
    const bool closed = fclose(copy) == 0;
    return copied && (closed || fail(output, error));
}

bool output_commit(Output *outputs, int count, Error *error) {
    // Staged files have names, so Ctrl-C waits for the moment until they are gone.
    sigset_t held;
    sigset_t before;
    sigemptyset(&held);
    sigaddset(&held, SIGINT);
    sigaddset(&held, SIGTERM);
    sigaddset(&held, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &held, &before);

    bool ok = true;
    for (int i = 0; i < count; i++) {
        ok = ok && stage(&outputs[i], error);
    }
    for (int i = 0; i < count; i++) {
        Output *output = &outputs[i];
        ok = ok && (output->special || rename(output->staged, output->target) == 0 ||
                    fail(output, error));
        if (ok) {
            output->staged[0] = '\0';
        }
        output_discard(output);
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return ok;
}

void output_discard(Output *output) {
    remove_staged(output);
    if (output->stream) {
        fclose(output->stream);
        output->stream = NULL;
    }
}
