// Text in many scripts. The fonts are those that scripts/test installs.
#include "gfx/canvas_text.h"

#include "support/check.h"

#include <string.h>

static const TextStyle style = {.size = 20, .color = {255, 255, 255, 255}};

static int open_canvas(void **fixture) {
    Canvas *canvas = test_malloc(sizeof *canvas);
    Error error;
    assert_true(canvas_init(canvas, CANVAS_PIXELS, &error));
    canvas_begin(canvas, (Size){800, 600}, 1, (Color){0});
    *fixture = canvas;
    return 0;
}

static int close_canvas(void **fixture) {
    canvas_destroy(*fixture);
    test_free(*fixture);
    return 0;
}

static const TextLine *line_of(Canvas *canvas, const char *text) {
    return text_cache_layout(canvas->layouts, text, WEIGHT_REGULAR, INFINITY)->lines;
}

// The lines, each with a bar after it. `width` is in ems.
static Text broken(Canvas *canvas, const char *text, double width) {
    const TextLayout *layout = text_cache_layout(canvas->layouts, text, WEIGHT_REGULAR, width);
    Text lines = {""};
    for (size_t i = 0; i < layout->line_count; i++) {
        text_append(lines.s, sizeof lines.s, "%s|", layout->lines[i].text);
    }
    return lines;
}

// The leftmost glyph that stands for the start of `part`.
static const Glyph *glyph_of(const TextLine *line, const char *part) {
    const size_t offset = (size_t)(strstr(line->text, part) - line->text);
    size_t i = 0;
    while (i < line->glyph_count && line->glyphs[i].cluster != offset) {
        i++;
    }
    assert_true(i < line->glyph_count);
    return &line->glyphs[i];
}

TEST(other_scripts_and_signs_come_from_installed_fonts) {
    static const char *const texts[] = {"双摆", "بندول مزدوج", "מטוטלת",   "दोहरा लोलक",
                                        "ลูกตุ้ม", "∇ ℒ ∝",       "이중 진자"};
    Canvas *canvas = *fixture;
    for (int i = 0; i < COUNT_OF(texts); i++) {
        const TextLine *line = line_of(canvas, texts[i]);
        assert_true(line->glyph_count >= 2);
        for (size_t k = 0; k < line->glyph_count; k++) {
            assert_int_not_equal(line->glyphs[k].id, 0);
        }
    }
    assert_string_equal(fonts_missing_warning(canvas->fonts, 0).s, "");
}

TEST(a_character_that_no_font_has_is_named_once) {
    Canvas *canvas = *fixture;
    line_of(canvas, "a\U0010FFFDb\u200d\U0010FFFD\ufe0f");
    assert_int_equal(fonts_missing_count(canvas->fonts), 1);
    assert_contains(fonts_missing_warning(canvas->fonts, 0).s, "\U0010FFFD (U+10FFFD)");
    assert_string_equal(fonts_missing_warning(canvas->fonts, 1).s, "");
}

TEST(arabic_letters_join) {
    Canvas *canvas = *fixture;
    const uint32_t alone = line_of(canvas, "ب")->glyphs[0].id;
    const TextLine *word = line_of(canvas, "ببب");
    for (size_t i = 0; i < word->glyph_count; i++) {
        assert_int_not_equal(word->glyphs[i].id, alone);
    }
}

TEST(the_hindi_short_i_stands_before_its_consonant) {
    Canvas *canvas = *fixture;
    const uint32_t consonant = line_of(canvas, "क")->glyphs[0].id;
    const TextLine *syllable = line_of(canvas, "कि");
    assert_int_equal(syllable->glyph_count, 2);
    assert_int_equal(syllable->glyphs[1].id, consonant);
}

TEST(hebrew_runs_from_the_right_and_its_numbers_from_the_left) {
    const TextLine *line = line_of(*fixture, "אב 12.5 גד");
    static const char *const from_left[] = {"ד", "ג", "1", "2", ".", "5", "ב", "א"};
    for (int i = 1; i < COUNT_OF(from_left); i++) {
        assert_true(glyph_of(line, from_left[i - 1])->x < glyph_of(line, from_left[i])->x);
    }
    assert_near(text_line_caret(line, 0), line->width, 1e-9);
    assert_near(text_line_caret(line, strlen(line->text)), 0, 1e-9);
}

TEST(a_paragraph_that_reads_from_the_right_is_set_to_the_right) {
    Canvas *canvas = *fixture;
    canvas_text_paragraph(canvas, (Rect){100, 100, 400, 0}, style, "מטוטלת כפולה");
    const Rect ink = canvas->shapes[0].text.ink;
    assert_near(ink.x + ink.w, 500, 3);
}

TEST(lines_break_where_each_script_allows) {
    Canvas *canvas = *fixture;
    assert_string_equal(broken(canvas, "  at 9.81 m/s²  it falls ", 4).s,
                        "at 9.81|m/s²  it|falls|");
    // Between any two ideographs, but never before a comma or a full stop.
    assert_string_equal(broken(canvas, "两个双摆，分道扬镳。", 4.2).s, "两个双|摆，分道|扬镳。|");
    // Thai has no spaces: "language", "Thai", "easy".
    const double width = line_of(canvas, "ภาษาไ")->width + 0.01;
    assert_string_equal(broken(canvas, "ภาษาไทยง่าย", width).s, "ภาษา|ไทย|ง่าย|");
}

TEST(a_word_too_long_for_a_line_is_never_cut_from_its_marks) {
    assert_string_equal(broken(*fixture, "θ̇θ̈", 0.1).s, "θ̇|θ̈|");
}

TEST(a_long_paragraph_loses_no_character) {
    Canvas *canvas = *fixture;
    char text[2048] = "";
    for (int i = 0; i < 300; i++) {
        text_append(text, sizeof text, "双摆");
    }
    const TextLayout *layout = text_cache_layout(canvas->layouts, text, WEIGHT_BOLD, 200.5);
    assert_int_equal(layout->line_count, 3);
    for (size_t i = 0; i < layout->line_count; i++) {
        assert_int_equal(layout->lines[i].glyph_count, 200);
    }
}

TEST(text_that_is_cut_fits_with_its_ellipsis) {
    Canvas *canvas = *fixture;
    static const char *const texts[] = {"A double pendulum", "两个双摆，分道扬镳。",
                                        "מטוטלת כפולה ארוכה"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        const double width = canvas_text_fit(canvas, (Rect){0, 0, 110, 30}, style, texts[i]);
        assert_true(width > 80 && width <= 110);
        assert_true(text_ends(canvas->shapes[i].text.line->text, "…"));
    }
}

static bool has_blank_row(const Image *atlas, Rect cell) {
    for (ptrdiff_t y = (ptrdiff_t)cell.y + 1; y + 1 < (ptrdiff_t)(cell.y + cell.h); y++) {
        int ink = 0;
        for (int x = (int)cell.x; x < cell.x + cell.w; x++) {
            ink += atlas->pixels[y * atlas->size.width + x];
        }
        if (ink == 0) {
            return true;
        }
    }
    return false;
}

TEST(dots_stand_clear_of_the_letter_beneath) {
    Canvas *canvas = *fixture;
    static const char *const texts[] = {"θ̇", "θ̈", "φ̇", "λ̇", "ω̇"};
    for (int i = 0; i < WEIGHT_COUNT * COUNT_OF(texts); i++) {
        const TextStyle weighted = {.size = 20, .weight = (Weight)(i % WEIGHT_COUNT)};
        canvas_text_draw(canvas, (Point){100, 100}, weighted, texts[i / WEIGHT_COUNT]);
        const ShapeText *text = &canvas->shapes[i].text;
        assert_int_equal(text->quad_count, 1);
        assert_true(
            has_blank_row(glyph_atlas_image(canvas->atlas), canvas->quads[text->first_quad].cell));
    }
}

TEST(all_numbers_of_as_many_digits_are_as_wide) {
    Canvas *canvas = *fixture;
    for (int digit = 1; digit <= 9; digit++) {
        const Text number = text_format("%d.%d%d s", digit, digit, digit);
        assert_near(line_of(canvas, number.s)->width, line_of(canvas, "0.00 s")->width, 1e-9);
    }
}

#define CANVAS_TEST(name) cmocka_unit_test_setup_teardown(name, open_canvas, close_canvas)

int main(void) {
    const struct CMUnitTest tests[] = {
        CANVAS_TEST(other_scripts_and_signs_come_from_installed_fonts),
        CANVAS_TEST(a_character_that_no_font_has_is_named_once),
        CANVAS_TEST(arabic_letters_join),
        CANVAS_TEST(the_hindi_short_i_stands_before_its_consonant),
        CANVAS_TEST(hebrew_runs_from_the_right_and_its_numbers_from_the_left),
        CANVAS_TEST(a_paragraph_that_reads_from_the_right_is_set_to_the_right),
        CANVAS_TEST(lines_break_where_each_script_allows),
        CANVAS_TEST(a_word_too_long_for_a_line_is_never_cut_from_its_marks),
        CANVAS_TEST(a_long_paragraph_loses_no_character),
        CANVAS_TEST(text_that_is_cut_fits_with_its_ellipsis),
        CANVAS_TEST(dots_stand_clear_of_the_letter_beneath),
        CANVAS_TEST(all_numbers_of_as_many_digits_are_as_wide),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
