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
    if (!ferror(output->stream)) {
        return true;
    }
    // The cause has long left errno. The file is lost anyway, so another write can find it again.
    errno = 0;
    fputc(0, output->stream);
    fflush(output->stream);
    return fail(output, error);
}

static const int ending_signals[] = {SIGINT, SIGTERM, SIGHUP};

static bool is_interrupted(void) {
    sigset_t pending;
    sigpending(&pending);
    for (int i = 0; i < COUNT_OF(ending_signals); i++) {
        struct sigaction action;
        if (sigismember(&pending, ending_signals[i]) &&
            sigaction(ending_signals[i], NULL, &action) == 0 && action.sa_handler == SIG_DFL) {
            errno = EINTR;
            return true;
        }
    }
    return false;
}

static bool copy_all(FILE *from, FILE *to) {
    char block[1 << 16];
    rewind(from);
    for (size_t size; (size = fread(block, 1, sizeof block, from)) > 0;) {
        if (is_interrupted() || fwrite(block, 1, size, to) != size) {
            return false;
        }
    }
    return !ferror(from) && fflush(to) == 0;
}

static bool stage(Output *output, Error *error) {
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

static bool replace_files(Output *outputs, int count, Error *error) {
    for (int i = 0; i < count; i++) {
        if (!outputs[i].special && !stage(&outputs[i], error)) {
            return false;
        }
    }
    for (int i = 0; i < count; i++) {
        if (!outputs[i].special && rename(outputs[i].staged, outputs[i].target) != 0) {
            return fail(&outputs[i], error);
        }
        outputs[i].staged[0] = '\0';
    }
    return true;
}

bool output_commit(Output *outputs, int count, Error *error) {
    bool ok = true;
    for (int i = 0; i < count; i++) {
        fflush(outputs[i].stream);
        ok = ok && output_check(&outputs[i], error);
    }
    // A pipe may wait for its reader for ever, so these go before the signals are held.
    for (int i = 0; i < count; i++) {
        ok = ok && (!outputs[i].special || stage(&outputs[i], error));
    }

    // Staged files have names, so Ctrl-C waits for the moment until they are gone.
    sigset_t held;
    sigset_t before;
    sigemptyset(&held);
    for (int i = 0; i < COUNT_OF(ending_signals); i++) {
        sigaddset(&held, ending_signals[i]);
    }
    pthread_sigmask(SIG_BLOCK, &held, &before);
    ok = ok && replace_files(outputs, count, error);
    for (int i = 0; i < count; i++) {
        output_discard(&outputs[i]);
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
