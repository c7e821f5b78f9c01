#include "ui/shrunk_text.h"

TextStyle shrunk_text_style(Canvas *canvas, double width, TextStyle style, const char *text) {
    while (style.size > SHRUNK_TEXT_LEAST && canvas_text_width(canvas, style, text) > width) {
        style.size--;
    }
    return style;
}

double shrunk_text_fit(Canvas *canvas, Rect rect, TextStyle style, const char *text) {
    return canvas_text_fit(canvas, rect, shrunk_text_style(canvas, rect.w, style, text), text);
}
