#include "base/number.h"

#include <stdlib.h>
#include <string.h>

Text number_exact(double value) {
    Text text = {""};
    if (!isfinite(value)) {
        return text;
    }
    for (int digits = 15; digits <= 17; digits++) {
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
    const Text magnitude = text_format("%.*f", decimals, fabs(value));
    const bool shows_zero = !strpbrk(magnitude.s, "123456789");
    return text_format("%s%s", value < 0 && !shows_zero ? "−" : "", magnitude.s);
}

static Text superscript(int exponent) {
    static const char *const digits[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    const Text plain = text_format("%d", exponent);
    Text text = {""};
    for (const char *c = plain.s; *c; c++) {
        text_append(text.s, sizeof text.s, "%s", *c == '-' ? "⁻" : digits[*c - '0']);
    }
    return text;
}

Text number_power_of_ten(int exponent) {
    if (exponent == 0) {
        return text_format("1");
    }
    if (exponent == 1) {
        return text_format("10");
    }
    return text_format("10%s", superscript(exponent).s);
}

double number_rounded(double value, int digits) {
    return strtod(text_format("%.*e", digits - 1, value).s, NULL);
}

Text number_short(double value, int digits) {
    if (!isfinite(value)) {
        return text_format("–");
    }
    const char *sign = value < 0 ? "−" : "";
    const double magnitude = number_rounded(fabs(value), digits);
    if (magnitude == 0 || (magnitude >= 1e-4 && magnitude < 1e6)) {
        return text_format("%s%.15g", sign, magnitude);
    }
    Text scientific = text_format("%.*e", digits - 1, magnitude);
    char *letter_e = scientific.s + strcspn(scientific.s, "e");
    const int exponent = (int)strtol(letter_e + 1, NULL, 10);
    *letter_e = '\0';
    return text_format("%s%.15g×10%s", sign, strtod(scientific.s, NULL), superscript(exponent).s);
}
