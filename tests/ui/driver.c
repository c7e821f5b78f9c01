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

void driver_send(Driver *driver, SDL_Event event) {
    ui_take_event(&driver->ui, &event, 1);
    driver_wait(driver, 0);
    if (driver->ui.wake <= driver->now) {
        driver_wait(driver, 0);
    }
}

void driver_move(Driver *driver, Point to) {
    driver_send(driver, (SDL_Event){.motion = {SDL_MOUSEMOTION, .x = (int)to.x, .y = (int)to.y}});
}

void driver_button(Driver *driver, Uint32 type, Uint8 button, Point at) {
    driver_send(driver,
                (SDL_Event){.button = {type, .button = button, .x = (int)at.x, .y = (int)at.y}});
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
    driver_send(driver, (SDL_Event){.wheel = {SDL_MOUSEWHEEL, .preciseY = notches}});
}

static SDL_Event finger_event(const Driver *driver, Uint32 type, int finger, Point at) {
    const Size size = driver->canvas.size;
    return (SDL_Event){.tfinger = {.type = type,
                                   .timestamp = (Uint32)lround(1000 * driver->now),
                                   .fingerId = finger,
                                   .x = (float)(at.x / size.width),
                                   .y = (float)(at.y / size.height)}};
}

void driver_finger(Driver *driver, Uint32 type, int finger, Point at) {
    driver_send(driver, finger_event(driver, type, finger, at));
}

void driver_cancel_finger(Driver *driver, int finger, Point at) {
    SDL_Event event = finger_event(driver, SDL_FINGERUP, finger, at);
    event.tfinger.pressure = TOUCH_CANCEL_PRESSURE;
    driver_send(driver, event);
}

void driver_key(Driver *driver, SDL_Keycode key) {
    driver_key_with(driver, key, KMOD_NONE);
}

void driver_key_with(Driver *driver, SDL_Keycode key, Uint16 modifiers) {
    driver_send(driver,
                (SDL_Event){.key = {SDL_KEYDOWN, .keysym = {.sym = key, .mod = modifiers}}});
}

void driver_type(Driver *driver, const char *text) {
    SDL_Event event = {.type = SDL_TEXTINPUT};
    text_append(event.text.text, sizeof event.text.text, "%s", text);
    driver_send(driver, event);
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
