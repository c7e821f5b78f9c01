#include "base/child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): as POSIX declares it
extern char **environ;

Text child_share(FILE *file) {
    fflush(file);
    fcntl(fileno(file), F_SETFD, 0);
    return text_format("/dev/fd/%d", fileno(file));
}

// Returns an errno value.
static int spawn(pid_t *id, const char *const *arguments, int input, int output) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&files, output, STDERR_FILENO);
    const int cause =
        posix_spawnp(id, arguments[0], &files, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&files);
    return cause;
}

// Sockets, since a write to a pipe whose reader has gone raises a signal.
bool child_start(Child *child, const char *const *arguments) {
    int input[2] = {-1, -1};
    int output[2] = {-1, -1};
    pid_t id = 0;
    const bool paired = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, input) == 0 &&
                        socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, output) == 0;
    const int cause = paired ? spawn(&id, arguments, input[1], output[1]) : errno;
    close(input[1]);
    close(output[1]);
    if (cause) {
        close(input[0]);
        close(output[0]);
    }
    *child = cause ? (Child){0} : (Child){id, input[0], output[0]};
    errno = cause;
    return cause == 0;
}

void child_lower_priority(const Child *child) {
    setpriority(PRIO_PROCESS, (id_t)child->id, getpriority(PRIO_PROCESS, 0) + 5);
}

static void take_output(Child *child, int flags) {
    char block[1024];
    size_t length = strlen(child->saying);
    for (ssize_t size; (size = recv(child->output, block, sizeof block, flags)) > 0;) {
        for (ssize_t i = 0; i < size; i++) {
            if (block[i] == '\n' && length > 0) {
                memcpy(child->said, child->saying, length + 1);
                length = 0;
            } else if (block[i] != '\n' && length + 1 < sizeof child->saying) {
                child->saying[length++] = block[i];
            }
            child->saying[length] = '\0';
        }
    }
}

bool child_feed(Child *child, const void *bytes, size_t size) {
    take_output(child, MSG_DONTWAIT);
    for (size_t sent = 0; sent < size;) {
        const ssize_t more =
            send(child->input, (const char *)bytes + sent, size - sent, MSG_NOSIGNAL);
        if (more < 0 && errno != EINTR) {
            return false;
        }
        sent += more > 0 ? (size_t)more : 0;
    }
    return true;
}

static bool reap(Child *child, int flags) {
    if (child->id == 0) {
        return true;
    }
    int status = -1;
    pid_t ended = 0;
    do {
        ended = waitpid(child->id, &status, flags);
    } while (ended < 0 && errno == EINTR);
    take_output(child, MSG_DONTWAIT);
    if (ended != 0) {
        close(child->input);
        close(child->output);
        child->id = 0;
        child->succeeded = status == 0;
    }
    return ended != 0;
}

bool child_has_ended(Child *child) {
    return reap(child, WNOHANG);
}

bool child_finish(Child *child) {
    if (child->id) {
        shutdown(child->input, SHUT_WR);
        take_output(child, 0);
        reap(child, 0);
    }
    return child->succeeded;
}

void child_interrupt(const Child *child) {
    if (child->id) {
        kill(child->id, SIGTERM);
    }
}

void child_kill(const Child *child) {
    if (child->id) {
        kill(child->id, SIGKILL);
    }
}
