// Worksheets and answer keys, as poppler reads them.
#include "scene/lesson.h"
#include "support/check.h"
#include "support/cli.h"
#include "support/pdf.h"
#include "support/pixels.h"

#include <stdlib.h>
#include <string.h>

static const char lesson_text[] =
    "title = Twins & <friends>\nlevel = school\nsummary = Errors multiply.\n"
    "twin = overlay\nplots = separation\n"
    "[step 1]\ncaption = It costs $5 \\alpha.\nformula = \\text{period} = \\sqrt{l/g}\n"
    "question = When do they part?\nchoice = Soon\nchoice = Late\nchoice = Never\n"
    "answer = B. After seven seconds.\nnotes = Take a vote.\npause_at = 8\n";

static void run_ok(const Sandbox *sandbox, const char *const *arguments) {
    Outcome outcome = cli_ok(sandbox, arguments);
    assert_string_equal(outcome.err, "");
    outcome_destroy(&outcome);
}

static Pixels first_page(const Sandbox *sandbox, const char *name) {
    Outcome outcome = subprocess_run(
        sandbox, (Launch){"pdftoppm", ARGS("-png", "-r", "72", "-singlefile", name, "page")});
    assert_exit(&outcome, 0);
    outcome_destroy(&outcome);
    return pixels_load(sandbox_path(sandbox, "page.png").s);
}

TEST(a_worksheet_asks_and_only_the_key_answers) {
    const Sandbox sandbox = sandbox_create();
    sandbox_write(&sandbox, "a.ini", lesson_text);
    run_ok(&sandbox, ARGS("handout", "a.ini", "-o", "sheet.pdf"));
    run_ok(&sandbox, ARGS("handout", "a.ini", "--answers", "--page", " Letter", "-o", "key.pdf"));
    const char *const *shared =
        ARGS("Twins & <friends>", "school level", "It costs $5 \\alpha.", "period",
             "When do they part?", "Soon", "Late", "Never", "Separation", "age 1 of 1");
    const char *const *answers =
        ARGS("After seven seconds.", "Take a vote.", "Errors multiply.", "parted at", "After 8 s");
    pdf_assert_text(&sandbox, "sheet.pdf", shared, answers);
    pdf_assert_text(&sandbox, "sheet.pdf", ARGS("Name", "Date"), ARGS("sqrt"));
    pdf_assert_text(&sandbox, "key.pdf", shared, ARGS("Name"));
    pdf_assert_text(&sandbox, "key.pdf", answers, NULL);
    pdf_assert_info(&sandbox, "sheet.pdf", "595.276 x 841.89 pts (A4)");
    pdf_assert_info(&sandbox, "key.pdf", "612 x 792 pts (letter)");
    sandbox_destroy(&sandbox);
}

// Those of the first page that are darker than a grid line.
static int dark_pixels(const Sandbox *sandbox, const char *step) {
    sandbox_write(sandbox, "a.ini", text_format("[step 1]\nquestion = Where?\n%s", step).s);
    run_ok(sandbox, ARGS("handout", "a.ini", "-o", "a.pdf"));
    Pixels page = first_page(sandbox, "a.pdf");
    const int count = pixels_count(&page, pixels_whole(&page), 0x000000, 140);
    pixels_destroy(&page);
    return count;
}

TEST(a_question_leaves_its_plot_or_map_empty_unless_the_step_asks_for_it) {
    const Sandbox sandbox = sandbox_create();
    const char *const *steps =
        ARGS("view = flipmap\ngrid = 16\nduration = 3\n", "view = poincare\nduration = 100\n",
             "view = bifurcation\ncount = 30\nduration = 20\n", "plots = angles\n");
    for (; *steps; steps++) {
        const char *still = "trail = 0\npause_at = 6\n";
        const int empty = dark_pixels(&sandbox, text_format("%s%s", *steps, still).s);
        const int played =
            dark_pixels(&sandbox, text_format("%s%sfigure = played\n", *steps, still).s);
        assert_in_range(played - empty, 300, 1000000);
        pdf_assert_text(&sandbox, "a.pdf", ARGS("After 6 s"), ARGS("This start", "onset"));
    }
    sandbox_destroy(&sandbox);
}

// Nothing lies within 10 mm of the edge, or has a colour.
static void expect_printable(const Sandbox *sandbox, const char *name) {
    enum { MARGIN = 28 };
    Pixels page = first_page(sandbox, name);
    for (int y = 0; y < page.height; y++) {
        for (int x = 0; x < page.width; x++) {
            const uint32_t colour = pixels_at(&page, x, y);
            const bool inside =
                x > MARGIN && x < page.width - MARGIN && y > MARGIN && y < page.height - MARGIN;
            assert_int_equal(colour, inside ? (colour & 0xFFU) * 0x010101U : 0xFFFFFFU);
        }
    }
    pixels_destroy(&page);
}

TEST(the_longest_step_fits_one_page_in_any_script) {
    const Sandbox sandbox = sandbox_create();
    for (const char *const *letter = ARGS("摆", "ש", "W"); *letter; letter++) {
        char line[100 * TEXT_CHARACTER_BYTES] = "";
        for (int i = 0; i < 98; i++) {
            text_append(line, sizeof line, "%s", *letter);
        }
        char text[20000] = "";
        text_append(text, sizeof text, "title = %s\nplots = phase, angles, energy\n[step 1]\n",
                    line);
        for (int i = 0; i < 6; i++) {
            text_append(text, sizeof text,
                        "caption = %s\nquestion = %s\nchoice = %s\nanswer = %s\nnotes = %s\n", line,
                        line, line, line, line);
        }
        text_append(text, sizeof text, "notes = END\npause_at = 1\n");
        sandbox_write(&sandbox, "a.ini", text);
        run_ok(&sandbox, ARGS("handout", "a.ini", "--answers", "-o", "a.pdf"));
        pdf_assert_text(&sandbox, "a.pdf", ARGS(*letter, "END", "page 1 of 1"), NULL);
        expect_printable(&sandbox, "a.pdf");
    }
    sandbox_destroy(&sandbox);
}

TEST(two_hundred_steps_come_in_order_and_none_is_cut) {
    const Sandbox sandbox = sandbox_create();
    char text[20000] = "";
    for (int i = 1; i <= LESSON_MAX_STEPS; i++) {
        text_append(text, sizeof text, "[step %d]\ncaption = Say%d.\nquestion = Ask%d?\n", i, i, i);
    }
    sandbox_write(&sandbox, "a.ini", text);
    Outcome outcome = cli_ok(&sandbox, ARGS("handout", "a.ini", "--progress", "-o", "a.pdf"));
    assert_true(text_ends(outcome.out, "progress = 1\n"));
    char *pages = pdf_text(&sandbox, "a.pdf");
    const char *rest = pages;
    for (int i = 1; i <= LESSON_MAX_STEPS; i++) {
        const char *caption = strstr(rest, text_format("Say%d.", i).s);
        assert_non_null(caption);
        rest = strstr(caption, text_format("Ask%d?", i).s);
        assert_true(rest && rest < strchr(caption, '\f'));
    }
    int count = 0;
    for (const char *end = strchr(pages, '\f'); end; end = strchr(end + 1, '\f')) {
        count++;
    }
    assert_contains(pages, text_format("Page %d of %d", count, count).s);
    assert_null(strstr(pages, "no twin"));
    free(pages);
    outcome_destroy(&outcome);
    sandbox_destroy(&sandbox);
}

TEST(a_hidden_value_is_not_on_a_worksheet) {
    const Sandbox sandbox = sandbox_create();
    sandbox_write(&sandbox, "a.ini",
                  "title = On Mars\n[step 1]\ng = mars\nhide = g\nview = equations\n");
    run_ok(&sandbox, ARGS("handout", "a.ini", "-o", "a.pdf"));
    pdf_assert_text(&sandbox, "a.pdf", ARGS("Worksheet"), ARGS("Mars", "3.7"));
    sandbox_destroy(&sandbox);
}

TEST(what_cannot_be_made_is_explained_and_harms_no_file) {
    const Sandbox sandbox = sandbox_create();
    sandbox_write(&sandbox, "a.pdf", "precious");
    sandbox_write(&sandbox, "long.ini", "dt = 1e-7\n[step 1]\n[step 2]\npause_at = 3000\n");
    sandbox_write(&sandbox, "many.ini",
                  "dt = 1e-7\n[step 1]\npause_at = 600\n[step 2]\npause_at = 600\n");
    sandbox_write(&sandbox, "sound.ini", lesson_text);
    cli_refuses(&sandbox, ARGS("handout", "-o", "a.pdf"), 2, ARGS("needs a lesson"));
    cli_refuses(&sandbox, ARGS("handout", "twins", "-o", "a.pdf"), 2,
                ARGS("not a lesson", "render"));
    cli_refuses(&sandbox, ARGS("handout", "butterfly"), 2, ARGS("-o FILE.pdf"));
    cli_refuses(&sandbox, ARGS("handout", "butterfly", "-o", "a.png"), 2, ARGS("allowed: .pdf"));
    cli_refuses(&sandbox, ARGS("handout", "butterfly", "--page=a3", "-o", "a.pdf"), 2,
                ARGS("--page", "a4 or letter"));
    cli_refuses(&sandbox, ARGS("handout", "long.ini", "-o", "a.pdf"), 2,
                ARGS("long.ini", "step 2", "pause_at"));
    cli_refuses(&sandbox, ARGS("handout", "many.ini", "-o", "a.pdf"), 2, ARGS("together"));
    Outcome full =
        subprocess_run(&sandbox, (Launch){PENDULA, ARGS("handout", "sound.ini", "-o", "a.pdf"),
                                          .file_limit = 2000});
    assert_exit(&full, 1);
    assert_contains(full.err, "cannot write a.pdf: File too large");
    outcome_destroy(&full);
    sandbox_assert_text(&sandbox, "a.pdf", "precious");
    assert_int_equal(sandbox_count(&sandbox, "."), 4);
    sandbox_destroy(&sandbox);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_worksheet_asks_and_only_the_key_answers),
        cmocka_unit_test(a_question_leaves_its_plot_or_map_empty_unless_the_step_asks_for_it),
        cmocka_unit_test(the_longest_step_fits_one_page_in_any_script),
        cmocka_unit_test(two_hundred_steps_come_in_order_and_none_is_cut),
        cmocka_unit_test(a_hidden_value_is_not_on_a_worksheet),
        cmocka_unit_test(what_cannot_be_made_is_explained_and_harms_no_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
