#include "support/cli.h"

#include "support/check.h"

#include <stdlib.h>
#include <string.h>

static bool names_a_picture(const char *const *arguments) {
    static const char *const endings[] = {".png", ".svg", ".pdf", ".mp4", ".gif"};
    for (; arguments && *arguments; arguments++) {
        for (int i = 0; i < COUNT_OF(endings); i++) {
            if (text_ends(*arguments, endings[i])) {
                return true;
            }
        }
    }
    return false;
}

Outcome cli_run(const Sandbox *sandbox, const char *const *arguments) {
    const char *leaks = names_a_picture(arguments) ? NO_LEAK_CHECK : NULL;
    return subprocess_run(
        sandbox, (Launch){.program = PENDULA, .arguments = arguments, .environment = ARGS(leaks)});
}

// As assert_exit, but a failure also shows the command.
static void check_exit(const Outcome *outcome, int code, const char *const *arguments) {
    if (outcome->code != code) {
        for (; arguments && *arguments; arguments++) {
            print_error("%s%s", *arguments, arguments[1] ? " " : "\n");
        }
    }
    assert_exit(outcome, code);
}

Outcome cli_ok(const Sandbox *sandbox, const char *const *arguments) {
    const Outcome outcome = cli_run(sandbox, arguments);
    check_exit(&outcome, 0, arguments);
    return outcome;
}

void cli_refuses(const Sandbox *sandbox, const char *const *arguments, int code,
                 const char *const *parts) {
    Outcome outcome = cli_run(sandbox, arguments);
    check_exit(&outcome, code, arguments);
    assert_string_equal(outcome.out, "");
    for (; *parts; parts++) {
        assert_contains(outcome.err, *parts);
    }
    outcome_destroy(&outcome);
}

Text cli_text(const Outcome *outcome, const char *name) {
    const Text start = text_format("%s = ", name);
    for (const char *line = outcome->out; *line;) {
        const size_t length = strcspn(line, "\n");
        if (strncmp(line, start.s, strlen(start.s)) == 0) {
            return text_format("%.*s", (int)(length - strlen(start.s)), line + strlen(start.s));
        }
        line += length;
        if (*line == '\n') {
            line++;
        }
    }
    fail_msg("no result %s in: %s", name, outcome->out);
    return (Text){""};
}

double cli_number(const Outcome *outcome, const char *name) {
    const Text text = cli_text(outcome, name);
    if (strcmp(text.s, "none") == 0) {
        return NAN;
    }
    char *end = NULL;
    const double value = strtod(text.s, &end);
    if (end == text.s || *end || !isfinite(value)) {
        fail_msg("%s = %s is not a finite number", name, text.s);
    }
    return value;
}
