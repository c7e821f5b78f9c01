// The spring pendulum's equations: a row of torques for its angle, and one of forces for its
// length.
#include "views/systems/table.h"

#include "physics/polar.h"
#include "views/systems/drive_terms.h"
#include "views/systems/two_link_equations.h"

static const char name[] = "the bob";

// The bob at one moment, in SI units.
typedef struct {
    double mass, weight;
    double length, rate, spin;
    Planar place, outward;
} Bob;

static Bob bob_of(const EquationSubject *subject) {
    const Bodies *bodies = &subject->pendulum->bodies;
    const State *state = &subject->motion->state;
    return (Bob){.mass = bodies->body[0].mass,
                 .weight = bodies_weight(bodies, 0),
                 .length = state->q[POLAR_LENGTH],
                 .rate = state->v[POLAR_LENGTH],
                 .spin = state->v[POLAR_ANGLE],
                 .place = subject->readings->pose.place[0],
                 .outward = polar_outward(state->q[POLAR_ANGLE])};
}

static Term *add_term(EquationRow *row, TermKind kind, const char *tex, double value,
                      const char *sentence) {
    Term *term = equations_add_term(row, kind, text_format("%s", tex), value);
    term->sentence = text_format("%s", sentence);
    return term;
}

// Along the unit vector `way`, or against it if `sense` is below zero.
static void add_arrow(Term *term, const Bob *bob, Planar way, double sense) {
    equations_add_sign(term, (Sign){.kind = SIGN_ARROW,
                                    .at = bob->place,
                                    .toward = planar_scaled(way, (sense > 0) - (sense < 0))});
}

static void add_turn(Term *term, const Bob *bob, double sense) {
    equations_add_sign(term, (Sign){.kind = SIGN_TURN, .toward = bob->outward, .sense = sense});
}

static void add_shake(const EquationSubject *subject, const Bob *bob, bool is_length,
                      EquationRow *row) {
    const Shaken shaken = {.name = name,
                           .moment_tex = is_length ? "m_1" : "m_1 r",
                           .moment = is_length ? bob->mass : bob->mass * bob->length,
                           .angle_tex = "\\theta_1",
                           .angle = subject->motion->state.q[POLAR_ANGLE],
                           .at = bob->place,
                           .is_length = is_length};
    drive_terms_add_shake(subject, &shaken, row);
}

// A term on the left of its equation is minus the torque or force that it stands for.
static void write_torques(const EquationSubject *subject, const Bob *bob, EquationRow *row) {
    const double friction = subject->pendulum->bodies.friction1;
    const double moment = bob->mass * bob->length;
    Term *term = add_term(row, TERM_INERTIA, "m_1 r^2 \\ddot\\theta_1",
                          moment * bob->length * subject->readings->accelerations[POLAR_ANGLE],
                          "It takes this much torque to change how fast the bob goes round. The "
                          "other terms supply it.");
    add_turn(term, bob, term->value);
    term = add_term(row, TERM_COUPLING, "+ 2 m_1 r \\dot r \\dot\\theta_1",
                    2 * moment * bob->rate * bob->spin,
                    "The bob turns faster as the spring shortens, and slower as it lengthens, "
                    "like a skater.");
    term->name = "Coriolis";
    add_arrow(term, bob, planar_turned(bob->outward), -term->value);
    term = add_term(row, TERM_GRAVITY, "+ m_1 g r \\sin\\theta_1", bob->weight * bob->place.x,
                    "Gravity pulls the bob back towards hanging, with more torque the longer the "
                    "spring is.");
    add_arrow(term, bob, (Planar){0, -1}, bob->weight);
    if (friction != 0) {
        term = add_term(row, TERM_FRICTION, "+ b_1 \\dot\\theta_1", friction * bob->spin,
                        "Friction b₁ at the pivot works against the swing, and not the bounce.");
        add_turn(term, bob, -term->value);
    }
    add_shake(subject, bob, false, row);
    drive_terms_add_torque(subject, name, row);
    row->unit = "N·m";
    row->by_rate =
        text_format("\\frac{\\partial L}{\\partial\\dot\\theta_1} = m_1 r^2 \\dot\\theta_1");
    row->by_coordinate =
        text_format("\\frac{\\partial L}{\\partial\\theta_1} = - m_1 g r \\sin\\theta_1");
}

static void write_forces(const EquationSubject *subject, const Bob *bob, EquationRow *row) {
    Term *term = add_term(row, TERM_INERTIA, "m_1 \\ddot r",
                          bob->mass * subject->readings->accelerations[POLAR_LENGTH],
                          "It takes this much force to change how fast the spring lengthens. The "
                          "other terms supply it.");
    add_arrow(term, bob, bob->outward, term->value);
    term = add_term(row, TERM_WHIRL, "- m_1 r \\dot\\theta_1^2",
                    -bob->mass * bob->length * bob->spin * bob->spin,
                    "As the bob whirls round, it is flung outward and stretches the spring.");
    add_turn(term, bob, bob->spin);
    add_arrow(term, bob, bob->outward, -term->value);
    term = add_term(row, TERM_GRAVITY, "- m_1 g \\cos\\theta_1", bob->weight * bob->outward.y,
                    "The part of the weight that lies along the spring stretches or squeezes it.");
    add_arrow(term, bob, bob->outward, -term->value);
    term = add_term(row, TERM_SPRING, "+ k (r - l_1)", subject->readings->tensions[0],
                    "Hooke's law: the spring pulls back to its natural length l₁, with k times "
                    "its stretch.");
    add_arrow(term, bob, bob->outward, -term->value);
    add_shake(subject, bob, true, row);
    row->unit = "N";
    row->by_rate = text_format("\\frac{\\partial L}{\\partial\\dot r} = m_1 \\dot r");
    row->by_coordinate = text_format("\\frac{\\partial L}{\\partial r} = m_1 r \\dot\\theta_1^2 + "
                                     "m_1 g \\cos\\theta_1 - k (r - l_1)");
}

static void write_energies(const EquationSubject *subject, const Bob *bob, Equations *equations) {
    const Spring *spring = &subject->pendulum->constants.spring;
    const Planar velocity = subject->readings->pose.velocity[0];
    const double speed = sqrt(planar_dot(velocity, velocity));
    equations->kinetic = (Term){
        .kind = TERM_KINETIC,
        .tex = {"T = \\tfrac12 m_1 \\dot r^2 + \\tfrac12 m_1 r^2 \\dot\\theta_1^2"},
        .value = subject->readings->energy.kinetic,
        .sentence = {"Kinetic energy T has a part for the bounce, and a part for the swing."}};
    add_arrow(&equations->kinetic, bob, planar_scaled(velocity, speed > 0 ? 1 / speed : 0), 1);

    equations->potential =
        (Term){.kind = TERM_POTENTIAL,
               .tex = {"V = \\tfrac12 k (r - l_1)^2 + m_1 g (h - r \\cos\\theta_1)"},
               .value = subject->readings->energy.potential,
               .sentence = {"Potential energy V is the spring's and the weight's. Height counts "
                            "from the depth h, so that V is 0 at rest."}};
    const Planar level = {0, -0.5 * (spring->natural + spring->hanging)};
    equations_add_sign(&equations->potential,
                       (Sign){.kind = SIGN_HEIGHT, .at = bob->place, .toward = level});
    equations->constants[0] = "h = l_1 + \\tfrac{m_1 g}{2 k}";
}

void spring_equations(const EquationSubject *subject, Equations *equations) {
    const Pendulum *pendulum = subject->pendulum;
    const Bob bob = bob_of(subject);
    EquationRow *torques = &equations->rows[POLAR_ANGLE];
    EquationRow *forces = &equations->rows[POLAR_LENGTH];
    torques->size = two_link_equations_typical_torque(subject);
    forces->size = bob.weight + sqrt(2 * subject->energy * pendulum->constants.spring.stiffness);
    write_energies(subject, &bob, equations);
    write_torques(subject, &bob, torques);
    write_forces(subject, &bob, forces);
    equations->row_count = POLAR_COORDINATES;
    two_link_equations_write_indexed_rule(equations, "q", 'j');
    equations->abbreviation = "q_1 = \\theta_1,\\; q_2 = r";
    equations->rule_scope = "for each coordinate";
    equations->note = two_link_equations_note(pendulum);
}
