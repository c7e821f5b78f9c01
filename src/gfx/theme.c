#include "gfx/theme.h"

#include "base/text.h"

#define HEX(rgb)                                                                                   \
    { (rgb) >> 16, ((rgb) >> 8) & 0xFF, (rgb)&0xFF, 0xFF }

static const Theme themes[THEME_COUNT] = {
    [THEME_DARK] = {.name = "dark",
                    .background = HEX(0x0E1116),
                    .card = HEX(0x171C24),
                    .line = HEX(0x2B333F),
                    .text = HEX(0xE8ECF2),
                    .quiet = HEX(0x97A2B2),
                    .a = HEX(0x56B4E9),
                    .b = HEX(0xE69F00),
                    .good = HEX(0x58DDB0),
                    .bad = HEX(0xF2705F),
                    .violet = HEX(0x9484EE),
                    .pink = HEX(0xE88BC3),
                    .upper = HEX(0xF2E15B),
                    .lower = HEX(0xE79AF0)},
    [THEME_LIGHT] = {.name = "light",
                     .background = HEX(0xFFFFFF),
                     .card = HEX(0xF1F4F8),
                     .line = HEX(0xCBD3DD),
                     .text = HEX(0x141A22),
                     .quiet = HEX(0x4F5B6B),
                     .a = HEX(0x0072B2),
                     .b = HEX(0xB94F00),
                     .good = HEX(0x005C42),
                     .bad = HEX(0xCB3323),
                     .violet = HEX(0x6F58D6),
                     .pink = HEX(0xB81A5C),
                     .upper = HEX(0x806A00),
                     .lower = HEX(0x7A1470)},
    [THEME_PRINT] = {.name = "print",
                     .background = HEX(0xFFFFFF),
                     .card = HEX(0xFFFFFF),
                     .line = HEX(0xA8A8A8),
                     .text = HEX(0x000000),
                     .quiet = HEX(0x383838),
                     .a = HEX(0x000000),
                     .b = HEX(0x000000),
                     .good = HEX(0x000000),
                     .bad = HEX(0x000000),
                     .violet = HEX(0x000000),
                     .pink = HEX(0x000000),
                     .upper = HEX(0x000000),
                     .lower = HEX(0x000000),
                     .patterned = true},
};

const Theme *theme_get(ThemeKind kind) {
    return &themes[kind];
}

ThemeKind theme_find(const char *name) {
    ThemeKind kind = 0;
    while (kind < THEME_COUNT && !text_same(themes[kind].name, name)) {
        kind++;
    }
    return kind;
}
