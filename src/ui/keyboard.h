// Which key a press stands for, so that every shortcut has a key on every layout.
#pragma once

#include <SDL_keyboard.h>
#include <stdbool.h>

// A key that types a letter, a digit or one of , . [ ] is itself. The key in the US place of one of
// these stands for it if the layout lacks it, or is not Latin. Shift+/ is ?, and both Enters are
// one.
SDL_Keycode keyboard_key(SDL_Keysym press);

// Whether keyboard_key names the character that the press stands for. What a key types with Shift
// or AltGr, or on the keypad, only a text event can tell.
bool keyboard_names_character(SDL_Keysym press);
