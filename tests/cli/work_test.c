// No sequence of save, export, open and quit replaces something that the user wrote with something
// smaller, unless the user was asked in words that say so.
//
// All that the user writes holds a word of its own, which must stay somewhere in the folder.
#include "app/apply_action.h"
#include "support/check.h"
#include "support/cli.h"
#include "support/drawn.h"
#include "support/visit.h"

#include <stdlib.h>
#include <string.h>

enum { SEEDS = 6, MOVES = 60 };

typedef struct {
    const char *before, *after; // the word
    bool has_steps;
    const char *consent; // what Replace must say before the word may go; NULL if it never may
} Writing;

static const Writing writings[] = {
    {"; ", "\nm1 = 2\n", false, "deletes its comments"},
    {"m1 = 2  # ", "\n", false, "deletes its comments"},
    {"m1 = 2\n", " = 3\n", false, "deletes all its text"},
    {"[step 1]\n[step 2]\ncaption = ", "\n", true},
    {"[step 1]\nm1 = 2 ; ", "\n[step 2]\n", true},
    {"[step 1]\nquestion = ", "\n[step 2]\nm11 = 2\n", true},
    {"[stpe 1]\ntitle = ", "\n", true},
};
static const Writing table_writing = {"", "\n"};

static const char *const names[] = {"a", "b", "c"};

typedef struct {
    Text word, file;
    const Writing *writing;
    bool given_up;
} Note;

typedef struct {
    uint64_t seed;
    Sandbox sandbox;
    Visit visit;
    Note notes[MOVES];
    int note_count;
    double mass; // kg, the last that the user set; 0 if none
    int consents;
} User;

static int pick(User *user, int count) {
    return (int)check_random(&user->seed, 0, count);
}

static const char *pick_name(User *user) {
    return names[pick(user, COUNT_OF(names))];
}

static Text scene_file(const char *name) {
    return text_format("Pendula/%s.ini", name);
}

static Text pick_source(User *user) {
    static const char *const builtins[] = {"moon", "butterfly"};
    if (pick(user, 2) == 0) {
        return text_format("%s", builtins[pick(user, COUNT_OF(builtins))]);
    }
    return scene_file(pick_name(user));
}

static bool file_holds(const User *user, const char *file, const char *part) {
    char *text = sandbox_read(&user->sandbox, file, NULL);
    const bool holds = strstr(text, part) != NULL;
    free(text);
    return holds;
}

// Whatever the file holds at present is given up, if `consent` covers it or is NULL.
static void give_up(User *user, const char *file, const char *consent) {
    for (int i = 0; i < user->note_count; i++) {
        Note *note = &user->notes[i];
        const char *needed = note->writing->consent;
        if (sandbox_has(&user->sandbox, file) && file_holds(user, file, note->word.s) &&
            (!consent || (needed && strcmp(needed, consent) == 0))) {
            note->given_up = true;
        }
    }
}

static void write_file(User *user, const char *file, const Writing *writing) {
    give_up(user, file, NULL);
    for (int i = 0; i < user->note_count; i++) {
        if (strcmp(user->notes[i].file.s, file) == 0) {
            user->notes[i].file = (Text){""};
        }
    }
    const Text word = text_format("word%dx", user->note_count);
    user->notes[user->note_count++] = (Note){word, text_format("%s", file), writing};
    sandbox_write(&user->sandbox, file,
                  text_format("%s%s%s", writing->before, word.s, writing->after).s);
}

static void write_by_hand(User *user) {
    const Text file = scene_file(pick_name(user));
    write_file(user, file.s, &writings[pick(user, COUNT_OF(writings))]);
}

// Presses Replace whenever it is offered.
static void save_in_window(User *user) {
    Visit *visit = &user->visit;
    const char *name = pick_name(user);
    visit_press(visit, SDLK_s, KMOD_CTRL);
    visit_type(visit, name);
    visit_press(visit, SDLK_RETURN, 0);
    if (drawn_contains(&visit->canvas, "Replace")) {
        for (int i = 0; i < COUNT_OF(writings); i++) {
            if (writings[i].consent && drawn_contains(&visit->canvas, writings[i].consent)) {
                give_up(user, scene_file(name).s, writings[i].consent);
                user->consents++;
            }
        }
        visit_press(visit, SDLK_TAB, 0);
        visit_press(visit, SDLK_RETURN, 0);
    }
    if (visit->app->status.sheet) {
        visit_press(visit, SDLK_ESCAPE, 0);
    }
}

static void save_by_command(User *user) {
    const Text source = pick_source(user);
    const Text target = scene_file(pick_name(user));
    const char *step = pick(user, 3) == 0 ? "--step=2" : NULL;
    Outcome outcome = cli_run(&user->sandbox, ARGS("save", source.s, "-o", target.s, step));
    assert_true(outcome.code == 0 || outcome.code == 2);
    outcome_destroy(&outcome);
}

static bool has_exported(Visit *visit) {
    app_update(visit->app, visit->app->now);
    return !visit->app->status.export.running;
}

// While it runs, the user writes a file under the name that it chose, if that is still free.
static void export_table(User *user) {
    App *app = user->visit.app;
    const char *name = pick_name(user);
    Text file = text_format("Pendula/%s.csv", name);
    for (int number = 2; sandbox_has(&user->sandbox, file.s); number++) {
        file = text_format("Pendula/%s %d.csv", name, number);
    }
    visit_frame(&user->visit);
    apply_action(app, &(Action){ACTION_EXPORT_AS, .export = {text_format("%s", name), ".csv"}});
    if (!sandbox_has(&user->sandbox, file.s)) {
        write_file(user, file.s, &table_writing);
    }
    AWAIT(has_exported(&user->visit));
    assert_contains(app->status.notice.text, "Exported");
}

static void open_scene(User *user) {
    const Text source = pick_source(user);
    app_open(user->visit.app,
             text_ends(source.s, ".ini") ? sandbox_path(&user->sandbox, source.s).s : source.s);
}

static void change_mass(User *user) {
    user->mass = check_random(&user->seed, 3, 9);
    visit_set(&user->visit, KEY_M1, user->mass);
}

static void look_around(User *user) {
    visit_set(&user->visit, KEY_TRAIL, check_random(&user->seed, 1, 9));
}

static bool resumes_with_mass(const User *user) {
    return user->mass == 0 || visit_resumed_scene().mass[0] == user->mass;
}

static void quit_and_start(User *user) {
    visit_quit(&user->visit);
    assert_true(resumes_with_mass(user));
    user->visit = visit_start(&user->sandbox);
}

typedef struct {
    const User *user;
    const char *word;
    bool found;
} Search;

static void search_file(void *context, const char *path) {
    Search *search = context;
    if (file_holds(search->user, text_format("Pendula/%s", path_file_name(path)).s, search->word)) {
        search->found = true;
    }
}

static void assert_nothing_lost(const User *user) {
    for (int i = 0; i < user->note_count; i++) {
        const Note *note = &user->notes[i];
        Search search = {user, note->word.s};
        os_list(sandbox_path(&user->sandbox, "Pendula").s, search_file, &search);
        if (!search.found && !note->given_up) {
            fail_msg("%s has gone from %s", note->word.s, note->file.s);
        }
        if (note->writing->has_steps && note->file.s[0]) {
            assert_true(file_holds(user, note->file.s, " 1]"));
        }
    }
}

TEST(nothing_that_the_user_wrote_goes_without_consent) {
    static void (*const moves[])(User *) = {write_by_hand,  write_by_hand,   save_in_window,
                                            save_in_window, save_by_command, save_by_command,
                                            export_table,   open_scene,      change_mass,
                                            look_around,    quit_and_start};
    int consents = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        User user = {.seed = seed, .sandbox = sandbox_create()};
        sandbox_make_folder(&user.sandbox, "Pendula");
        user.visit = visit_start(&user.sandbox);
        for (int i = 0; i < MOVES; i++) {
            moves[pick(&user, COUNT_OF(moves))](&user);
            assert_nothing_lost(&user);
        }
        visit_quit(&user.visit);
        assert_true(resumes_with_mass(&user));
        consents += user.consents;
        sandbox_destroy(&user.sandbox);
    }
    assert_true(consents > 0); // the sequences did reach the question
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_that_the_user_wrote_goes_without_consent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
