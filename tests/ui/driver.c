#include "ui/driver.h"

#include "base/memory.h"
#include "support/check.h"
#include "ui/menu.h"

#include <stdlib.h>

void driver_wait(Driver *driver, double seconds) {
    Ui *ui = &driver->ui;
    const Theme *theme = theme_get(THEME_DARK);
    driver->now += seconds;
    const Rect bounds = canvas_begin(&driver->canvas, (Size){400, 300}, 1, theme->background);
    ui_begin(ui, &driver->canvas, theme, bounds, driver->now);
    driver->draw(ui, driver->state);
    ui_menu_finish(ui);
    ui_end(ui);
    input_settle(&ui->input);
}

Driver *driver_create(DrawWidgets *draw, void *state) {
    Driver *driver = memory_zeroed(1, sizeof *driver);
    Error error;
    assert_true(canvas_init(&driver->canvas, CANVAS_LIVE, &error));
    driver->draw = draw;
    driver->state = state;
    driver_wait(driver, 0);
    return driver;
}

void driver_destroy(Driver *driver) {
    ui_destroy(&driver->ui);
    canvas_destroy(&driver->canvas);
    free(driver);
}

static void send(Driver *driver, SDL_Event event) {
    input_take(&driver->ui.input, &event, 1);
    driver_wait(driver, 0);
    if (driver->ui.wake <= driver->now) {
        driver_wait(driver, 0);
    }
}

void driver_move(Driver *driver, Point to) {
    send(driver, (SDL_Event){.motion = {SDL_MOUSEMOTION, .x = (int)to.x, .y = (int)to.y}});
}

void driver_button(Driver *driver, Uint32 type, Uint8 button, Point at) {
    send(driver, (SDL_Event){.button = {type, .button = button, .x = (int)at.x, .y = (int)at.y}});
}

void driver_press(Driver *driver, Point at) {
    driver_button(driver, SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, at);
}

void driver_release(Driver *driver, Point at) {
    driver_button(driver, SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, at);
}

void driver_click(Driver *driver, Point at) {
    driver_press(driver, at);
    driver_release(driver, at);
}

void driver_wheel(Driver *driver, Point at, float notches) {
    driver_move(driver, at);
    send(driver, (SDL_Event){.wheel = {SDL_MOUSEWHEEL, .preciseY = notches}});
}

void driver_key(Driver *driver, SDL_Keycode key) {
    driver_key_with(driver, key, KMOD_NONE);
}

void driver_key_with(Driver *driver, SDL_Keycode key, Uint16 modifiers) {
    send(driver, (SDL_Event){.key = {SDL_KEYDOWN, .keysym = {.sym = key, .mod = modifiers}}});
}

void driver_type(Driver *driver, const char *text) {
    SDL_Event event = {.type = SDL_TEXTINPUT};
    text_append(event.text.text, sizeof event.text.text, "%s", text);
    send(driver, event);
}

Text driver_text(const Driver *driver) {
    const Shape *shapes = driver->canvas.shapes;
    const size_t count = driver->canvas.shape_count;
    Text text = {""};
    for (size_t i = 0; i < count; i++) {
        if (shapes[i].kind == SHAPE_TEXT) {
            text_append(text.s, sizeof text.s, "%s|", shapes[i].text.line->text);
        }
    }
    return text;
}
