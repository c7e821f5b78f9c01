#include "gfx/formula_draw.h"

#include "base/formula.h"
#include "support/check.h"

#include <string.h>

static const TextStyle style = {20, {255, 255, 255, 255}};

static Canvas open_canvas(void) {
    Canvas canvas;
    Error error = {0};
    assert_true(canvas_init(&canvas, CANVAS_VECTOR, &error));
    canvas_begin(&canvas, (Size){2000, 2000}, 1, (Color){0});
    return canvas;
}

static void assert_refused(const char *tex, const char *cause) {
    Error error = {0};
    assert_false(formula_check(tex, &error));
    assert_int_equal(error.kind, ERROR_INPUT);
    assert_contains(error.message, cause);
}

TEST(a_malformed_formula_is_told_its_cause) {
    static const char *const cases[][2] = {{"\\thetta", "did you mean \\theta?"},
                                           {"\\farc{1}{2}", "did you mean \\frac?"},
                                           {"\\begin{matrix}", "a formula may use \\frac"},
                                           {"x\\", "unknown command"},
                                           {"\\frac{1}", "missing after \\frac"},
                                           {"\\mathbf{F}", "write \\vec{F}"},
                                           {"\\overline{v}", "write \\bar{v}"},
                                           {"\\[\\displaystyle\\]", "empty"},
                                           {"x^", "missing after ^"},
                                           {"x_1_2", "_ twice"},
                                           {"x²^3", "^ twice"},
                                           {"{x", "not closed"},
                                           {"x}", "no { before it"},
                                           {"\\left(x", "add \\right)"},
                                           {"x\\right)", "no \\left"},
                                           {"\\left<x\\right>", "one of ( )"},
                                           {"\\sqrt[3]{x}", "as a power"},
                                           {"\\text x", "in braces"},
                                           {"\\text{a\\pi}", "closed by }"},
                                           {"a \\\\ b", "one line"},
                                           {"$a$ and $b$", "needs no $"},
                                           {"é", "put it in \\text"},
                                           {"\xff", "UTF-8"},
                                           {" ", "empty"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(cases[i][0], cases[i][1]);
    }
}

static Text nested(const char *open, const char *close, int depth) {
    Text tex = {"x"};
    for (int i = 0; i < depth; i++) {
        tex = text_format("%s%s%s", open, tex.s, close);
    }
    return tex;
}

TEST(deep_and_long_formulas_are_refused) {
    Error error = {0};
    assert_true(formula_check(nested("\\sqrt{", "}", FORMULA_DEEPEST).s, &error));
    assert_refused(nested("\\sqrt{", "}", FORMULA_DEEPEST + 1).s, "nested too deeply");
    assert_refused(nested("{", "}", 150).s, "nested too deeply");
    assert_refused(nested("x^{", "}", 90).s, "nested too deeply");
    assert_refused(nested("\\dot ", "", 70).s, "nested too deeply");
    assert_refused(nested("\\left(", "\\right)", 30).s, "nested too deeply");
    assert_true(formula_check(nested("θ", "", 200).s, &error));
    assert_true(formula_check(nested("x", "", FORMULA_LONGEST - 1).s, &error));
    assert_refused(nested("x", "", FORMULA_LONGEST).s, "at most 400");
}

static double width_of(Canvas *canvas, const char *tex) {
    return formula_size(canvas, style, tex).width / style.size;
}

TEST(typed_characters_are_set_as_their_commands) {
    static const char *const pairs[][2] = {
        {"θ̈₁ ≈ −ω²θ", "\\ddot\\theta_1 \\approx -\\omega^2\\theta"},
        {"2·10⁻¹²", "2\\cdot 10^{-12}"},
        {"$$ 90° $$", "90^\\circ"}};
    Canvas canvas = open_canvas();
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        assert_near(width_of(&canvas, pairs[i][0]), width_of(&canvas, pairs[i][1]), 1e-9);
    }
    canvas_destroy(&canvas);
}

TEST(signs_are_spaced_as_in_tex) {
    Canvas canvas = open_canvas();
    assert_near(width_of(&canvas, "1+2") - width_of(&canvas, "1{}2\\text{+}"), 8.0 / 18, 1e-9);
    assert_near(width_of(&canvas, "1=2") - width_of(&canvas, "12\\text{=}"), 10.0 / 18, 1e-9);
    assert_near(width_of(&canvas, "(+2)"), width_of(&canvas, "(\\text{+}2)"), 1e-9);
    assert_near(width_of(&canvas, "9,81"), width_of(&canvas, "9\\text{,}81"), 1e-9);
    assert_near(width_of(&canvas, "2\\sin 1") - width_of(&canvas, "2\\text{sin}1"), 6.0 / 18, 1e-9);
    canvas_destroy(&canvas);
}

TEST(scripts_stack_and_brackets_grow) {
    Canvas canvas = open_canvas();
    assert_near(width_of(&canvas, "l_1^2"), width_of(&canvas, "l^2"), 1e-9);
    formula_draw(&canvas, (Point){100, 100}, style, "\\left(\\frac{\\frac12}{3}\\right)");
    const FormulaSize inside = formula_size(&canvas, style, "\\frac{\\frac12}{3}");
    const Shape *bracket = &canvas.shapes[canvas.shape_count - 1];
    assert_int_equal(bracket->kind, SHAPE_STROKE);
    assert_true(canvas.nodes[bracket->first].at.y <= 100 - inside.above + 1);
    assert_true(canvas.nodes[bracket->first + bracket->count - 1].at.y >= 100 + inside.below - 1);
    canvas_destroy(&canvas);
}

TEST(every_symbol_is_in_the_embedded_maths_font) {
    Canvas canvas = open_canvas();
    int symbols = 0;
    for (uint32_t code = '!'; code < 0x2800; code++) {
        char typed[8] = "";
        fribidi_unicode_to_charset(FRIBIDI_CHAR_SET_UTF8, &code, 1, typed);
        if (formula_symbol_typed(typed)) {
            formula_draw(&canvas, (Point){100, 100}, style,
                         text_format("\\mathrm{%s}%s", typed, typed).s);
            symbols++;
        }
    }
    formula_draw(&canvas, (Point){100, 100}, style, "\\dot x\\ddot x\\hat x\\bar x\\vec x");
    assert_true(symbols > 80);
    for (size_t i = 0; i < canvas.shape_count; i++) {
        const TextLine *line = canvas.shapes[i].text.line;
        if (!line->runs[0].font->maths) {
            fail_msg("the maths font lacks %s", line->text);
        }
    }
    canvas_destroy(&canvas);
}

static Text random_formula(uint64_t *seed) {
    static const char *const words[] = {"x",
                                        "f",
                                        "2",
                                        "+",
                                        "-",
                                        "=",
                                        "(",
                                        ")",
                                        ",",
                                        "^",
                                        "_",
                                        "{",
                                        "}",
                                        "{x}",
                                        "{1+y}",
                                        "\\frac",
                                        "\\tfrac",
                                        "\\sqrt",
                                        "\\dot",
                                        "\\vec",
                                        "\\theta",
                                        "\\sin",
                                        "\\sum",
                                        "\\int",
                                        "\\left(",
                                        "\\right]",
                                        "\\left\\{\\frac12\\right.",
                                        "\\text{ab c}",
                                        "\\mathrm",
                                        "\\,",
                                        "\\quad",
                                        "²",
                                        "₁",
                                        "\u0307",
                                        "\\",
                                        "$"};
    Text tex = {""};
    for (int count = (int)check_random(seed, 1, 14); count > 0; count--) {
        text_append(tex.s, sizeof tex.s, "%s ", words[(int)check_random(seed, 0, COUNT_OF(words))]);
    }
    return tex;
}

static void assert_drawn_within(const Canvas *canvas, Rect rect, const char *tex) {
    const Rect room = rect_inset(rect, -0.3 * style.size, -2);
    for (size_t i = 0; i < canvas->shape_count; i++) {
        const Shape *shape = &canvas->shapes[i];
        const bool text = shape->kind == SHAPE_TEXT;
        // An accent's own baseline and width say nothing of where its ink is.
        const bool accent = text && strstr("˙\u20D7", shape->text.line->text);
        for (size_t j = 0; !accent && j < (text ? 1 : shape->count); j++) {
            const Point at =
                text ? (Point){shape->rect.x + shape->text.line->width * shape->text.pixels,
                               shape->rect.y}
                     : canvas->nodes[shape->first + j].at;
            if (!rect_contains(room, at)) {
                fail_msg("%s is drawn at %g, %g", tex, at.x, at.y);
            }
        }
    }
}

TEST(random_formulas_are_refused_clearly_or_stay_within_their_room) {
    Canvas canvas = open_canvas();
    uint64_t seed = 5;
    int accepted = 0;
    for (int i = 0; i < 8000; i++) {
        const Text tex = random_formula(&seed);
        Error error = {0};
        if (!formula_check(tex.s, &error)) {
            assert_true(error.kind == ERROR_INPUT && strlen(error.message) > 15);
            continue;
        }
        accepted++;
        canvas_begin(&canvas, (Size){2000, 2000}, 1, (Color){0});
        Rect rect = {100, 100, check_random(&seed, 80, 300), 0};
        rect.h = formula_height(&canvas, rect.w, style, tex.s);
        assert_near(formula_paragraph(&canvas, rect, style, tex.s), rect.h, 1e-9);
        assert_drawn_within(&canvas, rect, tex.s);
        assert_true(formula_fit(&canvas, rect, style, tex.s) <= rect.w + 1e-6);
    }
    assert_in_range(accepted, 1000, 7000);
    canvas_destroy(&canvas);
}

TEST(a_formula_pasted_from_a_document_is_set_as_its_plain_form) {
    static const char *const pairs[][2] = {
        {"\\[ E = mc^2 \\]", "E = mc^2"},
        {"\\(\\displaystyle -x\\)", "-x"},
        {"\\bigl(a+b\\bigr)\\Big[c\\Big]", "(a+b)[c]"},
        {"E_\\textrm{kin} \\mbox{ if } \\operatorname{sn}",
         "E_\\text{kin} \\text{ if } \\mathrm{sn}"},
        {"a \\lt b \\implies \\lvert c\\rvert \\iff d", "a < b ⇒ |c| ⇔ d"}};
    Canvas canvas = open_canvas();
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        Error error = {0};
        assert_true(formula_check(pairs[i][0], &error));
        assert_near(width_of(&canvas, pairs[i][0]), width_of(&canvas, pairs[i][1]), 1e-9);
    }
    canvas_destroy(&canvas);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_malformed_formula_is_told_its_cause),
        cmocka_unit_test(deep_and_long_formulas_are_refused),
        cmocka_unit_test(typed_characters_are_set_as_their_commands),
        cmocka_unit_test(signs_are_spaced_as_in_tex),
        cmocka_unit_test(scripts_stack_and_brackets_grow),
        cmocka_unit_test(every_symbol_is_in_the_embedded_maths_font),
        cmocka_unit_test(random_formulas_are_refused_clearly_or_stay_within_their_room),
        cmocka_unit_test(a_formula_pasted_from_a_document_is_set_as_its_plain_form),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
