// What the label vouches for: it says "Still the true motion" only while all that is shown agrees
// with runs of their own at an eighth of the step.
#include "views/screen.h"

#include "analysis/flip_map.h"
#include "base/memory.h"
#include "scene/twin.h"
#include "support/check.h"
#include "support/drawn.h"
#include "views/sheets/trust_offers.h"

#include <stdlib.h>

static const char vouching[] = "Still the true motion";
static const double look_every_s = 0.128; // a whole number of every step used here

// The label's 1° is from a copy that has an error of its own, a sixteenth as large for short steps.
static const double tolerance_deg = 1.25;

typedef struct {
    Experiment *experiment;
    Analyzer *analyzer;
    Canvas canvas;
    Ui *ui;
} Screen;

// The finer runs: of A, of B if there is one, and then of the cloud's different members.
typedef struct {
    Run *runs;
    size_t shown, count;
} Reference;

static Screen screen_open(const Scene *scene) {
    Screen screen = {.experiment = experiment_create(scene),
                     .analyzer = analyzer_create(2),
                     .ui = memory_zeroed(1, sizeof(Ui))};
    Error error;
    assert_true(canvas_init(&screen.canvas, CANVAS_VECTOR, &error));
    return screen;
}

static void screen_close(Screen *screen) {
    ui_destroy(screen->ui);
    free(screen->ui);
    canvas_destroy(&screen->canvas);
    analyzer_destroy(screen->analyzer);
    experiment_destroy(screen->experiment);
}

static void draw(Screen *screen, Sheet sheet) {
    const Experiment *experiment = screen->experiment;
    const Status status = {.mode = MODE_PRESENTER, .sheet = sheet};
    analyzer_finish(screen->analyzer, &experiment->scene, &experiment->run,
                    experiment->shown.moment.t);
    Frame frame = {.ui = screen->ui,
                   .canvas = &screen->canvas,
                   .experiment = experiment,
                   .analyzer = screen->analyzer,
                   .status = &status};
    screen_draw(&frame, (Size){1280, 720}, 0, NULL);
}

static Scene finer_scene(const Scene *scene, const Reference *reference, size_t index) {
    Scene own = *scene;
    if (index >= reference->shown) {
        own = cloud_scene(scene, index - reference->shown);
    } else if (index == ROLE_B) {
        own = twin_scene(scene);
    }
    own.dt = scene->dt / 8;
    own.method = METHOD_RK4;
    own.twin = TWIN_OFF;
    return own;
}

static Reference reference_start(const Scene *scene) {
    const size_t members = (size_t)(scene->spread > 0 ? scene->cloud : fmin(scene->cloud, 1));
    Reference reference = {.shown = scene->twin == TWIN_OFF ? 1 : 2};
    reference.count = reference.shown + members;
    reference.runs = memory_zeroed(reference.count, sizeof(Run));
    for (size_t i = 0; i < reference.count; i++) {
        const Scene own = finer_scene(scene, &reference, i);
        reference.runs[i] = run_start(&own, false);
    }
    return reference;
}

// The turn about the pivot that would move a body's end as far as `place` is from it, in degrees.
static double error_of(const Run *finer, int body, Planar place) {
    const Planar exact = run_sample(finer, &finer->now).readings[ROLE_A].pose.place[body];
    const double arm =
        fmax(bodies_total_length(&finer->pendulums[ROLE_A].bodies), hypot(exact.x, exact.y));
    const double error = degrees(hypot(place.x - exact.x, place.y - exact.y) / arm);
    return isnan(error) ? INFINITY : error;
}

// Of all that is shown, in degrees.
static double largest_error(const Screen *screen, Reference *reference) {
    const Sample *shown = &screen->experiment->shown;
    double largest = 0;
    for (size_t i = 0; i < reference->count; i++) {
        Run *finer = &reference->runs[i];
        assert_true(run_advance(finer, run_tick_at(finer, shown->moment.t)));
        if (i >= reference->shown) {
            const CloudPoint point = analyzer_cloud(screen->analyzer)->points[i - reference->shown];
            largest = fmax(largest, error_of(finer, 1, (Planar){point.x, point.y}));
            continue;
        }
        for (int body = 0; body < finer->pendulums[ROLE_A].bodies.count; body++) {
            largest = fmax(largest, error_of(finer, body, shown->readings[i].pose.place[body]));
        }
    }
    return largest;
}

static void lengthen_lower_rod(Screen *screen, Reference *reference) {
    Scene scene = screen->experiment->scene;
    Error error;
    scene.length[1] *= 1.25;
    assert_true(experiment_change(screen->experiment, &scene, &error));
    for (size_t i = 0; i < reference->count; i++) {
        const Scene own = finer_scene(&scene, reference, i);
        run_change(&reference->runs[i], &own);
    }
}

// Plays the scene for as long as the label vouches for it, up to 12 s, and returns that time. The
// lower rod is changed at look number `change`, if that comes.
static double check_vouching(const char *text, int change) {
    const Scene scene = check_scene(text_format("%s\nplots=none\ntrail=0", text).s);
    Screen screen = screen_open(&scene);
    Reference reference = reference_start(&scene);
    int look = 0;
    for (; look * look_every_s < 12; look++) {
        experiment_advance(screen.experiment, look * look_every_s);
        draw(&screen, SHEET_NONE);
        if (!drawn_contains(&screen.canvas, vouching)) {
            break;
        }
        const double error = largest_error(&screen, &reference);
        if (error > tolerance_deg) {
            fail_msg("vouched for at %g s, but %g° off:\n%s", look * look_every_s, error, text);
        }
        if (look == change) {
            lengthen_lower_rod(&screen, &reference);
        }
    }
    free(reference.runs);
    screen_close(&screen);
    return look * look_every_s;
}

static int random_below(uint64_t *seed, int count) {
    return (int)check_random(seed, 0, count);
}

static Text random_double_pendulum(uint64_t *seed) {
    const double theta1 = check_random(seed, 60, 175);
    const double theta2 = check_random(seed, -180, 180);
    const double mass = check_random(seed, 0.3, 2);
    const double dt = 0.004 * (1 << random_below(seed, 3));
    return text_format("theta1=%.1f\ntheta2=%.1f\nm2=%.2f\ndt=%g", theta1, theta2, mass, dt);
}

TEST(the_label_answers_for_a_twin_of_any_method_or_nudge) {
    static const char *const methods[] = {"rk4", "half-step", "euler", "linear", "cartesian"};
    static const char *const nudges[] = {"nudge=0", "nudge=70", "nudge_in=m2\nnudge=6",
                                         "nudge_in=g\nnudge=30"};
    uint64_t seed = 1;
    double vouched = 0;
    for (int i = 0; i < 40; i++) {
        const Text pendulum = random_double_pendulum(&seed);
        const Text text = text_format("%s\ntwin=side\ntwin_method=%s\n%s", pendulum.s,
                                      methods[i % COUNT_OF(methods)], nudges[i % COUNT_OF(nudges)]);
        vouched += check_vouching(text.s, random_below(&seed, 40));
    }
    assert_true(vouched > 40 * 2);
}

TEST(the_label_answers_for_every_member_of_a_cloud) {
    static const int counts[] = {1, 12, 60, 500};
    static const double spreads[] = {0.01, 3, 360};
    uint64_t seed = 2;
    double vouched = 0;
    for (int i = 0; i < 12; i++) {
        const Text pendulum = random_double_pendulum(&seed);
        const Text text = text_format("%s\ncloud=%d\nspread=%g", pendulum.s,
                                      counts[i % COUNT_OF(counts)], spreads[i % COUNT_OF(spreads)]);
        vouched += check_vouching(text.s, random_below(&seed, 20));
    }
    assert_true(vouched > 12 * 2);
}

TEST(the_label_answers_for_the_longer_step_of_a_large_cloud) {
    assert_true(check_vouching("cloud=41000\nspread=0\ndt=0.001", -1) > 5);
}

TEST(the_label_answers_for_strikes_and_for_a_shot_in_flight) {
    static const char *const systems[] = {
        "system=simple\ntheta1=179\nnudge_in=theta1\nnudge=0.999",
        "system=bell\nm1=1000\nl1=0.45\nc1=0.45\ni1=250\nm2=40\nc2=0.7\ni2=3\ntheta1=150\n"
        "theta2=150\nnudge=10",
        "system=trebuchet\nm1=500\nl1=4\nc1=-1\nm2=5\nl2=3\ntheta1=-45\ntheta2=60\nrelease=30\n"
        "nudge_in=m1\nnudge=4000"};
    for (int i = 0; i < COUNT_OF(systems); i++) {
        for (int ms = 4; ms <= 64; ms *= 2) {
            const Text text = text_format("%s\ntwin=side\ndt=%g", systems[i], ms / 1000.0);
            assert_true(check_vouching(text.s, -1) > 0);
        }
    }
}

TEST(a_gentle_scene_stays_vouched_for) {
    assert_true(check_vouching("theta1=10\ntheta2=10\ndt=0.004\ntwin=side\ncloud=300", -1) >= 12);
}

TEST(the_label_names_what_is_lost_and_the_sheet_says_why) {
    static const struct {
        const char *scene;
        double t;
        const char *label, *reason;
    } cases[] = {
        {"twin=side\ntwin_method=euler\nnudge=0", 3, "B is no longer true",
         "B parted from the precise motion at 1.4 s"},
        {"twin=side\ntwin_method=half-step\nnudge=0", 15, "A is now only typical",
         "A parted from the precise motion at 14.3 s"},
        {"theta1=157\ntheta2=-66", 18.5, "Now only a typical motion as measured", "at 18.0 s"},
        {"method=precise", 25, "Still the true motion with a margin", "a second precise run"},
        {"method=precise", 50, "Now only a typical motion", "true until at least"},
        {"twin=overlay\ntwin_method=precise\nnudge=0", 15, "B the true motion", "A parted"},
        {"twin=overlay\ntwin_method=precise\nnudge=0", 50, "B Precise, only typical",
         "B is precise"},
        {"drive_torque=1", 1, "Still the true motion by an estimate", "cannot follow a drive"},
        {"system=chain", 1, "by an estimate", "cannot move a chain"},
        {"m1=0.001", 0.1, "by an estimate", "too quick"},
        {"m1=0.001", 0.1, "by an estimate", "about 16 times smaller"},
        {"system=simple", 1, "as measured", "cannot be chaotic"},
        {"system=simple\ndrive_torque=1", 1, "by an estimate", "in chaos"},
        {"cloud=20", 1, "partly estimated", "The cloud's horizon is an estimate"},
        {"twin=side\ntwin_method=euler", 15, "No longer the true motion", "crude on purpose"},
        {"cloud=41000\nspread=0", 13, "The cloud is only typical", "at a step of 8 ms"},
        {"cloud=2000", 10, "Cannot tell for the cloud", "Only 256 members have copies"},
        {"view=poincare\norbits=2\nduration=20", 1, "plot unchecked", "have no hidden copies"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Scene scene = check_scene(cases[i].scene);
        Screen screen = screen_open(&scene);
        experiment_advance(screen.experiment, cases[i].t);
        draw(&screen, SHEET_TRUST);
        if (!drawn_contains(&screen.canvas, cases[i].label) ||
            !drawn_contains(&screen.canvas, cases[i].reason)) {
            fail_msg("no '%s' or no '%s'", cases[i].label, cases[i].reason);
        }
        screen_close(&screen);
    }
}

TEST(the_exact_period_near_the_top_holds_between_steps) {
    const Scene scene = check_scene("system=simple\ntheta1=179.9\nplots=none");
    Screen screen = screen_open(&scene);
    experiment_advance(screen.experiment, 4);
    for (int i = 0; i < 20; i++) {
        experiment_show(screen.experiment, 2 + 0.0973 * i);
        draw(&screen, SHEET_NONE);
        assert_true(drawn_contains(&screen.canvas, "10.7663 s")); // 4 √(l/g) ln(8 / 0.1°)
    }
    screen_close(&screen);
}

TEST(an_estimate_that_a_change_has_caused_says_so_until_the_restart) {
    Scene scene = check_scene("drive_torque=1");
    Screen screen = screen_open(&scene);
    experiment_advance(screen.experiment, 1);
    Error error;
    scene.drive_torque = 0;
    assert_true(experiment_change(screen.experiment, &scene, &error));
    draw(&screen, SHEET_TRUST);
    assert_true(drawn_contains(&screen.canvas, "lost in mid-swing"));
    experiment_restart(screen.experiment, &scene);
    draw(&screen, SHEET_TRUST);
    assert_true(drawn_contains(&screen.canvas, "The horizon is measured"));
    screen_close(&screen);
}

TEST(the_sheet_offers_only_what_the_scene_allows_and_lacks) {
    static const struct {
        const char *scene, *offers, *remark;
    } cases[] = {
        {"twin=off", "Use a step of 0.5 ms;Use the precise method;Show the true motion;", ""},
        {"twin=side", "Use a step of 0.5 ms;Use the precise method;Make B the true motion;",
         "Undo"},
        {"twin=side\ntwin_method=precise\nnudge=0", "Use a step of 0.5 ms;", ""},
        {"view=flipmap", "Use a step of 0.5 ms;Show the true motion;", "an instrument"},
        {"cloud=20", "Use a step of 0.5 ms;Show the true motion;", "a cloud"},
        {"view=poincare\ntwin=side", "Use a step of 0.5 ms;Make B the true motion;",
         "slower than its own method. The precise method is not offered beside an instrument. The "
         "true motion would take the place of the present B. Undo brings it back."},
        {"m1=0.002", "Use a step of 1.95 µs;", "too quick for the precise method."},
        {"method=precise", "", ""},
        {"drive_torque=1\ndt=0.001", "Use a step of 0.5 ms;", ""},
        {"system=chain\ndt=1e-8", "", ""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Scene scene = check_scene(cases[i].scene);
        const Experiment experiment = {.scene = scene, .run = run_start(&scene, true)};
        const TrustOffers offers = trust_offers_of(&experiment);
        Text labels = {""};
        for (int k = 0; k < offers.count; k++) {
            text_append(labels.s, sizeof labels.s, "%s;", offers.list[k].label.s);
        }
        assert_string_equal(labels.s, cases[i].offers);
        assert_contains(offers.remark.s, cases[i].remark);
    }
}

TEST(the_true_twin_parts_from_a_at_the_measured_horizon) {
    const Scene scene = check_scene("theta1=157\ntheta2=-66\ntwin=side\nnudge_in=m2\nnudge=1");
    const Experiment experiment = {.scene = scene, .run = run_start(&scene, true)};
    const TrustOffers offers = trust_offers_of(&experiment);
    Run run = run_start(&offers.list[offers.count - 1].scene, true);
    assert_true(run_advance(&run, run_tick_at(&run, 19)));
    assert_near(run.now.parted, 18.026, 0.05); // from a run with 256 bits
    assert_near(run.now.horizon, run.now.parted, 0);
}

// When a plain run first has a rod past the top, s; INFINITY if not within `duration`.
static double played_flip(const Scene *scene, double duration) {
    Run run = run_start(scene, false);
    while (run.now.t < duration && run_advance(&run, run.now.ticks + 1)) {
        const State *state = &run.now.motions[ROLE_A].state;
        if (fmax(fabs(state->q[0]), fabs(state->q[1])) > PI) {
            return run.now.t;
        }
    }
    return INFINITY;
}

TEST(the_flip_map_says_when_a_click_plays_another_flip_than_its_own) {
    enum { GRID = 6 };
    const Scene map = check_scene("view=flipmap\ngrid=6\nduration=100\nregion=70:100:-120:-60");
    Screen screen = screen_open(&map);
    int late = 0;
    for (int cell = 0; cell < GRID * GRID; cell++) {
        const Scene start = flip_map_scene(&map, cell % GRID, cell / GRID);
        experiment_restart(screen.experiment, &start);
        draw(&screen, SHEET_NONE);
        const Results *results = analyzer_results(screen.analyzer, INSTRUMENT_FLIP_MAP);
        const double mapped = flip_map_time(results, cell % GRID, cell / GRID);
        const bool differs =
            fabs(played_flip(&start, 100) - mapped) > 2.5 * screen.experiment->run.tick;
        assert_int_equal(drawn_contains(&screen.canvas, "past the horizon"), differs);
        late += differs ? 1 : 0;
    }
    assert_in_range(late, 1, GRID * GRID - 1);
    screen_close(&screen);
}

TEST(a_cloud_has_one_horizon_however_it_is_played_until_a_change_undoes_it) {
    Scene scene = check_scene("cloud=300\ndt=0.008\nplots=none");
    Screen direct = screen_open(&scene);
    experiment_advance(direct.experiment, 12);
    draw(&direct, SHEET_NONE);
    const CloudTrust expected = analyzer_cloud(direct.analyzer)->trust;
    assert_true(expected.doubt < expected.horizon && expected.horizon < 12);
    screen_close(&direct);

    Screen played = screen_open(&scene);
    experiment_advance(played.experiment, 12);
    uint64_t seed = 3;
    for (int frame = 1; frame <= 200; frame++) {
        const double t = check_random(&seed, 0.03, 0.06) * frame;
        analyzer_finish(played.analyzer, &scene, &played.experiment->run, t);
    }
    experiment_seek(played.experiment, 1);
    draw(&played, SHEET_NONE);
    assert_true(drawn_contains(&played.canvas, vouching));
    assert_near(analyzer_cloud(played.analyzer)->trust.doubt, expected.doubt, 0);
    assert_near(analyzer_cloud(played.analyzer)->trust.horizon, expected.horizon, 0);

    Error error;
    scene.friction1 = 3;
    scene.friction2 = 3;
    assert_true(experiment_change(played.experiment, &scene, &error));
    experiment_advance(played.experiment, 12);
    draw(&played, SHEET_NONE);
    assert_true(drawn_contains(&played.canvas, vouching));
    screen_close(&played);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_label_answers_for_a_twin_of_any_method_or_nudge),
        cmocka_unit_test(the_label_answers_for_every_member_of_a_cloud),
        cmocka_unit_test(the_label_answers_for_the_longer_step_of_a_large_cloud),
        cmocka_unit_test(the_label_answers_for_strikes_and_for_a_shot_in_flight),
        cmocka_unit_test(a_gentle_scene_stays_vouched_for),
        cmocka_unit_test(the_label_names_what_is_lost_and_the_sheet_says_why),
        cmocka_unit_test(the_exact_period_near_the_top_holds_between_steps),
        cmocka_unit_test(an_estimate_that_a_change_has_caused_says_so_until_the_restart),
        cmocka_unit_test(the_sheet_offers_only_what_the_scene_allows_and_lacks),
        cmocka_unit_test(the_true_twin_parts_from_a_at_the_measured_horizon),
        cmocka_unit_test(the_flip_map_says_when_a_click_plays_another_flip_than_its_own),
        cmocka_unit_test(a_cloud_has_one_horizon_however_it_is_played_until_a_change_undoes_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
