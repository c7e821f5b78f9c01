// An output file replaces its target whole, or not at all.
#include "base/output.h"

#include "support/check.h"
#include "support/subprocess.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static Output written(const Sandbox *sandbox, const char *name, const char *text) {
    Output output;
    Error error;
    assert_true(output_open(&output, sandbox_path(sandbox, name).s, &error));
    fputs(text, output.stream);
    return output;
}

static struct stat status_of(const Sandbox *sandbox, const char *name) {
    struct stat status;
    assert_int_equal(lstat(sandbox_path(sandbox, name).s, &status), 0);
    return status;
}

TEST(nothing_shows_in_the_folder_before_the_commit) {
    const Sandbox sandbox = sandbox_create();
    sandbox_write(&sandbox, "a", "old");
    Output outputs[] = {written(&sandbox, "a", "new a"), written(&sandbox, "b", "new b")};
    fflush(outputs[0].stream);
    sandbox_assert_text(&sandbox, "a", "old");
    assert_int_equal(sandbox_count(&sandbox, "."), 1);
    Error error;
    assert_true(output_commit(outputs, 2, &error));
    sandbox_assert_text(&sandbox, "a", "new a");
    sandbox_assert_text(&sandbox, "b", "new b");
    assert_int_equal(sandbox_count(&sandbox, "."), 2);
    sandbox_destroy(&sandbox);
}

TEST(discarding_leaves_no_trace_and_may_be_repeated) {
    const Sandbox sandbox = sandbox_create();
    Output output = written(&sandbox, "a", "new");
    output_discard(&output);
    output_discard(&output);
    assert_int_equal(sandbox_count(&sandbox, "."), 0);
    sandbox_destroy(&sandbox);
}

TEST(one_failed_write_keeps_every_target_and_names_its_cause) {
    const Sandbox sandbox = sandbox_create();
    sandbox_write(&sandbox, "small", "old");
    sandbox_write(&sandbox, "large", "old");
    Output outputs[] = {written(&sandbox, "small", "new"), written(&sandbox, "large", "")};
    struct rlimit before;
    getrlimit(RLIMIT_FSIZE, &before);
    os_prepare_program();
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, before.rlim_max});
    static const char block[1 << 16];
    fwrite(block, 1, sizeof block, outputs[1].stream);
    errno = ENOENT; // left by later, unrelated work
    Error error;
    const bool committed = output_commit(outputs, 2, &error);
    setrlimit(RLIMIT_FSIZE, &before);

    assert_false(committed);
    assert_int_equal(error.kind, ERROR_FAILED);
    assert_contains(error.message, "/large: File too large");
    sandbox_assert_text(&sandbox, "small", "old");
    sandbox_assert_text(&sandbox, "large", "old");
    assert_int_equal(sandbox_count(&sandbox, "."), 2);
    sandbox_destroy(&sandbox);
}

TEST(a_link_and_the_permissions_survive) {
    const Sandbox sandbox = sandbox_create();
    sandbox_write(&sandbox, "real", "old");
    chmod(sandbox_path(&sandbox, "real").s, 0640);
    assert_int_equal(symlink("real", sandbox_path(&sandbox, "link").s), 0);
    Output output = written(&sandbox, "link", "new");
    Error error;
    assert_true(output_commit(&output, 1, &error));
    sandbox_assert_text(&sandbox, "real", "new");
    assert_true(S_ISLNK(status_of(&sandbox, "link").st_mode));
    assert_int_equal(status_of(&sandbox, "real").st_mode & 0777U, 0640);
    sandbox_destroy(&sandbox);
}

TEST(a_pipe_is_written_to_and_not_replaced) {
    const Sandbox sandbox = sandbox_create();
    assert_int_equal(mkfifo(sandbox_path(&sandbox, "pipe").s, 0600), 0);
    const int reader = open(sandbox_path(&sandbox, "pipe").s, O_RDONLY | O_NONBLOCK);
    Output output = written(&sandbox, "pipe", "new");
    Error error;
    assert_true(output_commit(&output, 1, &error));
    char text[8] = "";
    assert_int_equal(read(reader, text, sizeof text - 1), 3);
    assert_string_equal(text, "new");
    assert_true(S_ISFIFO(status_of(&sandbox, "pipe").st_mode));
    close(reader);
    sandbox_destroy(&sandbox);
}

TEST(an_interrupt_during_the_commit_keeps_the_old_file) {
    const Sandbox sandbox = sandbox_create();
    sandbox_write(&sandbox, "a", "old");
    const pid_t child = fork();
    if (child == 0) {
        // Held and raised beforehand, the signal is pending just as one that came meanwhile.
        sigset_t held;
        sigemptyset(&held);
        sigaddset(&held, SIGTERM);
        sigprocmask(SIG_BLOCK, &held, NULL);
        raise(SIGTERM);
        Output output = written(&sandbox, "a", "new");
        Error error;
        _exit(output_commit(&output, 1, &error));
    }
    int status = -1;
    waitpid(child, &status, 0);
    assert_int_equal(status, 0);
    sandbox_assert_text(&sandbox, "a", "old");
    assert_int_equal(sandbox_count(&sandbox, "."), 1);
    sandbox_destroy(&sandbox);
}

TEST(a_commit_leaves_each_signal_blocked_or_not_as_it_found_it) {
    const Sandbox sandbox = sandbox_create();
    sigset_t hangup;
    sigset_t before;
    sigset_t after;
    sigemptyset(&hangup);
    sigaddset(&hangup, SIGHUP);
    sigprocmask(SIG_SETMASK, &hangup, &before);
    Output output = written(&sandbox, "a", "new");
    Error error;
    assert_true(output_commit(&output, 1, &error));
    sigprocmask(SIG_SETMASK, &before, &after);
    assert_true(sigismember(&after, SIGHUP));
    assert_false(sigismember(&after, SIGINT));
    assert_false(sigismember(&after, SIGTERM));
    sandbox_destroy(&sandbox);
}

TEST(a_target_that_cannot_be_written_is_refused_before_any_work) {
    const Sandbox sandbox = sandbox_create();
    Output output;
    Error error;
    assert_false(output_open(&output, sandbox.home.s, &error));
    assert_contains(error.message, "it is a folder");
    assert_false(output_open(&output, sandbox_path(&sandbox, "nowhere/a.csv").s, &error));
    assert_contains(error.message, "nowhere/a.csv: No such file or directory");
    sandbox_destroy(&sandbox);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_shows_in_the_folder_before_the_commit),
        cmocka_unit_test(discarding_leaves_no_trace_and_may_be_repeated),
        cmocka_unit_test(one_failed_write_keeps_every_target_and_names_its_cause),
        cmocka_unit_test(a_link_and_the_permissions_survive),
        cmocka_unit_test(a_pipe_is_written_to_and_not_replaced),
        cmocka_unit_test(an_interrupt_during_the_commit_keeps_the_old_file),
        cmocka_unit_test(a_commit_leaves_each_signal_blocked_or_not_as_it_found_it),
        cmocka_unit_test(a_target_that_cannot_be_written_is_refused_before_any_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
