#include "base/number.h"

#include <stdlib.h>
#include <string.h>

Text number_exact(double value) {
    Text text = {""};
    for (int digits = 15; digits <= 17 && isfinite(value); digits++) {
        text = text_format("%.*g", digits, value + 0.0); // adding zero turns -0 into 0
        if (strtod(text.s, NULL) == value) {
            break;
        }
    }
    return text;
}

Text number_fixed(double value, int decimals) {
    if (!isfinite(value)) {
        return text_format("–");
    }
    const Text size = text_format("%.*f", decimals, fabs(value));
    return text_format("%s%s", value < 0 && strpbrk(size.s, "123456789") ? "−" : "", size.s);
}

static Text raised(int exponent) {
    static const char *const digits[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    const Text plain = text_format("%d", exponent);
    Text text = {""};
    for (const char *c = plain.s; *c; c++) {
        text_append(text.s, sizeof text.s, "%s", *c == '-' ? "⁻" : digits[*c - '0']);
    }
    return text;
}

Text number_power_of_ten(int exponent) {
    if (exponent == 0 || exponent == 1) {
        return text_format("%s", exponent ? "10" : "1");
    }
    return text_format("10%s", raised(exponent).s);
}

double number_rounded(double value, int digits) {
    return strtod(text_format("%.*e", digits - 1, value).s, NULL);
}

Text number_short(double value, int digits) {
    if (!isfinite(value)) {
        return text_format("–");
    }
    const char *sign = value < 0 ? "−" : "";
    const double size = number_rounded(fabs(value), digits);
    if (size == 0 || (size >= 1e-4 && size < 1e6)) {
        return text_format("%s%.15g", sign, size);
    }
    Text parts = text_format("%.*e", digits - 1, size);
    char *mark = parts.s + strcspn(parts.s, "e");
    const int exponent = (int)strtol(mark + 1, NULL, 10);
    *mark = '\0';
    return text_format("%s%.15g×10%s", sign, strtod(parts.s, NULL), raised(exponent).s);
}
