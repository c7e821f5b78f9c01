#include "app/message_box.h"

#include "base/os/os.h"

#include <SDL_messagebox.h>
#include <SDL_misc.h>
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

static void offer_page(const Error *error, const Path *page) {
    enum { CLOSE, OPEN };
    const SDL_MessageBoxButtonData buttons[] = {
        {SDL_MESSAGEBOX_BUTTON_RETURNKEY_DEFAULT, OPEN, "Use browser"},
        {SDL_MESSAGEBOX_BUTTON_ESCAPEKEY_DEFAULT, CLOSE, "Close"},
    };
    char text[2 * ERROR_MESSAGE_SIZE] = "";
    text_append(text, sizeof text,
                "Pendula cannot run in a window of its own on this computer. It also runs in a web "
                "browser, offline, with everything but video.\n\nThe cause: %s.",
                error->message);
    const SDL_MessageBoxData box = {.flags = SDL_MESSAGEBOX_WARNING |
                                             SDL_MESSAGEBOX_BUTTONS_LEFT_TO_RIGHT,
                                    .title = "Pendula cannot open its window",
                                    .message = text,
                                    .numbuttons = COUNT_OF(buttons),
                                    .buttons = buttons};
    int pressed = CLOSE;
    if (SDL_ShowMessageBox(&box, &pressed) == 0 && pressed == OPEN) {
        SDL_OpenURL(page->s);
    }
}

void message_box_show(const Error *error) {
    // A failure that is not the input's fault is one of the display or its driver.
    const Path page = os_installed_page();
    if (page.s[0] && error->kind == ERROR_FAILED) {
        offer_page(error, &page);
        return;
    }
    Error shown = *error;
    break_lines(shown.message);
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Pendula has stopped", shown.message, NULL);
}
