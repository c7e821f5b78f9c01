// The formulas of the Equations view, evaluated as they are displayed, against the integrator.
#include "views/formula_value.h"

#include "physics/methods/method.h"
#include "scene/systems/table.h"
#include "support/check.h"
#include "views/common/picked_link.h"
#include "views/systems/table.h"

enum { SCENES = 60, MOMENTS = 6 };       // for each system; of each scene
enum { CHAINS = 18, CHAIN_MOMENTS = 2 }; // whose sums take far longer

// How often each form has been checked, so that none can be missed unnoticed.
typedef struct {
    int kinds[TERM_KINDS];
    int small_angles, flying, landed;
    int rows_of[MAX_BODIES]; // each coordinate
} Tally;

typedef struct {
    const Pendulum *pendulum;
    const Motion *motion;
    double t;
    Equations equations;
    World world;
    double tolerance; // of a torque or an energy
} Case;

static bool chance(uint64_t *seed, double probability) {
    return check_random(seed, 0, 1) < probability;
}

static void add_key(Text *text, uint64_t *seed, const char *key, double low, double high) {
    text_append(text->s, sizeof text->s, "%s=%.4f\n", key, check_random(seed, low, high));
}

static void add_free_bodies(Text *text, uint64_t *seed, System system) {
    static const char *const methods[] = {"rk4", "half-step", "euler", "linear", "cartesian"};
    const char *method = methods[(int)check_random(seed, 0, system == SYSTEM_DOUBLE ? 5 : 4)];
    const bool points = text_same(method, "cartesian");
    text_append(text->s, sizeof text->s, "method=%s\n", system == SYSTEM_BELL ? "rk4" : method);
    add_key(text, seed, "m1", 0.3, 4);
    add_key(text, seed, "l1", 0.3, 2);
    add_key(text, seed, "omega1", -100, 100);
    if (!points && chance(seed, 0.25)) {
        text_append(text->s, sizeof text->s, "bodies=rods\n");
    }
    if (!points && chance(seed, 0.3)) {
        add_key(text, seed, "c1", 0.1, 1.5);
        add_key(text, seed, "i1", 0, 1);
    }
    if (!points && system != SYSTEM_SIMPLE && chance(seed, 0.3)) {
        add_key(text, seed, "c2", 0.1, 1.5);
        add_key(text, seed, "i2", 0, 1);
    }
    const double theta = check_random(seed, -400, 400);
    const double fold = system == SYSTEM_BELL ? 15 : 180;
    add_key(text, seed, "theta1", theta, theta);
    add_key(text, seed, "theta2", theta - fold, theta + fold);
}

static void add_links(Text *text, uint64_t *seed, int links) {
    text_append(text->s, sizeof text->s, "links=%d\ndt=0.0005\nbodies=%s\n", links,
                chance(seed, 0.3) ? "rods" : "points");
    if (chance(seed, 0.3)) {
        add_key(text, seed, "c2", 0.1, 1.5);
        add_key(text, seed, "i2", 0, 1);
    }
}

static void vary_links(Scene *scene, uint64_t *seed) {
    for (int i = 0; i < SCENE_BODIES; i++) {
        scene->mass[i] = check_random(seed, 0.3, 4);
        scene->length[i] = check_random(seed, 0.3, 2);
        scene->theta[i] = check_random(seed, -400, 400);
        scene->omega[i] = check_random(seed, -100, 100);
    }
}

static void add_spring(Text *text, uint64_t *seed) {
    text_append(text->s, sizeof text->s, "method=%s\n", chance(seed, 0.8) ? "rk4" : "euler");
    add_key(text, seed, "m1", 0.3, 2);
    add_key(text, seed, "l1", 0.8, 2);
    add_key(text, seed, "stiffness", 60, 200);
    add_key(text, seed, "stretch", -0.1, 0.3);
    add_key(text, seed, "stretch_rate", -1, 1);
    add_key(text, seed, "theta1", -400, 400);
    add_key(text, seed, "omega1", -100, 100);
}

static void add_drive(Text *text, uint64_t *seed) {
    static const char *const amplitudes[] = {"drive_torque", "shake_x", "shake_y"};
    for (int i = 0; i < COUNT_OF(amplitudes); i++) {
        if (chance(seed, 0.5)) {
            add_key(text, seed, amplitudes[i], -0.1, 0.1);
        }
    }
    add_key(text, seed, "drive_frequency", 0.2, 1);
    add_key(text, seed, "drive_phase", -180, 180);
}

static Scene random_scene(uint64_t *seed, System system, int number) {
    Text text = text_format("system=%s\ntwin=off\n", key_row(KEY_SYSTEM)->words[system].name);
    add_key(&text, seed, "g", 2, 20);
    add_key(&text, seed, "m2", 0.3, 2);
    add_key(&text, seed, "l2", 0.5, 2);
    static const char *const drags[] = {"friction1", "friction2", "gyro"};
    for (int i = 0; i < COUNT_OF(drags); i++) {
        if (chance(seed, 0.4)) {
            add_key(&text, seed, drags[i], i == 2 ? -0.5 : 0.01, 0.5);
        }
    }
    if (system == SYSTEM_TREBUCHET) {
        add_key(&text, seed, "m1", 40, 120);
        add_key(&text, seed, "c1", -0.8, -0.4);
        add_key(&text, seed, "i1", 0.5, 5);
        add_key(&text, seed, "l1", 1.5, 2.5);
        add_key(&text, seed, "release", 0, 40);
        text_append(text.s, sizeof text.s, "theta1=-45\ntheta2=90\npivot_height=3\n");
    } else if (system == SYSTEM_CHAIN) {
        add_links(&text, seed, 2 + number % (SCENE_BODIES - 1));
    } else if (system == SYSTEM_SPRING) {
        add_spring(&text, seed);
    } else {
        add_free_bodies(&text, seed, system);
    }
    if ((scene_system(system)->physics->traits & TRAIT_DRIVE) != 0 && chance(seed, 0.5)) {
        add_drive(&text, seed);
    }
    if (system == SYSTEM_BELL) {
        text_append(text.s, sizeof text.s, "clapper_limit=20\nrestitution=0.1\n");
    }
    Scene scene = check_scene(text.s);
    if (system == SYSTEM_CHAIN) {
        vary_links(&scene, seed);
    }
    return scene;
}

static void set(World *world, const char *letter, int index, double value) {
    const Text name = index > 0 ? text_format("%s%d", letter, index) : text_format("%s", letter);
    world_symbol(world, name.s)->values[0] = value;
}

static void set_constants(World *world, const Bodies *bodies) {
    for (int i = 0; i < bodies->count; i++) {
        set(world, "m", i + 1, bodies->body[i].mass);
        set(world, "l", i + 1, bodies->body[i].length);
        set(world, "c", i + 1, bodies->body[i].centre);
        set(world, "I", i + 1, bodies->body[i].inertia);
    }
    world->links = bodies->count;
    set(world, "g", 0, bodies->g);
    set(world, "b", 1, bodies->friction1);
    set(world, "b", 2, bodies->friction2);
    set(world, "G", 0, bodies->gyro);
    set(world, "N", 0, 0);
}

static void set_drive(World *world, const Drive *drive, double t) {
    const double phase = drive->rate * t + drive->phase;
    const double per_metre = -drive->rate * drive->rate * cos(phase);
    set(world, "τ", 0, drive->torque);
    set(world, "φ", 0, phase);
    world_symbol(world, "X")->values[2] = per_metre * drive->shake.x;
    world_symbol(world, "Y")->values[2] = per_metre * drive->shake.y;
}

// The accelerations are measured: from two tiny steps of the scene's own method.
static void set_motion(Case *c) {
    static const double weights[] = {-1.5, 2, -0.5};
    Pendulum fine = *c->pendulum;
    const State hanging = {.q = {fine.propagator.hanging[0], fine.propagator.hanging[1]}};
    method_prepare(&fine, fine.method, 1e-7, &hanging);
    Motion motion = *c->motion;
    const int last = fine.bodies.count - 1;
    for (int step = 0; step < COUNT_OF(weights); step++) {
        const double t = c->t + step * fine.dt;
        Pose pose;
        pendulum_pose(&fine, &motion, t, &pose);
        const State *state = &motion.state;
        Symbol now[3 + MAX_BODIES] = {{"x", {pose.place[last].x, pose.velocity[last].x}},
                                      {"y", {pose.place[last].y, pose.velocity[last].y}}};
        int count = 2;
        if (pendulum_has_length(&fine)) {
            now[count++] = (Symbol){"r", {state->q[1], state->v[1]}};
        }
        for (int i = 0; i <= last || (i < 2 && !pendulum_has_length(&fine)); i++) {
            now[count] = (Symbol){.values = {state->q[i] - hanging.q[i], state->v[i]}};
            text_append(now[count].name, sizeof now[count].name, "θ%d", i + 1);
            count++;
        }
        for (int i = 0; i < count; i++) {
            Symbol *symbol = world_symbol(&c->world, now[i].name);
            if (step == 0) {
                *symbol = now[i];
            }
            symbol->values[2] += weights[step] * now[i].values[1] / fine.dt;
        }
        pendulum_step(&fine, &motion, t);
    }
}

static void define_lines(Case *c) {
    const Equations *equations = &c->equations;
    for (int i = 0; i < EQUATION_CONSTANTS && equations->constants[i]; i++) {
        world_tabulate(&c->world, equations->constants[i]);
    }
    world_define(&c->world, equations->kinetic.tex.s);
    world_define(&c->world, equations->potential.tex.s);
    world_define(&c->world, EQUATIONS_LAGRANGIAN);
    if (equations->abbreviation) {
        world_define(&c->world, equations->abbreviation);
    }
    for (int i = 0; i < equations->definition_count; i++) {
        world_define(&c->world, equations->definitions[i].s);
    }
}

// The terms are joined as they stand side by side, so a missing + is a product and fails too.
static double row_value(const World *world, const EquationRow *row) {
    Text line = {""};
    for (int i = 0; i < row->count; i++) {
        text_append(line.s, sizeof line.s, "%s ", row->terms[i].idle ? "" : row->terms[i].tex.s);
    }
    return formula_value(world, line.s);
}

static bool has_contact(const EquationRow *row) {
    const Term *last = &row->terms[row->count - 1];
    return last->kind == TERM_CONTACT && !last->idle;
}

// The second unknown is the second row's acceleration or, with a contact, N. A clapper at rest
// turns with the bell, and a shot on the ground lies still.
static World with_unknowns(const Case *c, double first, double second) {
    const EquationRow *row = &c->equations.rows[c->equations.row_count - 1];
    const bool is_length = pendulum_has_length(c->pendulum);
    const bool is_shot = !is_length && text_same(row->unit, "N");
    World world = c->world;
    world_symbol(&world, "θ1")->values[2] = first;
    double *own = &world_symbol(&world, is_length ? "r" : (is_shot ? "y" : "θ2"))->values[2];
    if (has_contact(row)) {
        *own = is_shot ? 0 : first;
        set(&world, "N", 0, second);
    } else if (c->equations.row_count > 1) {
        *own = second;
    }
    return world;
}

// The rows are linear in their unknowns.
static World solved(const Case *c) {
    const World trials[] = {with_unknowns(c, 0, 0), with_unknowns(c, 1, 0), with_unknowns(c, 0, 1)};
    double rest[2] = {0, 0};
    double matrix[2][2] = {{0, 0}, {0, 1}};
    for (int i = 0; i < c->equations.row_count; i++) {
        const EquationRow *row = &c->equations.rows[i];
        rest[i] = row_value(&trials[0], row);
        matrix[i][0] = row_value(&trials[1], row) - rest[i];
        matrix[i][1] = row_value(&trials[2], row) - rest[i];
    }
    const double det = matrix[0][0] * matrix[1][1] - matrix[0][1] * matrix[1][0];
    return with_unknowns(c, (matrix[0][1] * rest[1] - matrix[1][1] * rest[0]) / det,
                         (matrix[1][0] * rest[0] - matrix[0][0] * rest[1]) / det);
}

// A long chain shows one row at a time, so the rows are given the accelerations in place of being
// solved for them. If every row then holds, no others would do.
static World with_accelerations(const Case *c, const Readings *readings) {
    World world = c->world;
    for (int i = 0; i < world.links; i++) {
        world_symbol(&world, text_format("θ%d", i + 1).s)->values[2] = readings->accelerations[i];
    }
    return world;
}

static void check_row(const Case *c, World *world, int index, Tally *tally) {
    const EquationRow *row = &c->equations.rows[index];
    double sum = 0;
    for (int i = 0; i < row->count; i++) {
        const Term *term = &row->terms[i];
        assert_near(formula_value(world, term->tex.s), term->value, 1e-4 * c->tolerance);
        assert_true(term->sentence.s[0] != '\0');
        sum += term->value;
        tally->kinds[term->kind] += !term->idle;
    }
    assert_near(sum, 0, 1e-4 * c->tolerance);
    assert_near(row_value(world, row), 0, 1e-4 * c->tolerance);
    tally->rows_of[c->equations.first_coordinate + index]++;
    world->k = c->equations.first_coordinate + index + 1;
    world->j = world->k; // the rule's index where k is a stiffness
    assert_near(formula_value(world, c->equations.rule.s), 0, c->tolerance);
    assert_near(formula_value(world, row->by_rate.s), 0, c->tolerance);
    assert_near(formula_value(world, row->by_coordinate.s), 0, c->tolerance);
}

static void check_energies(const Case *c, Energy energy) {
    const Equations *equations = &c->equations;
    const double tolerance = 1e-4 * c->tolerance;
    assert_near(formula_value(&c->world, "T"), equations->kinetic.value, tolerance);
    assert_near(formula_value(&c->world, "V"), equations->potential.value, tolerance);
    if (!equations->small_angles) {
        assert_near(equations->kinetic.value, energy.kinetic, tolerance);
        assert_near(equations->potential.value, energy.potential, tolerance);
    }
}

static void check_moment(const Scene *scene, const Run *run, int picked, Tally *tally) {
    Case c = {&run->pendulums[ROLE_A], &run->now.motions[ROLE_A], run->now.t};
    const Readings readings = pendulum_read(c.pendulum, c.motion, c.t);
    system_view(scene)->write_equations(&(EquationSubject){c.pendulum, c.motion, &readings,
                                                           run->energy_scale, .picked_body = picked,
                                                           .t = c.t},
                                        &c.equations);
    set_constants(&c.world, &c.pendulum->bodies);
    set_drive(&c.world, &c.pendulum->drive, c.t);
    set(&c.world, "k", 0, scene->stiffness);
    set_motion(&c);
    define_lines(&c);
    c.tolerance = 1e-6 * (c.pendulum->scales.potential + c.equations.kinetic.value +
                          fabs(c.equations.rows[0].terms[0].value));

    World world = c.world.links > 2 ? with_accelerations(&c, &readings) : solved(&c);
    for (int i = 0; i < world.symbol_count; i++) {
        const double measured = c.world.symbols[i].values[2];
        assert_near(world.symbols[i].values[2], measured, 2e-5 * (10 + fabs(measured)));
    }
    for (int i = 0; i < c.equations.row_count; i++) {
        check_row(&c, &world, i, tally);
    }
    check_energies(&c, readings.energy);
    tally->small_angles += c.equations.small_angles;
    if (readings.attached < c.pendulum->bodies.count) {
        *(has_contact(&c.equations.rows[1]) ? &tally->landed : &tally->flying) += 1;
    }
    world_destroy(&c.world);
}

static Tally check_system(System system) {
    uint64_t seed = 11 + (uint64_t)system;
    Tally tally = {.flying = 0};
    const bool chain = system == SYSTEM_CHAIN;
    for (int i = 0; i < (chain ? CHAINS : SCENES); i++) {
        const Scene scene = random_scene(&seed, system, i);
        const int picks = picked_link_stands_out(&scene) ? (int)scene.links : 1;
        Run run = run_start(&scene, false);
        for (int moment = 0; moment < (chain ? CHAIN_MOMENTS : MOMENTS); moment++) {
            for (int picked = 0; picked < picks; picked++) {
                check_moment(&scene, &run, picked, &tally);
            }
            const double t = run.now.t + check_random(&seed, 0.05, 0.4 * (moment + 1));
            assert_true(run_advance(&run, run_tick_at(&run, t)));
        }
    }
    return tally;
}

TEST(the_displayed_formulas_give_the_motion_of_every_system) {
    Tally tallies[SYSTEM_COUNT];
    for (System system = 0; system < SYSTEM_COUNT; system++) {
        tallies[system] = check_system(system);
        assert_true(tallies[system].kinds[TERM_FRICTION] > 10);
    }
    for (TermKind kind = TERM_DRIVE; kind <= TERM_SHAKE; kind++) {
        assert_true(tallies[SYSTEM_DOUBLE].kinds[kind] > 10);
        assert_true(tallies[SYSTEM_SIMPLE].kinds[kind] > 10);
        assert_true(tallies[SYSTEM_SPRING].kinds[kind] > 10);
        assert_true(tallies[SYSTEM_CHAIN].kinds[kind] > 2);
    }
    assert_true(tallies[SYSTEM_DOUBLE].kinds[TERM_GYRO] > 10);
    assert_true(tallies[SYSTEM_DOUBLE].small_angles > 10);
    assert_true(tallies[SYSTEM_SIMPLE].small_angles > 10);
    assert_true(tallies[SYSTEM_CHAIN].kinds[TERM_GYRO] > 10);
    assert_true(tallies[SYSTEM_CHAIN].rows_of[SCENE_BODIES - 1] > 0);
    assert_true(tallies[SYSTEM_SPRING].kinds[TERM_SPRING] > 10);
    assert_true(tallies[SYSTEM_BELL].kinds[TERM_CONTACT] > 10);
    assert_true(tallies[SYSTEM_TREBUCHET].flying > 10);
    assert_true(tallies[SYSTEM_TREBUCHET].landed > 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_displayed_formulas_give_the_motion_of_every_system),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
