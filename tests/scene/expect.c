#include "scene/expect.h"

#include "scene/value.h"
#include "support/check.h"

#include <string.h>

void expect_refusal(Refusal refusal, size_t size) {
    Lesson lesson;
    Error error = {0};
    if (lesson_parse(&lesson, refusal.text, size, "a.ini", NULL, &error)) {
        fail_msg("accepted: %.200s", refusal.text);
    }
    assert_int_equal(error.kind, ERROR_INPUT);
    assert_contains(error.message, refusal.cause);
    if (!text_starts(error.message, refusal.place)) {
        fail_msg("'%s' does not start: %s", refusal.place, error.message);
    }
}

void expect_refusals(const Refusal *refusals, int count) {
    for (int i = 0; i < count; i++) {
        expect_refusal(refusals[i], strlen(refusals[i].text));
    }
}

void expect_same(const Scene *actual, const Scene *expected) {
    for (Key key = 0; key < KEY_COUNT; key++) {
        if (key_differs(actual, expected, key)) {
            fail_msg("%s is '%s', not '%s'", key_row(key)->name, value_text(actual, key).s,
                     value_text(expected, key).s);
        }
    }
}
