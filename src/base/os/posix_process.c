// process.h and pipe.h on POSIX, with Linux's /proc.
#include "base/os/os.h"
#include "base/os/pipe.h"
#include "base/os/process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): as POSIX declares it
extern char **environ;

enum { OURS, THEIRS }; // the two ends of a connection

bool os_has_threads(void) {
    return true;
}

bool os_has_processes(void) {
    return true;
}

const char *os_own_program(void) {
    return "/proc/self/exe";
}

// Sockets, since a write to a pipe whose reader has gone raises a signal.
static bool open_connection(int ends[2]) {
    return socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) == 0;
}

// Returns an errno value.
static int spawn(pid_t *id, const char *const *arguments, int input, int output, int errors) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&files, errors, STDERR_FILENO);

    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_t settings;
    posix_spawnattr_init(&settings);
    posix_spawnattr_setsigmask(&settings, &none);
    posix_spawnattr_setflags(&settings, POSIX_SPAWN_SETSIGMASK);

    const int cause =
        posix_spawnp(id, arguments[0], &files, &settings, (char *const *)arguments, environ);
    posix_spawnattr_destroy(&settings);
    posix_spawn_file_actions_destroy(&files);
    return cause;
}

// Its standard output goes to `data`, or if that is −1, with its errors.
static bool start(OsProcess *process, const char *const *arguments, int data) {
    int input[2] = {-1, -1};
    int output[2] = {-1, -1};
    pid_t id = 0;
    const bool connected = open_connection(input) && open_connection(output);
    const int printed = data >= 0 ? data : output[THEIRS];
    const int cause =
        connected ? spawn(&id, arguments, input[THEIRS], printed, output[THEIRS]) : errno;
    close(input[THEIRS]);
    close(output[THEIRS]);
    if (cause) {
        close(input[OURS]);
        close(output[OURS]);
        errno = cause;
        return false;
    }
    const struct timeval patience = {.tv_usec = 100000};
    setsockopt(input[OURS], SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    *process = (OsProcess){.id = id, .input = input[OURS], .output = output[OURS]};
    return true;
}

bool os_process_start(OsProcess *process, const char *const *arguments) {
    return start(process, arguments, -1);
}

bool os_pipe_start(OsPipe *pipe, const char *const *arguments) {
    int data[2];
    if (!open_connection(data)) {
        return false;
    }
    const bool ok = start(&pipe->process, arguments, data[THEIRS]);
    const int cause = errno;
    close(data[THEIRS]);
    if (!ok) {
        close(data[OURS]);
    }
    pipe->data = data[OURS];
    errno = cause;
    return ok;
}

size_t os_pipe_read(const OsPipe *pipe, void *buffer, size_t size) {
    for (;;) {
        const ssize_t count = recv((int)pipe->data, buffer, size, MSG_WAITALL);
        if (count >= 0 || errno != EINTR) {
            return count > 0 ? (size_t)count : 0;
        }
    }
}

void os_pipe_close(const OsPipe *pipe) {
    close((int)pipe->data);
}

void os_process_lower_priority(const OsProcess *process) {
    setpriority(PRIO_PROCESS, (id_t)process->id, getpriority(PRIO_PROCESS, 0) + 5);
}

bool os_process_write(const OsProcess *process, const void *bytes, size_t size, size_t *taken) {
    const ssize_t count = send((int)process->input, bytes, size, MSG_NOSIGNAL);
    *taken = count > 0 ? (size_t)count : 0;
    return count >= 0 || errno == EAGAIN || errno == EINTR;
}

void os_process_end_input(const OsProcess *process) {
    shutdown((int)process->input, SHUT_WR);
}

size_t os_process_read(const OsProcess *process, char *buffer, size_t size) {
    const ssize_t count = recv((int)process->output, buffer, size, MSG_DONTWAIT);
    return count > 0 ? (size_t)count : 0;
}

OsProcessState os_process_state(const OsProcess *process) {
    int status = -1;
    if (waitpid((pid_t)process->id, &status, WNOHANG) == 0) {
        return OS_PROCESS_RUNNING;
    }
    return status == 0 ? OS_PROCESS_SUCCEEDED : OS_PROCESS_FAILED;
}

void os_process_close(OsProcess *process) {
    close((int)process->input);
    close((int)process->output);
    *process = (OsProcess){0};
}

void os_process_interrupt(const OsProcess *process) {
    kill((pid_t)process->id, SIGTERM);
}

void os_process_kill(const OsProcess *process) {
    kill((pid_t)process->id, SIGKILL);
}

bool os_stderr_is_terminal(void) {
    return isatty(STDERR_FILENO);
}
