// Any text as a formula: read, set in type and drawn.
#include "fuzz/invariant.h"

#include "base/formula.h"
#include "gfx/formula_draw.h"

#include <stdlib.h>
#include <string.h>

// One serves all inputs, since loading its fonts takes longer than any of them.
static Canvas *shared_canvas(void) {
    static Canvas canvas;
    return &canvas;
}

static void close_canvas(void) {
    canvas_destroy(shared_canvas());
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Canvas *canvas = shared_canvas();
    Error error = {0};
    if (!canvas->fonts) {
        invariant_require(canvas_init(canvas, CANVAS_VECTOR, &error), "a canvas opens");
        atexit(close_canvas);
    }
    char *tex = strndup((const char *)data, size);
    if (formula_check(tex, &error)) {
        const TextStyle style = {20};
        const Rect rect = canvas_begin(canvas, (Size){300, 300}, 1, (Color){0});
        const FormulaSize set = formula_size(canvas, style, tex);
        invariant_require(set.width >= 0 && isfinite(set.width + set.above + set.below),
                          "a formula has a size");
        const double height = formula_paragraph(canvas, rect, style, tex);
        invariant_require(height >= 0 && height == formula_height(canvas, rect.w, style, tex),
                          "it is as high as was measured");
        formula_fit(canvas, rect, style, tex);
        canvas_end(canvas);
    } else {
        invariant_clear_refusal(&error);
    }
    free(tex);
    return 0;
}
