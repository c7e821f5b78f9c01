// A key's value to and from text.
#pragma once

#include "scene/keys.h"

Scene scene_defaults(void);

// Leaves the scene alone on failure. The message gives the cause and what is allowed, but no place.
bool value_parse(Scene *scene, Key key, const char *text, Error *error);

// As in a file; reads back to the same bits. Only many corrections do not fit, and are cut: for a
// file, use recording_text_of_corrections.
Text value_text(const Scene *scene, Key key);

// "off, side or overlay".
Text value_word_choices(const Word *words);

// The numbers that a key takes, without its words: "0 to 1000 m/s²".
Text value_range(Key key);

// What the key can be: "0.001 to 100000 kg", or its words.
Text value_allowed(Key key);

// Whether `text` is UTF-8 on one line, of at most `limit` characters.
bool value_check_prose(const char *text, size_t limit, Error *error);
