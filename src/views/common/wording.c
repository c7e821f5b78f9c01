#include "views/common/wording.h"

#include "base/number.h"
#include "physics/bodies.h"

#include <ctype.h>

Text wording_body_symbol(const char *symbol, int body) {
    static const char *const subscripts[] = {"₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉", "₁₀"};
    _Static_assert(COUNT_OF(subscripts) == MAX_BODIES, "each body needs a subscript");
    return text_format("%s%s", symbol, subscripts[body]);
}

Text wording_step(double dt) {
    return dt < 1e-4 ? text_format("%s µs", number_short(dt * 1e6, 3).s)
                     : text_format("%s ms", number_short(dt * 1e3, 3).s);
}

Text wording_sentence(const char *message) {
    Text text = text_format("%s.", message);
    text.s[0] = (char)toupper((unsigned char)text.s[0]);
    return text;
}
