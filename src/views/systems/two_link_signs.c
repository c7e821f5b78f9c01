#include "views/systems/two_link_signs.h"

static const Planar down = {0, -1};

static Planar direction_of(const EquationSubject *subject, int body) {
    return planar_rod(1, subject->motion->state.q[body]);
}

static Planar joint_of(const EquationSubject *subject, int body) {
    return body == 0 ? (Planar){0, 0} : subject->readings->pose.place[body - 1];
}

static double centre_distance(const EquationSubject *subject, int body) {
    return subject->pendulum->bodies.body[body].centre;
}

Planar two_link_signs_centre(const EquationSubject *subject, int body) {
    return planar_moved(joint_of(subject, body), direction_of(subject, body),
                        centre_distance(subject, body));
}

static double sign_of(double value) {
    return (value > 0) - (value < 0);
}

Sign two_link_signs_turn(const EquationSubject *subject, int body, double sense) {
    return (Sign){SIGN_TURN, joint_of(subject, body), direction_of(subject, body), sense};
}

static void add_arrow(Term *term, Planar at, Planar toward) {
    equations_add_sign(term, (Sign){.kind = SIGN_ARROW, .at = at, .toward = toward});
}

static void explain_kinetic(const EquationSubject *subject, Term *term) {
    const Readings *readings = subject->readings;
    const int count = subject->pendulum->bodies.count;
    Planar velocities[MAX_BODIES];
    double fastest = 0;
    for (int i = 0; i < count; i++) {
        // From the end of the body back to its centre.
        const double beyond =
            centre_distance(subject, i) - subject->pendulum->bodies.body[i].length;
        velocities[i] =
            planar_moved(readings->pose.velocity[i], planar_turned(direction_of(subject, i)),
                         beyond * subject->motion->state.v[i]);
        fastest = fmax(fastest, sqrt(planar_dot(velocities[i], velocities[i])));
    }
    for (int i = 0; i < count && fastest > 0; i++) {
        add_arrow(term,
                  i < readings->attached ? two_link_signs_centre(subject, i)
                                         : readings->pose.place[i],
                  planar_scaled(velocities[i], 1 / fastest));
    }
    term->sentence = text_format(
        "Kinetic energy T is the energy of motion. It grows with mass, and with speed squared.");
}

static void explain_potential(const EquationSubject *subject, Term *term) {
    const Bodies *bodies = &subject->pendulum->bodies;
    double joint_level = 0;
    for (int i = 0; i < bodies->count; i++) {
        const bool attached = i < subject->readings->attached;
        const Planar at =
            attached ? two_link_signs_centre(subject, i) : subject->readings->pose.place[i];
        const Planar hanging = {0, joint_level - bodies->body[i].centre};
        equations_add_sign(term, (Sign){.kind = SIGN_HEIGHT, .at = at, .toward = hanging});
        joint_level -= bodies->body[i].length;
    }
    term->sentence = text_format(
        "Potential energy V is each weight times its height above its place at zero angles.");
}

// The two bodies act on each other at the upper one's end and at the lower one's centre.
static Planar acted_on(const EquationSubject *subject, int body) {
    return body == 0 ? joint_of(subject, 1) : two_link_signs_centre(subject, 1);
}

static void explain_coupling(const EquationSubject *subject, const char *const *names, int body,
                             Term *term) {
    const int other = 1 - body;
    const double alpha = subject->readings->accelerations[other];
    const double side = sign_of(body == 0 ? centre_distance(subject, 1) : 1);
    equations_add_sign(term, two_link_signs_turn(subject, other, alpha));
    add_arrow(term, acted_on(subject, body),
              planar_scaled(planar_turned(direction_of(subject, other)), -side * sign_of(alpha)));
    term->sentence =
        text_format(body == 0 ? "When %s speeds up, it pushes back on %s at their joint."
                              : "When %s speeds up, it moves the joint, and %s lags behind.",
                    names[other], names[body]);
}

static void explain_whirl(const EquationSubject *subject, const char *const *names, int body,
                          Term *term) {
    const int other = 1 - body;
    const double omega = subject->motion->state.v[other];
    const double side = sign_of(body == 0 ? centre_distance(subject, 1) : 1);
    equations_add_sign(term, two_link_signs_turn(subject, other, omega));
    add_arrow(term, acted_on(subject, body),
              planar_scaled(direction_of(subject, other), omega != 0 ? side : 0));
    term->sentence =
        text_format(body == 0 ? "As %s whirls round, it pulls outward on the end of %s."
                              : "As %s whirls round, it flings %s outward.",
                    names[other], names[body]);
}

static void explain_gravity(const EquationSubject *subject, const char *const *names, int body,
                            Term *term) {
    const Bodies *bodies = &subject->pendulum->bodies;
    const bool carries = body + 1 < subject->readings->attached;
    const Planar pull = planar_scaled(down, sign_of(bodies->g));
    add_arrow(term, two_link_signs_centre(subject, body), pull);
    if (carries && !body_is_point(&bodies->body[body])) {
        add_arrow(term, joint_of(subject, body + 1), pull);
    }
    if (centre_distance(subject, body) < 0) {
        term->sentence = text_format("Gravity pulls down the weight behind the joint of %s%s.",
                                     names[body], carries ? ", against the load on its tip" : "");
    } else {
        term->sentence = text_format("Gravity pulls %s%s back towards hanging.", names[body],
                                     carries ? ", with all that it carries," : "");
    }
}

static Text friction_sentence(const EquationSubject *subject, const char *const *names, int body) {
    const Bodies *bodies = &subject->pendulum->bodies;
    if (subject->readings->attached == 1 || bodies->friction2 == 0) {
        return text_format("Friction b₁ at the pivot works against the turning of %s.", names[0]);
    }
    if (body == 0 && bodies->friction1 != 0) {
        return text_format("Friction b₁ slows %s at the pivot, and b₂ drags it along with %s.",
                           names[0], names[1]);
    }
    return text_format("Friction b₂ at the joint drags %s along with %s.", names[body],
                       names[1 - body]);
}

// A term on the left of its equation is minus the torque that it stands for.
static void explain(const EquationSubject *subject, const char *const *names, int body,
                    Term *term) {
    switch (term->kind) {
    case TERM_INERTIA:
        equations_add_sign(term, two_link_signs_turn(subject, body, term->value));
        term->sentence = text_format("It takes this much torque to change how fast %s turns. The "
                                     "other terms supply it.",
                                     names[body]);
        break;
    case TERM_COUPLING:
        explain_coupling(subject, names, body, term);
        break;
    case TERM_WHIRL:
        explain_whirl(subject, names, body, term);
        break;
    case TERM_GRAVITY:
        explain_gravity(subject, names, body, term);
        break;
    case TERM_FRICTION:
        equations_add_sign(term, two_link_signs_turn(subject, body, -term->value));
        term->sentence = friction_sentence(subject, names, body);
        break;
    default:
        equations_add_sign(term, two_link_signs_turn(subject, body, -term->value));
        term->sentence = text_format("The gyro G turns the spin of %s into a torque on %s.",
                                     names[1 - body], names[body]);
        break;
    }
}

void two_link_signs_add_energies(const EquationSubject *subject, Equations *equations) {
    explain_kinetic(subject, &equations->kinetic);
    explain_potential(subject, &equations->potential);
}

void two_link_signs_add(const EquationSubject *subject, const char *const *names,
                        Equations *equations) {
    two_link_signs_add_energies(subject, equations);
    for (int body = 0; body < equations->row_count; body++) {
        EquationRow *row = &equations->rows[body];
        for (int i = 0; i < row->count; i++) {
            explain(subject, names, body, &row->terms[i]);
        }
    }
}
