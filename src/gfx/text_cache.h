// Keeps the layouts of recent texts, since most are drawn again in every frame.
#pragma once

#include "gfx/text_layout.h"

typedef struct TextCache TextCache;

// `fonts` must outlive it.
TextCache *text_cache_create(Fonts *fonts);
void text_cache_destroy(TextCache *cache);

// As text_layout_create. The layout lasts until the next text_cache_tidy.
const TextLayout *text_cache_layout(TextCache *cache, const char *text, Weight weight,
                                    double width);

// Likewise, as formula_layout_create.
const struct FormulaLayout *text_cache_formula(TextCache *cache, const char *tex);

// Call before each picture: once there are many layouts, drops those that the last did not use.
void text_cache_tidy(TextCache *cache);
