// PNG, SVG and PDF files, as other programs read them.
#include "support/check.h"
#include "support/cli.h"
#include "support/pixels.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

#define TITLE "-\"θ\" <b> & 'c': \\(é) ;#"

static void expect_output(const Sandbox *sandbox, Launch launch, const char *const *parts) {
    Outcome outcome = subprocess_run(sandbox, launch);
    assert_exit(&outcome, 0);
    assert_string_equal(outcome.err, "");
    for (; parts && *parts; parts++) {
        assert_contains(outcome.out, *parts);
    }
    outcome_destroy(&outcome);
}

static void expect_same_output(const Sandbox *sandbox, const char *const *one,
                               const char *const *other) {
    Outcome first = cli_ok(sandbox, one);
    Outcome second = cli_ok(sandbox, other);
    assert_string_equal(first.out, second.out);
    outcome_destroy(&first);
    outcome_destroy(&second);
}

#define ODD_SCENE                                                                                  \
    "twins", "--title", TITLE, "--theta1=2.1rad", "--m2=1.2345678901234567", "--l1=70cm"

TEST(a_png_brings_back_its_scene_and_so_its_run_to_the_last_bit) {
    const Sandbox sandbox = sandbox_create();
    expect_output(&sandbox,
                  (Launch){PENDULA,
                           ARGS("render", ODD_SCENE, "--at=2", "--size=320x180", "-o", "a&b:.png"),
                           ARGS(NO_LEAK_CHECK)},
                  NULL);
    expect_same_output(&sandbox, ARGS("save", "a&b:.png"), ARGS("save", ODD_SCENE));
    expect_same_output(&sandbox, ARGS("run", "a&b:.png", "--duration=60", "--every=1"),
                       ARGS("run", ODD_SCENE, "--duration=60", "--every=1"));

    size_t size = 0;
    char *bytes = sandbox_read(&sandbox, "a&b:.png", &size);
    assert_int_equal(bytes[25], PNG_COLOR_TYPE_RGB);
    sandbox_write_bytes(&sandbox, "cut.png", bytes, size / 2);
    cli_refuses(&sandbox, ARGS("run", "cut.png"), 2, ARGS("cut.png", "not a sound PNG"));
    free(bytes);

    Pixels pixels = pixels_load(sandbox_path(&sandbox, "a&b:.png").s);
    pixels_save(&pixels, sandbox_path(&sandbox, "edited.png").s);
    cli_refuses(&sandbox, ARGS("run", "edited.png"), 2, ARGS("edited.png", "carries no scene"));
    pixels_destroy(&pixels);
    sandbox_destroy(&sandbox);
}

TEST(svg_and_pdf_need_no_opengl_and_keep_text_as_text) {
    const Sandbox sandbox = sandbox_create();
    const char *const *no_opengl = ARGS("__EGL_VENDOR_LIBRARY_FILENAMES=absent.json");
    Outcome png =
        subprocess_run(&sandbox, (Launch){PENDULA, ARGS("render", "-o", "a.png"), no_opengl});
    assert_exit(&png, 1);
    assert_contains(png.err, ".svg");
    outcome_destroy(&png);

    expect_output(&sandbox,
                  (Launch){PENDULA,
                           ARGS("render", "--title", TITLE, "--at=11.11", "--size=1000x600", "-o",
                                "a.svg", "-o", "a.pdf"),
                           no_opengl},
                  NULL);
    expect_output(&sandbox, (Launch){"xmllint", ARGS("--xpath", "/*/@width | /*/@height", "a.svg")},
                  ARGS("width=\"1000px\"", "height=\"600px\""));
    expect_output(&sandbox, (Launch){"pdfinfo", ARGS("a.pdf")}, ARGS(TITLE, "1000 x 600 pts"));
    expect_output(&sandbox, (Launch){"pdftotext", ARGS("a.pdf", "-")},
                  ARGS(TITLE, "11.11", "120.001°", "Separation"));
    expect_output(&sandbox, (Launch){"pdffonts", ARGS("a.pdf")}, ARGS("Inter"));
    sandbox_destroy(&sandbox);
}

TEST(numbers_and_other_scripts_come_out_of_a_pdf_whole) {
    const Sandbox sandbox = sandbox_create();
    static const char *const times[] = {"11.20", "1.71", "10.14"};
    for (int i = 0; i < COUNT_OF(times); i++) {
        expect_output(&sandbox,
                      (Launch){PENDULA, ARGS("render", "--title", "双摆 लोलक ∇ 1171", "--at",
                                             times[i], "-o", "a.pdf")},
                      NULL);
        expect_output(&sandbox, (Launch){"pdftotext", ARGS("a.pdf", "-")},
                      ARGS(text_format("%s s", times[i]).s, "双摆 लोलक ∇ 1171"));
    }
    sandbox_destroy(&sandbox);
}

TEST(every_kind_of_picture_warns_of_a_character_that_no_font_has) {
    const Sandbox sandbox = sandbox_create();
    for (const char *const *file = ARGS("a.png", "a.svg", "a.pdf", "a.mp4"); *file; file++) {
        Outcome outcome =
            subprocess_run(&sandbox, (Launch){PENDULA,
                                              ARGS("render", "--title", "双\U0010FFFD",
                                                   "--duration=0.1", "--size=320x180", "-o", *file),
                                              ARGS(NO_LEAK_CHECK)});
        assert_exit(&outcome, 0);
        assert_string_equal(outcome.err, "pendula: warning: no font here has \U0010FFFD "
                                         "(U+10FFFD), so a box stands in its place\n");
        outcome_destroy(&outcome);
    }
    sandbox_destroy(&sandbox);
}

enum { BLOCK = 16 }; // pixels on a side

// The mean green, of 255, in the block with this corner.
static double block_brightness(const Pixels *pixels, int left, int top) {
    double sum = 0;
    for (int y = top; y < top + BLOCK; y++) {
        for (int x = left; x < left + BLOCK; x++) {
            sum += pixels_at(pixels, x, y) >> 8U & 0xFFU;
        }
    }
    return sum / (BLOCK * BLOCK);
}

static double largest_difference(const Pixels *a, const Pixels *b) {
    double largest = 0;
    for (int y = 0; y + BLOCK <= a->height; y += BLOCK) {
        for (int x = 0; x + BLOCK <= a->width; x += BLOCK) {
            largest = fmax(largest, fabs(block_brightness(a, x, y) - block_brightness(b, x, y)));
        }
    }
    return largest;
}

TEST(the_pdf_shows_what_the_png_does) {
    const Sandbox sandbox = sandbox_create();
    for (const char *const *key = ARGS("--twin=side", "--cloud=500"); *key; key++) {
        expect_output(&sandbox,
                      (Launch){PENDULA,
                               ARGS("render", "chaos", *key, "--spread=40", "--at=2", "-o", "a.png",
                                    "-o", "a.pdf"),
                               ARGS(NO_LEAK_CHECK)},
                      NULL);
        expect_output(&sandbox,
                      (Launch){"pdftocairo", ARGS("-png", "-r", "72", "-singlefile", "a.pdf", "b")},
                      NULL);
        Pixels png = pixels_load(sandbox_path(&sandbox, "a.png").s);
        Pixels pdf = pixels_load(sandbox_path(&sandbox, "b.png").s);
        // A missing bob makes 160; letters that lie a pixel apart make the rest.
        assert_near(largest_difference(&png, &pdf), 0, 32);
        pixels_destroy(&png);
        pixels_destroy(&pdf);
    }
    sandbox_destroy(&sandbox);
}

TEST(a_full_disk_harms_no_picture) {
    const Sandbox sandbox = sandbox_create();
    for (const char *const *name = ARGS("a.png", "a.svg", "a.pdf"); *name; name++) {
        const int files = sandbox_count(&sandbox, ".");
        sandbox_write(&sandbox, *name, "precious");
        Outcome outcome =
            subprocess_run(&sandbox, (Launch){PENDULA, ARGS("render", "-o", *name),
                                              ARGS(NO_LEAK_CHECK), .file_limit = 2000});
        assert_exit(&outcome, 1);
        assert_contains(outcome.err, text_format("cannot write %s: File too large", *name).s);
        sandbox_assert_text(&sandbox, *name, "precious");
        assert_int_equal(sandbox_count(&sandbox, "."), files + 1);
        outcome_destroy(&outcome);
    }
    sandbox_destroy(&sandbox);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_png_brings_back_its_scene_and_so_its_run_to_the_last_bit),
        cmocka_unit_test(svg_and_pdf_need_no_opengl_and_keep_text_as_text),
        cmocka_unit_test(numbers_and_other_scripts_come_out_of_a_pdf_whole),
        cmocka_unit_test(every_kind_of_picture_warns_of_a_character_that_no_font_has),
        cmocka_unit_test(the_pdf_shows_what_the_png_does),
        cmocka_unit_test(a_full_disk_harms_no_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
