#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier): asks for wait4 and clearenv

#include "support/subprocess.h"

#include "base/text.h"
#include "support/check.h"

#include <SDL_timer.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { MAX_ARGUMENTS = 1024, HANG_S = 120 };

// Relative to the home folder.
static Text stream_name(pid_t id, const char *stream) {
    return text_format("../%d.%s", (int)id, stream);
}

static void redirect(int descriptor, const char *path, int flags) {
    const int file = open(path, flags, 0666);
    dup2(file, descriptor);
    close(file);
}

static void set_environment(const Sandbox *sandbox, const char *const *extra) {
    static const char *const names[] = {"PATH", "ASAN_OPTIONS", "UBSAN_OPTIONS", "LSAN_OPTIONS",
                                        "TSAN_OPTIONS"};
    const char *kept[COUNT_OF(names)];
    for (int i = 0; i < COUNT_OF(names); i++) {
        kept[i] = getenv(names[i]);
    }
    clearenv();
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (kept[i]) {
            setenv(names[i], kept[i], 1);
        }
    }
    setenv("HOME", sandbox->home.s, 1);
    setenv("LANG", "C.UTF-8", 1);
    // Shared, so that shaders are compiled once and not into every home folder.
    setenv("XDG_CACHE_HOME", BUILD_DIR "/test-cache", 1);
    setenv("XDG_RUNTIME_DIR", sandbox->root.s, 1);
    setenv("TMPDIR", sandbox->root.s, 1);
    for (; extra && *extra; extra++) {
        putenv((char *)*extra);
    }
}

// Runs in the child, and never returns.
static void execute(const Sandbox *sandbox, const Launch *launch) {
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    signal(SIGINT, SIG_DFL); // a shell ignores it in background jobs
    signal(SIGHUP, SIG_DFL); // and nohup this
    if (chdir(sandbox->home.s) != 0) {
        _exit(127);
    }
    redirect(STDIN_FILENO, "/dev/null", O_RDONLY);
    redirect(STDERR_FILENO, stream_name(getpid(), "err").s, O_WRONLY | O_CREAT);
    redirect(STDOUT_FILENO, stream_name(getpid(), "out").s, O_WRONLY | O_CREAT);
    if (launch->output) {
        redirect(STDOUT_FILENO, launch->output, O_WRONLY | O_CREAT);
    }
    if (launch->file_limit > 0) {
        const rlim_t limit = (rlim_t)launch->file_limit;
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){limit, limit});
    }
    set_environment(sandbox, launch->environment);
    const char *arguments[MAX_ARGUMENTS + 2] = {launch->program};
    for (int i = 0; launch->arguments && launch->arguments[i] && i < MAX_ARGUMENTS; i++) {
        arguments[i + 1] = launch->arguments[i];
    }
    execvp(launch->program, (char *const *)arguments);
    perror(launch->program);
    _exit(127);
}

Subprocess subprocess_start(const Sandbox *sandbox, Launch launch) {
    const pid_t id = fork();
    if (id == 0) {
        execute(sandbox, &launch);
    }
    assert_true(id > 0);
    AWAIT(sandbox_has(sandbox, stream_name(id, "out").s));
    return (Subprocess){id, sandbox};
}

bool subprocess_is_running(const Subprocess *process) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)process->id, &info, WEXITED | WNOHANG | WNOWAIT) == 0 &&
           info.si_pid == 0;
}

char *subprocess_output(const Subprocess *process) {
    return sandbox_read(process->sandbox, stream_name(process->id, "out").s, NULL);
}

double subprocess_cpu(const Subprocess *process) {
    clockid_t clock = 0;
    struct timespec used = {0};
    assert_int_equal(clock_getcpuclockid(process->id, &clock), 0);
    assert_int_equal(clock_gettime(clock, &used), 0);
    return (double)used.tv_sec + 1e-9 * (double)used.tv_nsec;
}

void subprocess_suspend(const Subprocess *process) {
    siginfo_t info = {0};
    assert_true(process->id > 0);
    assert_int_equal(kill(process->id, SIGSTOP), 0);
    assert_int_equal(waitid(P_PID, (id_t)process->id, &info, WSTOPPED | WEXITED | WNOWAIT), 0);
    assert_int_equal(info.si_code, CLD_STOPPED);
}

void subprocess_resume(const Subprocess *process) {
    assert_true(process->id > 0);
    assert_int_equal(kill(process->id, SIGCONT), 0);
}

static char *take_stream(const Subprocess *process, const char *stream) {
    const Text name = stream_name(process->id, stream);
    char *text = sandbox_read(process->sandbox, name.s, NULL);
    unlink(sandbox_path(process->sandbox, name.s).s);
    return text;
}

static double seconds(struct timeval time) {
    return (double)time.tv_sec + 1e-6 * (double)time.tv_usec;
}

Outcome subprocess_finish(Subprocess *process) {
    int status = 0;
    struct rusage usage;
    AWAIT(wait4(process->id, &status, WNOHANG, &usage) != 0);
    const Outcome outcome = {
        .code = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
        .out = take_stream(process, "out"),
        .err = take_stream(process, "err"),
        .cpu_s = seconds(usage.ru_utime) + seconds(usage.ru_stime),
        .peak_kb = (double)usage.ru_maxrss,
    };
    process->id = 0;
    if (strstr(outcome.err, "Sanitizer") || strstr(outcome.err, "runtime error:")) {
        fputs(outcome.err, stderr);
        fail();
    }
    return outcome;
}

Outcome subprocess_kill(Subprocess *process, int signal_number) {
    assert_true(process->id > 0);
    kill(process->id, signal_number);
    return subprocess_finish(process);
}

Outcome subprocess_run(const Sandbox *sandbox, Launch launch) {
    Subprocess process = subprocess_start(sandbox, launch);
    return subprocess_finish(&process);
}

void outcome_destroy(Outcome *outcome) {
    free(outcome->out);
    free(outcome->err);
    *outcome = (Outcome){0};
}

void outcome_check_exit(const Outcome *outcome, int expected, const char *file, int line) {
    if (outcome->code != expected) {
        print_error("exit code %d, not %d: %s\n", outcome->code, expected, outcome->err);
        _fail(file, line);
    }
}

void await_pause(double start, const char *what, const char *file, int line) {
    const double waited = os_clock() - start;
    if (waited > HANG_S) {
        print_error("still waiting after %d s for: %s\n", HANG_S, what);
        _fail(file, line);
    }
    SDL_Delay((Uint32)clamp(100 * waited, 1, 20)); // ms: a tenth of the wait so far
}

void subprocess_assert_running(Subprocess *process) {
    if (!subprocess_is_running(process)) {
        Outcome outcome = subprocess_finish(process);
        print_error("ended early with code %d: %s\n", outcome.code, outcome.err);
        outcome_destroy(&outcome);
        fail();
    }
}
