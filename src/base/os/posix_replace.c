// replace.h on POSIX.
#include "base/os/replace.h"

#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};

const char *os_write_failure(int cause) {
    return strerror(cause);
}

bool os_find_target(const char *path, OsTarget *target) {
    *target = (OsTarget){.kind = OS_TARGET_FILE};
    struct stat status;
    if (stat(path, &status) != 0) {
        if (errno != ENOENT) {
            return false;
        }
        text_append(target->path.s, sizeof target->path.s, "%s", path);
        return true;
    }
    if (S_ISDIR(status.st_mode)) {
        target->kind = OS_TARGET_FOLDER;
        return true;
    }
    target->kind = S_ISREG(status.st_mode) ? OS_TARGET_FILE : OS_TARGET_DEVICE;
    target->permissions = status.st_mode & 0777U;
    return realpath(path, target->path.s) && access(path, W_OK) == 0;
}

// Under the first free hidden name, with the permissions that any new file gets.
static FILE *create_beside(const OsTarget *target, Path *created) {
    const char *beside = target->path.s;
    const int folder_length = (int)(path_file_name(beside) - beside);
    *created = (Path){""};
    for (int number = 0;; number++) {
        Path path;
        const int length = snprintf(path.s, sizeof path.s, "%.*s.pendula-%d-%d", folder_length,
                                    beside, (int)getpid(), number);
        if (length >= (int)sizeof path.s) {
            errno = ENAMETOOLONG;
            return NULL;
        }
        const int descriptor = open(path.s, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor >= 0) {
            *created = path;
            return fdopen(descriptor, "w+b");
        }
        if (errno != EEXIST) {
            return NULL;
        }
    }
}

FILE *os_create_scratch(const OsTarget *target) {
    Path path;
    FILE *file = create_beside(target, &path);
    if (path.s[0]) {
        unlink(path.s);
    }
    return file;
}

FILE *os_create_staged(const OsTarget *target, Path *path) {
    FILE *file = create_beside(target, path);
    if (file && target->permissions) {
        fchmod(fileno(file), target->permissions);
    }
    return file;
}

bool os_sync(FILE *file) {
    return fsync(fileno(file)) == 0;
}

bool os_replace(const Path *staged, const OsTarget *target) {
    return rename(staged->s, target->path.s) == 0;
}

Path os_private_name(const char *path, const char *extension) {
    Path name = {""};
    text_append(name.s, sizeof name.s, "%.*s.pendula-%d%s", (int)(path_file_name(path) - path),
                path, (int)getpid(), extension);
    unlink(name.s); // left by a program that had this number
    return name;
}

// An empty file claims the name. Memory sticks and shares have that, where they may have neither
// links nor a rename that refuses to replace.
bool os_move_to_new(const Path *from, const Path *to) {
    const int claim = open(to->s, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (claim < 0) {
        return false;
    }
    close(claim);
    if (rename(from->s, to->s) != 0) {
        const int cause = errno;
        unlink(to->s);
        errno = cause;
        return false;
    }
    return true;
}

// The interrupts that have their bit in `hold`.
static sigset_t signals_of(OsInterruptHold hold) {
    sigset_t signals;
    sigemptyset(&signals);
    for (int i = 0; i < COUNT_OF(interrupts); i++) {
        if (hold.held & (1U << i)) {
            sigaddset(&signals, interrupts[i]);
        }
    }
    return signals;
}

OsInterruptHold os_hold_interrupts(void) {
    // A signal that is blocked already is left out, so that the release does not unblock it.
    sigset_t blocked;
    pthread_sigmask(SIG_BLOCK, NULL, &blocked);
    OsInterruptHold hold = {0};
    for (int i = 0; i < COUNT_OF(interrupts); i++) {
        if (!sigismember(&blocked, interrupts[i])) {
            hold.held |= 1U << i;
        }
    }
    const sigset_t signals = signals_of(hold);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    return hold;
}

void os_release_interrupts(OsInterruptHold hold) {
    const sigset_t signals = signals_of(hold);
    pthread_sigmask(SIG_UNBLOCK, &signals, NULL);
}

bool os_interrupt_is_waiting(void) {
    sigset_t pending;
    sigpending(&pending);
    for (int i = 0; i < COUNT_OF(interrupts); i++) {
        struct sigaction action;
        if (sigismember(&pending, interrupts[i]) && sigaction(interrupts[i], NULL, &action) == 0 &&
            action.sa_handler == SIG_DFL) {
            return true;
        }
    }
    return false;
}
