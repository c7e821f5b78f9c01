#include "gfx/theme.h"

#include "base/text.h"

#define HEX(rgb)                                                                                   \
    { (rgb) >> 16, ((rgb) >> 8) & 0xFF, (rgb)&0xFF, 0xFF }

static const Theme themes[THEME_COUNT] = {
    {"dark", HEX(0x0E1116), HEX(0x171C24), HEX(0x2B333F), HEX(0xE8ECF2), HEX(0x97A2B2),
     HEX(0x56B4E9), HEX(0xE69F00), HEX(0x2FBF94), HEX(0xF2705F), HEX(0x9484EE)},
    {"light", HEX(0xFFFFFF), HEX(0xF1F4F8), HEX(0xCBD3DD), HEX(0x141A22), HEX(0x4F5B6B),
     HEX(0x0072B2), HEX(0xB94F00), HEX(0x007A59), HEX(0xC22E22), HEX(0x6650C8)},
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
