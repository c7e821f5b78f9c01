#include "support/pdf.h"

#include "support/check.h"

#include <stdlib.h>
#include <string.h>

char *pdf_text(const Sandbox *sandbox, const char *name) {
    Outcome outcome = subprocess_run(sandbox, (Launch){"pdftotext", ARGS("-raw", name, "-")});
    assert_exit(&outcome, 0);
    assert_string_equal(outcome.err, "");
    char *text = outcome.out;
    outcome.out = NULL;
    outcome_destroy(&outcome);
    return text;
}

void pdf_assert_info(const Sandbox *sandbox, const char *name, const char *part) {
    Outcome outcome = subprocess_run(sandbox, (Launch){"pdfinfo", ARGS(name)});
    assert_exit(&outcome, 0);
    assert_contains(outcome.out, part);
    outcome_destroy(&outcome);
}

void pdf_assert_text(const Sandbox *sandbox, const char *name, const char *const *present,
                     const char *const *absent) {
    char *text = pdf_text(sandbox, name);
    for (; present && *present; present++) {
        assert_contains(text, *present);
    }
    for (; absent && *absent; absent++) {
        if (strstr(text, *absent)) {
            fail_msg("%s has '%s':\n%s", name, *absent, text);
        }
    }
    free(text);
}
