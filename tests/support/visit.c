#include "support/visit.h"

#include "app/key_edit.h"
#include "app/update.h"
#include "scene/scene_load.h"
#include "support/check.h"
#include "support/drawn.h"

#include <stdlib.h>

Visit visit_start(const Sandbox *sandbox) {
    setenv("HOME", sandbox->home.s, 1);
    unsetenv("XDG_DATA_HOME");
    const Settings settings = settings_load();
    Document document = {0};
    Visit visit = {.size = {1280, 720}};
    Error error;
    assert_true(scene_load(&document.lesson, "twins", NULL, &error));
    assert_true(canvas_init(&visit.canvas, CANVAS_LIVE, &error));
    visit.app = app_create(&document, 0, &settings, &error);
    assert_non_null(visit.app);
    visit.app->player.playing = false;
    return visit;
}

void visit_quit(Visit *visit) {
    app_autosave_now(visit->app);
    app_destroy(visit->app);
    canvas_destroy(&visit->canvas);
}

void visit_frame(Visit *visit) {
    app_update(visit->app, visit->app->now + 1);
    update_run(visit->app, &visit->canvas, visit->size, true);
}

static void take_event(Visit *visit, const SDL_Event *event) {
    input_take(&visit->app->ui.input, event, 1);
    visit_frame(visit);
    visit_frame(visit);
}

void visit_press(Visit *visit, SDL_Keycode key, Uint16 modifiers) {
    take_event(visit, &(SDL_Event){.key = {SDL_KEYDOWN, .keysym = {.sym = key, .mod = modifiers}}});
}

void visit_click(Visit *visit, Point pixels) {
    SDL_Event event = {.button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT,
                                  .x = (int)pixels.x, .y = (int)pixels.y}};
    take_event(visit, &event);
    event.type = SDL_MOUSEBUTTONUP;
    take_event(visit, &event);
}

Point visit_place_of(const Visit *visit, const char *text) {
    Point middle = {0};
    if (!drawn_find(&visit->canvas, text, &middle)) {
        fail_msg("'%s' is not shown at %dx%d", text, visit->size.width, visit->size.height);
    }
    return middle;
}

void visit_click_text(Visit *visit, const char *text) {
    visit_click(visit, visit_place_of(visit, text));
    visit_frame(visit); // a menu's choice takes one more
}

void visit_type(Visit *visit, const char *text) {
    SDL_Event event = {.type = SDL_TEXTINPUT};
    snprintf(event.text.text, sizeof event.text.text, "%s", text);
    take_event(visit, &event);
}

void visit_set(Visit *visit, Key key, double value) {
    visit->app->gesture++;
    key_edit_set(visit->app, key, value);
}

Scene visit_resumed_scene(void) {
    const Settings settings = settings_load();
    Lesson lesson = {0};
    Error error;
    assert_true(scene_load(&lesson, settings_earlier_scene(&settings).s, NULL, &error));
    const Scene scene = *lesson_scene(&lesson, settings.earlier_step);
    lesson_destroy(&lesson);
    return scene;
}
