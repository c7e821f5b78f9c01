#include "app/whiteboard.h"

#include "app/update.h"
#include "support/check.h"
#include "support/drawn.h"

int whiteboard_open(void **fixture) {
    Whiteboard *board = test_calloc(1, sizeof *board);
    board->sandbox = sandbox_create();
    board->visit = visit_start(&board->sandbox);
    board->visit.size = (Size){1024, 768};
    board->app = board->visit.app;
    board->status = &board->app->status;
    whiteboard_wait(board, 1);
    *fixture = board;
    return 0;
}

int whiteboard_close(void **fixture) {
    Whiteboard *board = *fixture;
    visit_quit(&board->visit);
    sandbox_destroy(&board->sandbox);
    test_free(board);
    return 0;
}

void whiteboard_wait(Whiteboard *board, double seconds) {
    Visit *visit = &board->visit;
    board->clock += (uint32_t)lround(1000 * seconds);
    app_update(board->app, board->clock / 1000.0);
    board->camera = update_run(board->app, &visit->canvas, visit->size, !board->time_runs).camera;
}

void whiteboard_send(Whiteboard *board, SDL_Event event) {
    event.common.timestamp = board->clock;
    if (ui_take_event(&board->app->ui, &event, 1)) {
        update_run_event(board->app, &board->visit.canvas, board->visit.size, !board->time_runs);
    }
}

void whiteboard_finger(Whiteboard *board, Uint32 type, Point at) {
    const Size size = board->visit.size;
    whiteboard_send(board, (SDL_Event){.tfinger = {.type = type,
                                                   .fingerId = 1,
                                                   .x = (float)(at.x / size.width),
                                                   .y = (float)(at.y / size.height)}});
}

void whiteboard_press(Whiteboard *board, SDL_Keycode key, Uint16 modifiers) {
    whiteboard_send(board,
                    (SDL_Event){.key = {SDL_KEYDOWN, .keysym = {.sym = key, .mod = modifiers}}});
    whiteboard_send(board, (SDL_Event){.key = {SDL_KEYUP, .keysym = {.sym = key}}});
    whiteboard_wait(board, 0.02);
}

void whiteboard_tap(Whiteboard *board, Point at) {
    whiteboard_finger(board, SDL_FINGERDOWN, at);
    whiteboard_wait(board, 0.08);
    whiteboard_finger(board, SDL_FINGERUP, at);
    whiteboard_wait(board, 0.02);
}

void whiteboard_tap_text(Whiteboard *board, const char *text) {
    whiteboard_tap(board, whiteboard_place_of(board, text));
}

void whiteboard_drag(Whiteboard *board, Point from, Point to) {
    whiteboard_finger(board, SDL_FINGERDOWN, from);
    whiteboard_finger(board, SDL_FINGERMOTION, point_between(from, to, 0.5));
    whiteboard_finger(board, SDL_FINGERMOTION, to);
    whiteboard_wait(board, 0.3);
    whiteboard_finger(board, SDL_FINGERUP, to);
    whiteboard_wait(board, 0.02);
}

bool whiteboard_shows(const Whiteboard *board, const char *text) {
    Point middle;
    return drawn_find(&board->visit.canvas, text, &middle);
}

Point whiteboard_place_of(const Whiteboard *board, const char *text) {
    return visit_place_of(&board->visit, text);
}

double whiteboard_time(const Whiteboard *board) {
    return board->app->player.experiment->shown.moment.t;
}
