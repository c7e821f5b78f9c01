// Two scenes that differ only in what is hidden must be drawn alike: in every system, view, plot,
// overlay, sheet and mode, wherever the pointer rests or clicks.
//
// Values are scaled by powers of two, so that the two motions are similar to the last bit.
#include "views/screen.h"

#include "base/memory.h"
#include "scene/scene_check.h"
#include "scene/scene_load.h"
#include "scene/twin.h"
#include "scene/value.h"
#include "support/check.h"
#include "views/chrome/panel.h"
#include "views/chrome/panel_rows.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// How the second scene differs from the first.
typedef struct {
    const char *hide;
    NudgeTarget nudged;
    double g, masses, lengths; // factors
    double lower_mass;         // a further factor; unless it is 1, only the starts look alike
} Change;

static const Change gravity = {"g", NUDGE_G, 4, 1, 1, 1};
static const Change masses = {"masses", NUDGE_M1, 1, 4, 1, 1};
static const Change one_mass = {"masses", NUDGE_G, 1, 1, 1, 2};
static const Change lengths = {"lengths", NUDGE_L1, 1, 1, 4, 1};
static const Change same_pace = {"g lengths", NUDGE_G, 4, 1, 4, 1};

typedef struct {
    Canvas canvas;
    Ui *ui;
    Analyzer *analyzer;
    Experiment *experiment;
    KeptRuns kept;
    Camera camera;
} Side;

typedef struct {
    Side sides[2];
    Text name;
    bool same_times; // the clock and all rates agree too, so every shape must
    bool quiet;
    int compared, faults;
    Text last_fault;
} Pair;

static double time_factor(const Change *change) {
    return sqrt(change->lengths / change->g);
}

static Scene changed(Scene scene, const Change *change) {
    for (int body = 0; body < SCENE_BODIES; body++) {
        scene.mass[body] *= change->masses;
        scene.length[body] *= change->lengths;
        scene.centre[body] *= change->lengths;
        scene.inertia[body] *= change->masses * change->lengths * change->lengths;
    }
    scene.mass[1] *= change->lower_mass;
    scene.g *= change->g;
    scene.shake_x *= change->lengths;
    scene.shake_y *= change->lengths;
    scene.stiffness *= change->masses * change->g / change->lengths;
    scene.stretch *= change->lengths;
    scene.pivot_height *= change->lengths;
    scene.dt *= time_factor(change);
    scene.duration *= time_factor(change);
    return scene;
}

static void keep(Side *side, const Scene *scene) {
    Experiment *experiment = experiment_create(scene);
    kept_runs_keep(&side->kept, experiment, false);
    experiment_destroy(experiment);
}

// One kept run is from before the value was hidden, and another differs in it. A third, if there is
// one, is `known` to the class.
static void side_take(Side *side, Scene scene, const Scene *known, double t) {
    const Key nudged = twin_nudged_key(&scene);
    scene.nudge = key_get(&scene, nudged) / 1024;
    Scene unhidden = scene;
    unhidden.hide = (WordList){0};
    unhidden.twin = TWIN_OFF;
    Scene other = scene;
    key_set(&other, nudged, 1.125 * key_get(&scene, nudged));
    kept_runs_drop(&side->kept);
    keep(side, &unhidden);
    keep(side, &other);
    if (known) {
        keep(side, known);
    }

    experiment_destroy(side->experiment);
    side->experiment = experiment_create(&scene);
    experiment_advance(side->experiment, t);
    // To follow the time they would step past it, which at the start would be their first motion.
    for (int i = 0; i < side->kept.count; i++) {
        side->kept.runs[i].shown = true;
    }
    bool lags = t > 0;
    while (lags) {
        lags = kept_runs_follow(&side->kept, side->experiment->shown.moment.t);
    }
    analyzer_finish(side->analyzer, &scene, &side->experiment->run, t);
}

// With every group of the panel unfolded.
static void side_forget_input(Side *side) {
    ui_destroy(side->ui);
    *side->ui = (Ui){0};
    const PanelRows rows = panel_rows(&side->experiment->scene);
    for (int i = 0; i < rows.count; i++) {
        PanelFold *fold = ui_memory(side->ui, ui_id(rows.groups[i].title, 0), sizeof *fold, NULL);
        fold->open = true;
    }
}

static Pair *pair_open(void) {
    Pair *pair = memory_zeroed(1, sizeof *pair);
    for (int i = 0; i < COUNT_OF(pair->sides); i++) {
        Error error;
        assert_true(canvas_init(&pair->sides[i].canvas, CANVAS_VECTOR, &error));
        pair->sides[i].ui = memory_zeroed(1, sizeof(Ui));
        pair->sides[i].analyzer = analyzer_create(1);
    }
    return pair;
}

// Returns the number of faults.
static int pair_close(Pair *pair) {
    const int faults = pair->faults;
    assert_true(pair->compared > 0);
    for (int i = 0; i < COUNT_OF(pair->sides); i++) {
        Side *side = &pair->sides[i];
        ui_destroy(side->ui);
        free(side->ui);
        kept_runs_drop(&side->kept);
        analyzer_destroy(side->analyzer);
        experiment_destroy(side->experiment);
        canvas_destroy(&side->canvas);
    }
    free(pair);
    return faults;
}

static bool is_near(Point a, Point b) {
    return point_distance(a, b) < 0.05;
}

static bool same_shape(const Canvas *canvas, const Shape *a, const Canvas *other, const Shape *b) {
    if (a->kind != b->kind || a->count != b->count ||
        !is_near(rect_left(a->rect), rect_left(b->rect)) ||
        !is_near(rect_right(a->rect), rect_right(b->rect))) {
        return false;
    }
    for (size_t i = 0; i < a->count; i++) {
        if (!is_near(canvas->nodes[a->first + i].at, other->nodes[b->first + i].at)) {
            return false;
        }
    }
    return a->kind != SHAPE_TEXT || strcmp(a->text.line->text, b->text.line->text) == 0;
}

static Text shape_name(const Canvas *canvas, size_t index) {
    if (index == canvas->shape_count) {
        return text_format("nothing");
    }
    const Shape *shape = &canvas->shapes[index];
    const Point at = shape->count > 0 ? canvas->nodes[shape->first].at : rect_left(shape->rect);
    const Point end = shape->count > 0 ? canvas->nodes[shape->first + shape->count - 1].at
                                       : rect_right(shape->rect);
    return text_format("'%s' of kind %d from %.1f, %.1f to %.1f, %.1f",
                       shape->kind == SHAPE_TEXT ? shape->text.line->text : "", shape->kind, at.x,
                       at.y, end.x, end.y);
}

// Empty if there is none; likewise below.
static Text first_difference(const Canvas *a, const Canvas *b) {
    size_t i = 0;
    while (i < a->shape_count && i < b->shape_count &&
           same_shape(a, &a->shapes[i], b, &b->shapes[i])) {
        i++;
    }
    if (i == a->shape_count && i == b->shape_count) {
        return (Text){""};
    }
    return text_format("%s against %s", shape_name(a, i).s, shape_name(b, i).s);
}

// Whether the text has a number that is no time, angle, rate or bare tick. Those the class may
// measure.
static bool has_other_number(const char *text) {
    static const char *const secret_units[] = {"m/s²", " J", " N", " kg"};
    static const char *const measured[] = {" s", "/s", " Hz", "°", "δ =", "R² ="};
    if (!strpbrk(text, "0123456789")) {
        return false;
    }
    for (int i = 0; i < COUNT_OF(secret_units); i++) {
        if (strstr(text, secret_units[i])) {
            return true;
        }
    }
    for (int i = 0; i < COUNT_OF(measured); i++) {
        if (strstr(text, measured[i])) {
            return false;
        }
    }
    while (*text && !isalpha((unsigned char)*text)) {
        text++;
    }
    return *text != '\0';
}

static size_t next_number(const Canvas *canvas, size_t index) {
    while (index < canvas->shape_count &&
           (canvas->shapes[index].kind != SHAPE_TEXT ||
            !has_other_number(canvas->shapes[index].text.line->text))) {
        index++;
    }
    return index;
}

static Text first_different_number(const Canvas *a, const Canvas *b) {
    size_t i = next_number(a, 0);
    size_t k = next_number(b, 0);
    while (i < a->shape_count && k < b->shape_count &&
           strcmp(a->shapes[i].text.line->text, b->shapes[k].text.line->text) == 0) {
        i = next_number(a, i + 1);
        k = next_number(b, k + 1);
    }
    if (i == a->shape_count && k == b->shape_count) {
        return (Text){""};
    }
    return text_format("%s against %s", shape_name(a, i).s, shape_name(b, k).s);
}

// Both sides get the event, if there is one, and are drawn a second later.
static void compare(Pair *pair, Status status, Size size, const SDL_Event *event) {
    static const GalleryIndex no_entries = {0};
    status.gallery_index = &no_entries;
    for (int i = 0; i < COUNT_OF(pair->sides); i++) {
        Side *side = &pair->sides[i];
        if (event) {
            input_take(&side->ui->input, event, 1);
        }
        Frame frame = {.ui = side->ui,
                       .canvas = &side->canvas,
                       .experiment = side->experiment,
                       .kept = &side->kept,
                       .analyzer = side->analyzer,
                       .status = &status};
        screen_draw(&frame, size, side->ui->now + 1, NULL);
        input_settle(&side->ui->input);
        side->camera = frame.camera;
    }
    const Canvas *a = &pair->sides[0].canvas;
    const Canvas *b = &pair->sides[1].canvas;
    const Text fault = pair->same_times ? first_difference(a, b) : first_different_number(a, b);
    pair->compared++;
    pair->faults += fault.s[0] != '\0';
    if (fault.s[0] && !pair->quiet && strcmp(pair->name.s, pair->last_fault.s) != 0) {
        print_error("%s; mode %d, sheet %d, %dx%d: %s\n", pair->name.s, status.mode, status.sheet,
                    size.width, size.height, fault.s);
        pair->last_fault = pair->name;
    }
}

static void forget_input(Pair *pair) {
    side_forget_input(&pair->sides[0]);
    side_forget_input(&pair->sides[1]);
}

static void compare_screens(Pair *pair) {
    static const struct {
        ScreenMode mode;
        ThemeKind theme;
        Size size;
    } screens[] = {{MODE_CONTROLS, THEME_DARK, {1280, 2600}}, // shows the whole panel
                   {MODE_CONTROLS, THEME_DARK, {390, 844}},
                   {MODE_PRESENTER, THEME_LIGHT, {1024, 768}},
                   {MODE_PICTURE, THEME_PRINT, {1280, 720}}};
    for (int i = 0; i < COUNT_OF(screens); i++) {
        forget_input(pair);
        compare(pair, (Status){.mode = screens[i].mode, .theme = screens[i].theme}, screens[i].size,
                NULL);
    }
}

static void compare_sheets(Pair *pair) {
    for (Sheet sheet = SHEET_NONE + 1; sheet < SHEET_COUNT; sheet++) {
        forget_input(pair);
        compare(pair, (Status){.mode = MODE_CONTROLS, .sheet = sheet, .sheets = 1},
                (Size){1280, 720}, NULL);
    }
}

// The pointer comes, rests until its tip shows, and clicks.
static void compare_at(Pair *pair, Point at) {
    const Status status = {.mode = MODE_CONTROLS};
    const Size size = {1280, 720};
    compare(pair, status, size,
            &(SDL_Event){.motion = {SDL_MOUSEMOTION, .x = (int)at.x, .y = (int)at.y}});
    compare(pair, status, size, NULL);
    SDL_Event click = {
        .button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = (int)at.x, .y = (int)at.y}};
    compare(pair, status, size, &click);
    click.type = SDL_MOUSEBUTTONUP;
    compare(pair, status, size, &click);
}

static void compare_pointing(Pair *pair) {
    forget_input(pair);
    compare(pair, (Status){.mode = MODE_CONTROLS}, (Size){1280, 720}, NULL);
    const Side *side = &pair->sides[0];
    const Planar elbow = side->experiment->shown.readings[ROLE_A].pose.place[0];
    compare_at(pair, camera_point(&side->camera, 0, 0));
    compare_at(pair, camera_point(&side->camera, elbow.x, elbow.y));
    for (int x = 170; x < 1000; x += 330) {
        compare_at(pair, (Point){x, 220});
        compare_at(pair, (Point){x, 560});
    }
}

// False if the scene is refused, as is a view that its system lacks.
static bool pair_take(Pair *pair, Scene scene, const Change *change, double t) {
    Key blamed = 0;
    Error error;
    if (!scene_check(&scene, &blamed, &error)) {
        return false;
    }
    // A known length on the stage is a ruler, and a known gravity soon shows in the motion.
    const bool has_known = change->lengths == 1 && (change->g == 1 || t == 0);
    Scene known = changed(scene, &(Change){.g = change->g == 1 ? 1 : 0.75,
                                           .masses = change->g == 1 ? 0.75 : 1,
                                           .lengths = 1,
                                           .lower_mass = 1});
    known.hide = (WordList){0};
    known.twin = TWIN_OFF;
    side_take(&pair->sides[0], scene, has_known ? &known : NULL, t);
    side_take(&pair->sides[1], changed(scene, change), has_known ? &known : NULL,
              t * time_factor(change));
    const bool measures =
        scene.view == VIEW_RESONANCE || (scene.view > VIEW_SWING && scene.view < VIEW_MODES);
    // The Lyapunov spectrum weighs momenta against angles, so its last digits move with the masses.
    pair->same_times =
        scene.view != VIEW_DIVERGENCE && (time_factor(change) == 1 || (t == 0 && !measures));
    pair->name =
        text_format("%s, hide %s, %s, %s, at %g s", value_text(&scene, KEY_SYSTEM).s, change->hide,
                    value_text(&scene, KEY_VIEW).s, value_text(&scene, KEY_PLOTS).s, t);
    return true;
}

// With every overlay, and small jobs for the instruments.
static Scene scene_of(const char *name, const Change *change) {
    Lesson lesson;
    Error error;
    assert_true(scene_load(&lesson, name, NULL, &error));
    Scene scene = lesson.scene;
    lesson_destroy(&lesson);
    assert_true(value_parse(&scene, KEY_HIDE, change->hide, &error));
    scene.show = (WordList){0};
    for (int overlay = 0; key_row(KEY_SHOW)->words[overlay].name; overlay++) {
        // Accelerations are motion, which another ratio of masses changes from the start.
        if (overlay != SHOW_ACCELERATIONS || change->lower_mass == 1) {
            scene.show.items[scene.show.count++] = overlay;
        }
    }
    scene.nudge_in = change->nudged;
    scene.phase_y = change->masses == 1 ? PHASE_OMEGA2 : PHASE_P2;
    scene.friction1 = 0;
    scene.friction2 = 0;
    scene.dt = 0.005;
    scene.duration = 8;
    scene.grid = 8;
    scene.count = 5;
    scene.orbits = 3;
    return scene;
}

// Each word of a key that changes only what is drawn.
static void compare_words(Pair *pair, Key key) {
    const double before = key_get(&pair->sides[0].experiment->scene, key);
    for (int word = 0; key_row(key)->words[word].name; word++) {
        key_set(&pair->sides[0].experiment->scene, key, word);
        key_set(&pair->sides[1].experiment->scene, key, word);
        compare(pair, (Status){.mode = MODE_CONTROLS}, (Size){1280, 720}, NULL);
        compare(pair, (Status){.mode = MODE_PRESENTER}, (Size){1024, 768}, NULL);
    }
    key_set(&pair->sides[0].experiment->scene, key, before);
    key_set(&pair->sides[1].experiment->scene, key, before);
}

static void compare_equations(Pair *pair) {
    if (pair->sides[0].experiment->scene.view == VIEW_EQUATIONS) {
        forget_input(pair);
        compare_words(pair, KEY_EQUATIONS);
        compare_words(pair, KEY_TERM);
    }
}

static void compare_scene(Pair *pair, Scene scene, const Change *change) {
    const bool only_start = change->lower_mass != 1;
    if (!pair_take(pair, scene, change, 0)) {
        return;
    }
    compare_screens(pair);
    compare_equations(pair);
    if (!only_start) {
        pair_take(pair, scene, change, scene.view == VIEW_SWING ? 2.4 : 0.4);
        compare_screens(pair);
        compare_equations(pair);
        compare_pointing(pair);
    }
}

static void compare_system(Pair *pair, const char *name, const Change *change) {
    Scene scene = scene_of(name, change);
    // Behind a pivot, a mass moves the lowest potential, and so the shape of the energy's plots.
    const bool has_other_energies = change->lower_mass != 1 && scene.centre[0] < 0;
    if (has_other_energies) {
        scene.plots = (WordList){3, {PLOT_PHASE, PLOT_ANGLES, PLOT_FORCES}};
        compare_scene(pair, scene, change);
    }
    for (int first = 0; first < PLOT_COUNT && !has_other_energies; first += SCENE_PLOTS) {
        scene.plots.count = SCENE_PLOTS;
        for (int i = 0; i < SCENE_PLOTS; i++) {
            scene.plots.items[i] = (first + i) % PLOT_COUNT;
        }
        scene.twin = first % 2 == 0 ? TWIN_SIDE : TWIN_OFF;
        compare_scene(pair, scene, change);
    }
    compare_sheets(pair);
    scene.plots = (WordList){1, {PLOT_ANGLES}};
    scene.twin = TWIN_OVERLAY;
    // With another ratio of masses, the instruments measure another motion.
    for (scene.view = change->lower_mass == 1 ? VIEW_DIVERGENCE : VIEW_MODES;
         scene.view < VIEW_COUNT; scene.view++) {
        compare_scene(pair, scene, change);
    }
}

static void assert_hidden(const Change *change) {
    static const char *const scenes[] = {"chaos", "simple", "bell", "trebuchet", "spring"};
    Pair *pair = pair_open();
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        compare_system(pair, scenes[i], change);
    }
    // These have read-outs of their own.
    compare_scene(pair, scene_of("beats", change), change);
    compare_scene(pair, scene_of("coordinates", change), change);
    assert_int_equal(pair_close(pair), 0);
}

TEST(nothing_gives_gravity_away) {
    assert_hidden(&gravity);
}

TEST(nothing_gives_the_masses_away) {
    assert_hidden(&masses);
    assert_hidden(&one_mass);
}

TEST(nothing_gives_the_lengths_away) {
    assert_hidden(&lengths);
    assert_hidden(&same_pace);
}

TEST(a_shaken_pivot_gives_nothing_away) {
    const Change *changes[] = {&masses, &same_pace};
    Pair *pair = pair_open();
    for (int i = 0; i < COUNT_OF(changes); i++) {
        Scene scene = scene_of("simple", changes[i]);
        scene.shake_x = 0.05;
        scene.shake_y = 0.02;
        scene.drive_frequency = 5;
        scene.plots = (WordList){3, {PLOT_ENERGY, PLOT_BARS, PLOT_PHASE}};
        compare_scene(pair, scene, changes[i]);
    }
    assert_int_equal(pair_close(pair), 0);
}

TEST(a_sweep_of_a_hidden_value_does_not_mark_it) {
    static const struct {
        const Change *change;
        SweepKind sweep;
    } cases[] = {{&gravity, SWEEP_G}, {&one_mass, SWEEP_MASS_RATIO}};
    Pair *pair = pair_open();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Scene scene = scene_of("chaos", cases[i].change);
        scene.view = VIEW_BIFURCATION;
        scene.sweep = cases[i].sweep;
        scene.duration = NAN;
        assert_true(pair_take(pair, scene, cases[i].change, 0));
        pair->same_times = true;
        compare_screens(pair);
    }
    assert_int_equal(pair_close(pair), 0);
}

TEST(the_comparison_sees_what_is_not_hidden) {
    const Change *changes[] = {&gravity, &masses, &lengths};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        Pair *pair = pair_open();
        pair->quiet = true;
        Scene scene = scene_of("chaos", changes[i]);
        scene.hide = (WordList){0};
        for (int moment = 0; moment < 2; moment++) {
            assert_true(pair_take(pair, scene, changes[i], 0.4 * moment));
            compare_screens(pair);
        }
        const int compared = pair->compared;
        assert_true(pair_close(pair) > compared / 2);
    }
}

TEST(a_chain_gives_nothing_away) {
    const Change *changes[] = {&gravity, &masses, &one_mass, &lengths};
    static const ViewKind views[] = {VIEW_SWING, VIEW_MODES, VIEW_EQUATIONS};
    Pair *pair = pair_open();
    for (int i = 0; i < COUNT_OF(changes); i++) {
        Scene scene = scene_of("chaos", changes[i]);
        scene.system = SYSTEM_CHAIN;
        scene.links = 5;
        scene.plots = (WordList){3, {PLOT_ANGLES, PLOT_FORCES, PLOT_TORUS}};
        for (int view = 0; view < COUNT_OF(views); view++) {
            scene.view = views[view];
            compare_scene(pair, scene, changes[i]);
        }
    }
    assert_int_equal(pair_close(pair), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_gives_gravity_away),
        cmocka_unit_test(nothing_gives_the_masses_away),
        cmocka_unit_test(nothing_gives_the_lengths_away),
        cmocka_unit_test(a_shaken_pivot_gives_nothing_away),
        cmocka_unit_test(a_sweep_of_a_hidden_value_does_not_mark_it),
        cmocka_unit_test(the_comparison_sees_what_is_not_hidden),
        cmocka_unit_test(a_chain_gives_nothing_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
