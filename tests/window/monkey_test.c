// Seeded random clicks, drags, keys and resizes. The input goes straight to the window's own
// passes, without an X server, so that every picture can be searched for NaN.
#include "app/update.h"
#include "gfx/renderer.h"
#include "gfx/surface.h"
#include "scene/save.h"
#include "scene/scene_load.h"
#include "support/check.h"
#include "support/drawn.h"
#include "support/sandbox.h"

#include <stdlib.h>
#include <string.h>

enum { EVENTS = 10000, EVENTS_A_SCENE = 500, EVENTS_A_PICTURE = 250 };

typedef struct {
    uint64_t seed;
    App *app;
    Canvas canvas;
    Size size;
    Camera camera;
    uint32_t clock_ms;
    int events;
    int seen[VIEW_COUNT];
} Monkey;

static int pick(Monkey *monkey, int count) {
    return (int)check_random(&monkey->seed, 0, count);
}

static void check_shape(const Monkey *monkey, const Shape *shape) {
    const Rect rect = shape->rect;
    bool sound = isfinite(rect.x + rect.y + rect.w + rect.h + shape->radius) &&
                 !drawn_is_not_a_number(shape);
    for (size_t i = 0; i < shape->count; i++) {
        // The canvas clamps a NaN to its far corner.
        const Node *node = &monkey->canvas.nodes[shape->first + i];
        sound = sound && isfinite(node->pen.width) && !(node->at.x == -1e6 && node->at.y == -1e6);
    }
    if (!sound) {
        fail_msg("NaN in a shape of kind %d after event %d:\n%s", shape->kind, monkey->events,
                 save_text(&monkey->app->player.experiment->scene).s);
    }
}

static void run_pass(Monkey *monkey) {
    app_update(monkey->app, monkey->clock_ms / 1000.0);
    const UpdateResult result = update_run(monkey->app, &monkey->canvas, monkey->size, false);
    monkey->camera = result.camera;
    const Experiment *experiment = monkey->app->player.experiment;
    const State state = experiment->shown.moment.motions[ROLE_A].state;
    assert_true(isfinite(state.q[0] + state.q[1] + state.v[0] + state.v[1]));
    for (size_t i = 0; i < monkey->canvas.shape_count; i++) {
        check_shape(monkey, &monkey->canvas.shapes[i]);
    }
    if (!monkey->app->status.sheet) {
        monkey->seen[experiment->scene.view]++;
    }
}

static void send(Monkey *monkey, SDL_Event event) {
    monkey->clock_ms += (uint32_t)pick(monkey, 80);
    event.common.timestamp = monkey->clock_ms;
    if (ui_take_event(&monkey->app->ui, &event, 1)) {
        run_pass(monkey);
    }
}

// Anywhere in or just outside the window; often on a bob, which chance would seldom hit.
static Point somewhere(Monkey *monkey) {
    const Pose *pose = &monkey->app->player.experiment->shown.readings[ROLE_A].pose;
    const Point anywhere = {pick(monkey, monkey->size.width + 40) - 20,
                            pick(monkey, monkey->size.height + 40) - 20};
    const Point joints[] = {
        {0, 0}, {pose->place[0].x, pose->place[0].y}, {pose->place[1].x, pose->place[1].y}};
    const int joint = pick(monkey, 12);
    if (joint >= COUNT_OF(joints)) {
        return anywhere;
    }
    const Point at = camera_point(&monkey->camera, joints[joint].x, joints[joint].y);
    return (Point){clamp(at.x * monkey->canvas.scale, -1e4, 1e4),
                   clamp(at.y * monkey->canvas.scale, -1e4, 1e4)};
}

static void move(Monkey *monkey, Point to) {
    send(monkey, (SDL_Event){.motion = {SDL_MOUSEMOTION, .x = (int)to.x, .y = (int)to.y}});
}

static void press_key(Monkey *monkey, SDL_Keycode key, uint16_t modifiers) {
    send(monkey, (SDL_Event){.key = {SDL_KEYDOWN, .keysym = {.sym = key, .mod = modifiers}}});
}

static void type(Monkey *monkey, const char *text) {
    SDL_Event event = {.type = SDL_TEXTINPUT};
    text_append(event.text.text, sizeof event.text.text, "%s", text);
    send(monkey, event);
}

static void use_keyboard(Monkey *monkey) {
    static const SDL_Keycode keys[] = {
        SDLK_SPACE,     SDLK_r,      SDLK_a,     SDLK_m,      SDLK_l,      SDLK_g,
        SDLK_t,         SDLK_c,      SDLK_d,     SDLK_s,      SDLK_TAB,    SDLK_TAB,
        SDLK_TAB,       SDLK_LEFT,   SDLK_RIGHT, SDLK_UP,     SDLK_DOWN,   SDLK_RETURN,
        SDLK_BACKSPACE, SDLK_DELETE, SDLK_HOME,  SDLK_END,    SDLK_PAGEUP, SDLK_PAGEDOWN,
        SDLK_F5,        SDLK_p,      SDLK_b,     SDLK_ESCAPE, SDLK_ESCAPE, SDLK_ESCAPE,
        SDLK_ESCAPE};
    static const SDL_Keycode commands[] = {SDLK_z, SDLK_z, SDLK_z, SDLK_o, SDLK_s, SDLK_e, SDLK_a};
    static const char *const symbols[] = {"1", "2", "3", "4", "5", "6", "7", "8",
                                          "9", ".", ",", "[", "]", "?", "θ"};
    static const char *const values[] = {"0",     "-1",    "0,01", "1e-9", "180",
                                         "36000", "1e300", "auto", "x"};
    const int kind = pick(monkey, 20);
    const uint16_t shift = pick(monkey, 4) ? 0 : KMOD_LSHIFT;
    if (kind < 13) {
        press_key(monkey, keys[pick(monkey, COUNT_OF(keys))], shift);
    } else if (kind < 14) {
        press_key(monkey, commands[pick(monkey, COUNT_OF(commands))], KMOD_LCTRL | shift);
    } else if (kind < 18) {
        type(monkey, symbols[pick(monkey, COUNT_OF(symbols))]);
    } else {
        press_key(monkey, SDLK_RETURN, 0);
        type(monkey, values[pick(monkey, COUNT_OF(values))]);
        press_key(monkey, SDLK_RETURN, 0);
    }
}

// A click, or a drag during which anything may be typed.
static void use_button(Monkey *monkey, int moves) {
    const uint8_t button = pick(monkey, 5) ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT;
    Point at = somewhere(monkey);
    send(monkey, (SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .button = button, .x = (int)at.x,
                                        .y = (int)at.y}});
    for (int i = 0; i < moves; i++) {
        at = somewhere(monkey);
        move(monkey, at);
        if (pick(monkey, 5)) {
            run_pass(monkey);
        } else {
            use_keyboard(monkey);
        }
    }
    send(monkey, (SDL_Event){.button = {SDL_MOUSEBUTTONUP, .button = button, .x = (int)at.x,
                                        .y = (int)at.y}});
}

// Two fingers that land, move, lift and are cancelled in any order, even an impossible one.
static void use_fingers(Monkey *monkey) {
    static const uint32_t types[] = {SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP};
    Point at = somewhere(monkey);
    for (int i = 0; i < 6; i++) {
        at = pick(monkey, 2) ? at : somewhere(monkey);
        SDL_TouchFingerEvent event = {.x = (float)(at.x / monkey->size.width),
                                      .y = (float)(at.y / monkey->size.height)};
        event.type = types[pick(monkey, COUNT_OF(types))];
        event.fingerId = pick(monkey, 2);
        event.pressure = pick(monkey, 8) ? 1 : TOUCH_CANCEL_PRESSURE;
        send(monkey, (SDL_Event){.tfinger = event});
    }
}

static void act(Monkey *monkey) {
    const int kind = pick(monkey, 100);
    if (kind < 50) {
        use_keyboard(monkey);
    } else if (kind < 88) {
        use_button(monkey, kind < 75 ? 0 : 1 + pick(monkey, 2));
    } else if (kind < 92) {
        use_fingers(monkey);
    } else if (kind < 99) {
        move(monkey, somewhere(monkey));
        send(monkey,
             (SDL_Event){.wheel = {SDL_MOUSEWHEEL, .preciseY = (float)(pick(monkey, 9) - 4)}});
    } else {
        monkey->size = (Size){320 + pick(monkey, 1300), 240 + pick(monkey, 800)};
        run_pass(monkey);
    }
}

static void open_any_built_in(Monkey *monkey) {
    const AssetList *list = pick(monkey, 4) ? &scene_assets : &lesson_assets;
    app_open(monkey->app, list->items[pick(monkey, list->count)].name);
}

TEST(ten_thousand_random_events_bring_no_crash_and_no_nan) {
    const Sandbox sandbox = sandbox_create();
    setenv("HOME", sandbox.home.s, 1);
    setenv("XDG_DATA_HOME", sandbox.home.s, 1);
    setenv("XDG_CACHE_HOME", BUILD_DIR "/test-cache", 1);
    const char *seed = getenv("MONKEY_SEED");
    Monkey monkey = {.seed = seed ? strtoull(seed, NULL, 10) : 1, .size = {1280, 720}};
    Error error;
    Surface surface = {0};
    Document document = {0};
    Image image = {0};
    const Settings settings = settings_load();
    assert_true(surface_open_offscreen(&surface, &error) &&
                canvas_init(&monkey.canvas, CANVAS_LIVE, &error));
    assert_true(scene_load(&document.lesson, "twins", NULL, &error));
    Renderer *renderer = renderer_create(&error);
    monkey.app = app_create(&document, 0, &settings, &error);
    assert_true(renderer && monkey.app);
    run_pass(&monkey);

    for (monkey.events = 1; monkey.events <= EVENTS; monkey.events++) {
        act(&monkey);
        if (monkey.events % EVENTS_A_PICTURE == 0) {
            run_pass(&monkey);
            assert_true(renderer_capture(renderer, &monkey.canvas, &image, &error));
        }
        if (monkey.events % EVENTS_A_SCENE == 0) {
            open_any_built_in(&monkey);
        }
    }
    for (ViewKind view = 0; view < VIEW_COUNT; view++) {
        assert_true(monkey.seen[view] > 100);
    }
    app_destroy(monkey.app);
    image_destroy(&image);
    renderer_destroy(renderer);
    canvas_destroy(&monkey.canvas);
    surface_close(&surface);
    sandbox_destroy(&sandbox);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_thousand_random_events_bring_no_crash_and_no_nan),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
