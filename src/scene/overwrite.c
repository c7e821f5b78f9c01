#include "scene/overwrite.h"

#include "base/os/os.h"
#include "base/os/replace.h"
#include "scene/lines.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// Keeps the ASCII characters but for blanks. They are the same in whatever encoding an editor used,
// once the zero bytes of UTF-16 are gone.
static void reduce_to_ascii(char *bytes, size_t size) {
    size_t length = 0;
    for (size_t i = 0; i < size; i++) {
        const unsigned char c = (unsigned char)bytes[i];
        if (c == '\r' || c == '\n' || (c > ' ' && c <= '~')) {
            bytes[length++] = bytes[i];
        }
    }
    bytes[length] = '\0';
}

// A step's heading, even a mistyped one, or a line that only a step may have.
static bool belongs_to_a_step(const char *line) {
    static const char *const beginnings[] = {"[step",   "caption", "question", "choice", "answer",
                                             "formula", "notes",   "compare",  "pause"};
    for (int i = 0; i < COUNT_OF(beginnings); i++) {
        if (text_starts(line, beginnings[i])) {
            return true;
        }
    }
    if (text_starts(line, "step")) {
        return isdigit((unsigned char)line[strlen("step")]);
    }
    return *line == '[' && isdigit((unsigned char)line[strcspn(line, "0123456789];#\r\n")]);
}

// For a file that the parser refuses. Spoils the bytes.
static bool seems_to_have_steps(char *bytes, size_t size) {
    reduce_to_ascii(bytes, size);
    const char *line = bytes;
    while (*line && !belongs_to_a_step(line)) {
        line += strcspn(line, "\r\n");
        line += strspn(line, "\r\n");
    }
    return *line != '\0';
}

static size_t count_comment_signs(const char *text) {
    size_t count = 0;
    for (const char *sign = strpbrk(text, ";#"); sign; sign = strpbrk(sign + 1, ";#")) {
        count++;
    }
    return count;
}

static bool count_signs_in_value(void *context, int line, const char *name, const char *value,
                                 Error *error) {
    (void)line;
    (void)name;
    (void)error;
    size_t *count = context;
    *count += value ? count_comment_signs(value) : 0;
    return true;
}

// Any ; or # that is not part of a value belongs to a comment.
static bool has_comments(const char *text, size_t size) {
    size_t in_values = 0;
    Error unused;
    lines_read(text, size, "", count_signs_in_value, &in_values, &unused);
    return count_comment_signs(text) > in_values;
}

static bool keeps_steps(const Lesson *lesson, const Lesson *old) {
    const bool loses_summary = old->summary[0] && strcmp(lesson->summary, old->summary) != 0;
    if (lesson->step_count < old->step_count || loses_summary) {
        return false;
    }
    for (int i = 0; i < old->step_count; i++) {
        if (!step_same_words(&lesson->steps[i], &old->steps[i])) {
            return false;
        }
    }
    return true;
}

typedef struct {
    Loss loss;
    bool has_steps;
} Finding;

// Spoils the text.
static Finding examine(char *text, size_t size, const Lesson *lesson) {
    if (strspn(text, " \t\r\n") == size) {
        return (Finding){LOSS_VALUES};
    }
    Lesson old = {0};
    Error unused;
    if (!lesson_parse(&old, text, size, "", NULL, &unused)) {
        return (Finding){LOSS_UNREADABLE, seems_to_have_steps(text, size)};
    }
    Finding finding = {LOSS_VALUES, old.step_count > 0};
    if (!keeps_steps(lesson, &old)) {
        finding.loss = LOSS_STEPS;
    } else if (has_comments(text, size)) {
        finding.loss = LOSS_COMMENTS;
    }
    lesson_destroy(&old);
    return finding;
}

// A device is written to and not replaced. Whatever cannot be written is left for the writer to
// report.
static bool would_replace_a_file(const char *path) {
    OsTarget target;
    return os_file_stamp(path) && os_find_target(path, &target) && target.kind == OS_TARGET_FILE;
}

bool overwrite_check(const char *path, const Lesson *lesson, Loss *loss, Error *error) {
    *loss = LOSS_NOTHING;
    if (!would_replace_a_file(path)) {
        return true;
    }
    size_t size = 0;
    char *text = os_read(path, LESSON_MAX_BYTES, &size, error);
    if (!text) {
        return error_place(error, "Not saved, since the file of that name may be a lesson");
    }
    const Finding finding = examine(text, size, lesson);
    free(text);
    if (size > LESSON_MAX_BYTES) {
        return error_input(error, "%s is too large to see what would be lost. Choose another name.",
                           path);
    }
    if (finding.has_steps && lesson->step_count == 0) {
        return error_input(
            error,
            "%s is a lesson, and a scene in its place would lose its steps. Choose another name.",
            path);
    }
    *loss = finding.loss;
    return true;
}
