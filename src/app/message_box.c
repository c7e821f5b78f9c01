#include "app/message_box.h"

#include <SDL_messagebox.h>
#include <stddef.h>

enum { LINE_BYTES = 72 };

// SDL's box grows as wide as its longest line.
static void break_lines(char *text) {
    const char *line = text;
    char *last_space = NULL;
    for (char *c = text; *c; c++) {
        if (*c == ' ') {
            last_space = c;
        }
        if (c - line >= LINE_BYTES && last_space) {
            *last_space = '\n';
            line = last_space + 1;
            last_space = NULL;
        }
    }
}

void message_box_show(const Error *error) {
    Error shown = *error;
    break_lines(shown.message);
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Pendula has stopped", shown.message, NULL);
}
