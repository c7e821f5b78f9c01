#include "scene/step.h"

#include "base/formula.h"
#include "scene/plain_text.h"
#include "scene/unit.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

bool step_add_choice(Step *step, const char *value, Error *error) {
    if (!*value) {
        return error_input(error, "the text is missing");
    }
    if (step->choice_count == STEP_MAX_CHOICES) {
        return error_input(error, "too many choices (allowed: %d in a step)", STEP_MAX_CHOICES);
    }
    if (text_count(value) > STEP_CHOICE_CHARACTERS) {
        return error_input(error, "the text is too long, at %zu (allowed: %d characters)",
                           text_count(value), STEP_CHOICE_CHARACTERS);
    }
    step->choices[step->choice_count++] = text_format("%s", value);
    return true;
}

bool step_add_formula(Step *step, const char *value, Error *error) {
    if (!*value) {
        return error_input(error, "the text is missing");
    }
    if (step->formula_count == STEP_MAX_FORMULAS) {
        return error_input(error, "too many formulas (allowed: %d in a step)", STEP_MAX_FORMULAS);
    }
    if (!formula_check(value, error)) {
        return false;
    }
    if (strlen(value) > STEP_FORMULA_BYTES) {
        return error_input(error, "it is too long, at %zu (allowed: %d bytes); split it in two",
                           strlen(value), STEP_FORMULA_BYTES);
    }
    step->formulas[step->formula_count++] = text_format("%s", value);
    return true;
}

const char *step_figure_name(StepFigure figure) {
    static const char *const names[FIGURE_COUNT] = {
        [FIGURE_AUTO] = "auto", [FIGURE_START] = "start", [FIGURE_PLAYED] = "played"};
    return names[figure];
}

bool step_set_figure(Step *step, const char *value, Error *error) {
    for (StepFigure figure = 0; figure < FIGURE_COUNT; figure++) {
        if (text_same(plain_text(value).s, step_figure_name(figure))) {
            step->figure = figure;
            return true;
        }
    }
    return error_input(error, "'%s' is not one of the choices (allowed: auto, start or played)",
                       value);
}

bool step_set_paused(Step *step, const char *value, Error *error) {
    step->paused = text_same(value, "true") || text_same(value, "yes");
    if (!step->paused && !text_same(value, "false") && !text_same(value, "no")) {
        return error_input(error, "'%s' is not one of the choices (allowed: true or false)", value);
    }
    return true;
}

bool step_set_pause_at(Step *step, const char *value, Error *error) {
    if (!unit_parse(value, UNIT_SECOND, &step->pause_at, error)) {
        return false;
    }
    if (step->pause_at <= 0) {
        return error_input(error, "'%s' is out of range (allowed: above 0 s)", value);
    }
    return true;
}

static bool refuse_compared(const char *word, int number, Error *error) {
    if (number == 1) {
        return error_input(error, "the first step has no earlier one to compare");
    }
    const Text allowed =
        number == 2 ? text_format("1") : text_format("1 to %d, parted by spaces", number - 1);
    return error_input(error, "'%s' is not the number of an earlier step (allowed: %s)", word,
                       allowed.s);
}

static bool add_compared(Step *step, int number, const char *word, Error *error) {
    const long earlier = strtol(word, NULL, 10);
    if (word[strspn(word, "0123456789")] || earlier < 1 || earlier >= number) {
        return refuse_compared(word, number, error);
    }
    for (int i = 0; i < step->compared_count; i++) {
        if (step->compared[i] == earlier - 1) {
            return true;
        }
    }
    if (step->compared_count == STEP_MAX_COMPARED) {
        return error_input(error, "too many steps (allowed: %d)", STEP_MAX_COMPARED);
    }
    step->compared[step->compared_count++] = (int)earlier - 1;
    return true;
}

bool step_set_compared(Step *step, int number, const char *value, Error *error) {
    static const char separators[] = " \t,;";
    const Text plain = plain_text(value);
    const char *rest = plain.s + strspn(plain.s, separators);
    if (text_same(rest, "none")) {
        return true;
    }
    while (*rest) {
        const size_t length = strcspn(rest, separators);
        const Text word = text_format("%.*s", (int)length, rest);
        const bool is_filler =
            text_same(word.s, "and") || text_same(word.s, "step") || text_same(word.s, "steps");
        if (!is_filler && !add_compared(step, number, word.s, error)) {
            return false;
        }
        rest += length + strspn(rest + length, separators);
    }
    if (step->compared_count == 0) {
        return error_input(error, "the value is missing (allowed: numbers of earlier steps)");
    }
    return true;
}

Text step_choice_letter(int choice) {
    return text_format("%c", 'A' + choice);
}

// Of "B", "B. Later", "B: later", "b) later" or "(B) Later", but not of "A long time"; else −1.
static int leading_letter(const char *answer) {
    const Text plain = plain_text(answer);
    const char *letter = plain.s + (plain.s[0] == '(');
    const int choice = toupper((unsigned char)*letter) - 'A';
    if (choice < 0 || choice >= STEP_MAX_CHOICES) {
        return -1;
    }
    const bool stands_alone =
        !letter[1] || (strchr(".:)", letter[1]) && !isalnum((unsigned char)letter[2]));
    return stands_alone ? choice : -1;
}

// The length of "B. ", "b) ", "B: " or "(B) " before the words of the second choice; else 0.
static size_t own_letter_length(const Step *step, int choice) {
    const char *text = step->choices[choice].s;
    const char *letter = text + (text[0] == '(');
    if (toupper((unsigned char)*letter) != 'A' + choice || !letter[1] ||
        !strchr(".:)", letter[1])) {
        return 0;
    }
    const size_t spaces = strspn(letter + 2, " \t");
    return spaces > 0 && letter[2 + spaces] ? (size_t)(letter - text) + 2 + spaces : 0;
}

// One alone may be an initial, as in "A. Einstein".
static bool all_choices_are_lettered(const Step *step) {
    for (int i = 0; i < step->choice_count; i++) {
        if (own_letter_length(step, i) == 0) {
            return false;
        }
    }
    return step->choice_count > 1;
}

void step_drop_choice_letters(Step *step) {
    // Until none is left, so that a saved lesson reads back the same.
    while (all_choices_are_lettered(step)) {
        for (int i = 0; i < step->choice_count; i++) {
            step->choices[i] = text_format("%s", step->choices[i].s + own_letter_length(step, i));
        }
    }
}

bool step_check_answer(const Step *step, Error *error) {
    const int choice = leading_letter(step->answer);
    if (step->choice_count > 0 && choice >= step->choice_count) {
        return error_input(error, "it starts with the letter %s, but the last choice is %s",
                           step_choice_letter(choice).s,
                           step_choice_letter(step->choice_count - 1).s);
    }
    return true;
}

int step_right_choice(const Step *step) {
    for (int i = 0; i < step->choice_count; i++) {
        if (text_same(step->answer, step->choices[i].s)) {
            return i;
        }
    }
    const int choice = leading_letter(step->answer);
    return choice < step->choice_count ? choice : -1;
}

bool step_has_played(const Step *step, double t, double tick) {
    // A run stops at the tick nearest to `pause_at`.
    return t > 0 && t >= step->pause_at - 0.501 * tick;
}

bool step_answers_itself(const Step *step) {
    return step->answer[0] && isfinite(step->pause_at) && step->figure != FIGURE_PLAYED;
}

static bool same_texts(const Text *a, const Text *b, int count) {
    for (int i = 0; i < count; i++) {
        if (strcmp(a[i].s, b[i].s) != 0) {
            return false;
        }
    }
    return true;
}

bool step_same_words(const Step *a, const Step *b) {
    return strcmp(a->caption, b->caption) == 0 && strcmp(a->question, b->question) == 0 &&
           strcmp(a->answer, b->answer) == 0 && strcmp(a->notes, b->notes) == 0 &&
           a->choice_count == b->choice_count && a->formula_count == b->formula_count &&
           same_texts(a->choices, b->choices, a->choice_count) &&
           same_texts(a->formulas, b->formulas, a->formula_count);
}
