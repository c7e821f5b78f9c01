#include "views/systems/two_link_equations.h"

#include "physics/two_link/model.h"
#include "views/systems/drive_terms.h"
#include "views/systems/two_link_signs.h"

// A constant of the equations, as it is written and as the integrator has it.
typedef struct {
    Text tex;
    double value;
} Factor;

typedef struct {
    int count; // of the bodies
    bool small_angles;
    Factor inertia[2], weight[2], coupling;
    Factor moment[2]; // `weight` without g
    double theta[2], omega[2], alpha[2];
} Links;

// About its joint.
static Text inertia_tex(const Body *body, int n) {
    if (body_is_point(body)) {
        return text_format("m_%d l_%d^2", n, n);
    }
    return text_format("I_%d + m_%d c_%d^2", n, n, n);
}

static char centre_letter(const Body *body) {
    return body_is_point(body) ? 'l' : 'c';
}

static void write_factors(const Bodies *bodies, Links *links) {
    for (int i = 0; i < links->count; i++) {
        const Body *body = &bodies->body[i];
        const Text inertia = inertia_tex(body, i + 1);
        links->inertia[i].tex = body_is_point(body) ? inertia : text_format("(%s)", inertia.s);
        links->weight[i].tex = text_format("m_%d g %c_%d", i + 1, centre_letter(body), i + 1);
        links->moment[i].tex = text_format("m_%d %c_%d", i + 1, centre_letter(body), i + 1);
    }
    if (links->count == 1) {
        return;
    }
    // The upper body also carries the mass of the lower at its end.
    links->coupling.tex = text_format("m_2 l_1 %c_2", centre_letter(&bodies->body[1]));
    if (body_is_point(&bodies->body[0])) {
        links->inertia[0].tex = text_format("(m_1 + m_2) l_1^2");
        links->weight[0].tex = text_format("(m_1 + m_2) g l_1");
        links->moment[0].tex = text_format("(m_1 + m_2) l_1");
    } else {
        links->inertia[0].tex = text_format("(%s + m_2 l_1^2)", inertia_tex(bodies->body, 1).s);
        links->weight[0].tex = text_format("(m_1 c_1 + m_2 l_1) g");
        links->moment[0].tex = text_format("(m_1 c_1 + m_2 l_1)");
    }
}

static Links links_of(const EquationSubject *subject) {
    const Pendulum *pendulum = subject->pendulum;
    Bodies bodies = pendulum->bodies;
    Links links = {.count = subject->readings->attached,
                   .small_angles = pendulum->method == METHOD_LINEAR};
    if (links.count == 1) {
        bodies.body[1] = (Body){0};
    }
    const TwoLinkModel model = two_link_model(&bodies);
    links.inertia[0].value = model.a;
    links.inertia[1].value = model.b;
    links.coupling.value = model.c;
    links.weight[0].value = model.d;
    links.weight[1].value = model.e;
    links.moment[0].value = model.moment1;
    links.moment[1].value = model.moment2;
    write_factors(&bodies, &links);
    for (int i = 0; i < links.count; i++) {
        const double hanging = links.small_angles ? pendulum->propagator.hanging[i] : 0;
        links.theta[i] = subject->motion->state.q[i] - hanging;
        links.omega[i] = subject->motion->state.v[i];
        links.alpha[i] = subject->readings->accelerations[i];
    }
    return links;
}

static const char *cosine_tex(const Links *links) {
    return links->small_angles ? "" : " \\cos\\Delta";
}

static Text sine_tex(const Links *links, int body) {
    return text_format("%s\\theta_%d", links->small_angles ? "" : "\\sin", body + 1);
}

static void write_energies(const Links *links, Energy energy, Equations *equations) {
    Text *kinetic = &equations->kinetic.tex;
    Text *potential = &equations->potential.tex;
    Energy small = {.kinetic = links->coupling.value * links->omega[0] * links->omega[1]};
    for (int i = 0; i < links->count; i++) {
        text_append(kinetic->s, sizeof kinetic->s, "%s \\tfrac12 %s \\dot\\theta_%d^2",
                    i == 0 ? "T =" : " +", links->inertia[i].tex.s, i + 1);
        text_append(potential->s, sizeof potential->s,
                    links->small_angles ? "%s \\tfrac12 %s \\theta_%d^2"
                                        : "%s %s (1 - \\cos\\theta_%d)",
                    i == 0 ? "V =" : " +", links->weight[i].tex.s, i + 1);
        small.kinetic += links->inertia[i].value * links->omega[i] * links->omega[i] / 2;
        small.potential += links->weight[i].value * links->theta[i] * links->theta[i] / 2;
    }
    if (links->count == 2) {
        text_append(kinetic->s, sizeof kinetic->s, " + %s \\dot\\theta_1 \\dot\\theta_2%s",
                    links->coupling.tex.s, cosine_tex(links));
    }
    equations->kinetic.kind = TERM_KINETIC;
    equations->potential.kind = TERM_POTENTIAL;
    equations->kinetic.value = (links->small_angles ? small : energy).kinetic;
    equations->potential.value = (links->small_angles ? small : energy).potential;
}

static void write_derivatives(const Links *links, int body, EquationRow *row) {
    const int n = body + 1;
    Text carried = {""};
    Text folded = {""};
    if (links->count == 2) {
        carried = text_format(" + %s \\dot\\theta_%d%s", links->coupling.tex.s, 2 - body,
                              cosine_tex(links));
    }
    if (links->count == 2 && !links->small_angles) {
        folded = text_format("%s%s \\dot\\theta_1 \\dot\\theta_2 \\sin\\Delta ",
                             body == 0 ? "-" : "", links->coupling.tex.s);
    }
    row->by_rate =
        text_format("\\frac{\\partial L}{\\partial\\dot\\theta_%d} = %s \\dot\\theta_%d%s", n,
                    links->inertia[body].tex.s, n, carried.s);
    row->by_coordinate = text_format("\\frac{\\partial L}{\\partial\\theta_%d} = %s- %s %s", n,
                                     folded.s, links->weight[body].tex.s, sine_tex(links, body).s);
}

static void add_joint_terms(const Links *links, int body, EquationRow *row) {
    const int other = 1 - body;
    const Factor *coupling = &links->coupling;
    const double fold = links->small_angles ? 0 : links->theta[0] - links->theta[1];
    equations_add_term(
        row, TERM_COUPLING,
        text_format("+ %s \\ddot\\theta_%d%s", coupling->tex.s, other + 1, cosine_tex(links)),
        coupling->value * links->alpha[other] * cos(fold));
    if (!links->small_angles) {
        const double whirl =
            coupling->value * links->omega[other] * links->omega[other] * sin(fold);
        equations_add_term(row, TERM_WHIRL,
                           text_format("%c %s \\dot\\theta_%d^2 \\sin\\Delta",
                                       body == 0 ? '+' : '-', coupling->tex.s, other + 1),
                           body == 0 ? whirl : -whirl);
    }
}

static void add_drag_terms(const Links *links, const Bodies *bodies, int body, EquationRow *row) {
    const double sign = body == 0 ? -1 : 1;
    const char sign_tex = body == 0 ? '-' : '+';
    const bool at_pivot = body == 0 && bodies->friction1 != 0;
    const bool at_joint = links->count == 2 && bodies->friction2 != 0;
    Text tex = text_format("%s", at_pivot ? "+ b_1 \\dot\\theta_1 " : "");
    double friction = at_pivot ? bodies->friction1 * links->omega[0] : 0;
    if (at_joint) {
        text_append(tex.s, sizeof tex.s, "%c b_2 (\\dot\\theta_2 - \\dot\\theta_1)", sign_tex);
        friction += sign * bodies->friction2 * (links->omega[1] - links->omega[0]);
    }
    if (at_pivot || at_joint) {
        equations_add_term(row, TERM_FRICTION, tex, friction);
    }
    if (links->count == 2 && bodies->gyro != 0) {
        equations_add_term(row, TERM_GYRO, text_format("%c G \\dot\\theta_%d", sign_tex, 2 - body),
                           sign * bodies->gyro * links->omega[1 - body]);
    }
}

static void write_row(const Links *links, const Bodies *bodies, int body, EquationRow *row) {
    equations_add_term(row, TERM_INERTIA,
                       text_format("%s \\ddot\\theta_%d", links->inertia[body].tex.s, body + 1),
                       links->inertia[body].value * links->alpha[body]);
    if (links->count == 2) {
        add_joint_terms(links, body, row);
    }
    const double theta = links->theta[body];
    equations_add_term(row, TERM_GRAVITY,
                       text_format("+ %s %s", links->weight[body].tex.s, sine_tex(links, body).s),
                       links->weight[body].value * (links->small_angles ? theta : sin(theta)));
    add_drag_terms(links, bodies, body, row);
    write_derivatives(links, body, row);
    row->unit = "N·m";
}

static void add_drive_terms(const EquationSubject *subject, const Links *links, const char *name,
                            int body, EquationRow *row) {
    const Text angle_tex = text_format("\\theta_%d", body + 1);
    const Shaken shaken = {.name = name,
                           .moment_tex = links->moment[body].tex.s,
                           .moment = links->moment[body].value,
                           .angle_tex = angle_tex.s,
                           .angle = links->theta[body],
                           .at = two_link_signs_centre(subject, body),
                           .small_angles = links->small_angles};
    drive_terms_add_shake(subject, &shaken, row);
    if (body == 0) {
        drive_terms_add_torque(subject, name, row);
    }
}

double two_link_equations_typical_torque(const EquationSubject *subject) {
    const double potential = subject->pendulum->scales.potential;
    return fmax(fmin(potential, sqrt(subject->energy * potential)), subject->energy / 2);
}

const char *two_link_equations_note(const Pendulum *pendulum) {
    switch (pendulum->method) {
    case METHOD_LINEAR:
        return "This method steps these small-angle equations, which are wrong for a wide swing.";
    case METHOD_EULER:
        return "Euler's method follows these equations only crudely, so the energy drifts.";
    case METHOD_CARTESIAN:
        return "This method steps x and y with the rods' tensions. Its motion obeys these "
               "equations too.";
    case METHOD_PRECISE:
        return "This method sums the Taylor series of these equations' solution, with 32 digits.";
    default:
        return drive_terms_note(&pendulum->drive);
    }
}

void two_link_equations_write(const EquationSubject *subject, const char *const *names,
                              Equations *equations) {
    const Links links = links_of(subject);
    write_energies(&links, subject->readings->energy, equations);
    for (int body = 0; body < links.count; body++) {
        write_row(&links, &subject->pendulum->bodies, body, &equations->rows[body]);
        equations->rows[body].size = two_link_equations_typical_torque(subject);
    }
    equations->row_count = links.count;
    equations->small_angles = links.small_angles;
    equations->note = two_link_equations_note(subject->pendulum);
    equations->rule_scope = links.count == 2 ? "for each angle" : "for the angle";
    if (links.count == 2 && !links.small_angles) {
        equations->abbreviation = "\\Delta = \\theta_1 - \\theta_2";
    }
    two_link_signs_add(subject, names, equations);
    for (int body = 0; body < links.count; body++) {
        add_drive_terms(subject, &links, names[body], body, &equations->rows[body]);
    }
    two_link_equations_write_rule(equations, "\\theta");
}

// Appends a term as it reads on the other side of its equation.
static void append_negated(Text *sum, const char *tex) {
    int depth = 0;
    for (const char *c = tex; *c; c++) {
        depth += (*c == '(') - (*c == ')');
        const bool is_sign = depth == 0 && (*c == '+' || *c == '-');
        if (is_sign && *c == '-') {
            text_append(sum->s, sizeof sum->s, "%s", text_ends(sum->s, "=") ? "" : " +");
        } else {
            text_append(sum->s, sizeof sum->s, "%c", is_sign ? '-' : *c);
        }
    }
}

void two_link_equations_write_rule(Equations *equations, const char *coordinate) {
    two_link_equations_write_indexed_rule(equations, coordinate, 'k');
}

void two_link_equations_write_indexed_rule(Equations *equations, const char *coordinate,
                                           char letter) {
    bool forced = false;
    for (int i = 0; i < equations->row_count; i++) {
        const EquationRow *row = &equations->rows[i];
        Text *sum = &equations->definitions[i];
        *sum = text_format("Q_{%d} =", equations->first_coordinate + i + 1);
        for (int j = 0; j < row->count; j++) {
            const TermKind kind = row->terms[j].kind;
            if (kind == TERM_FRICTION || kind == TERM_GYRO || kind == TERM_CONTACT ||
                kind == TERM_DRIVE || kind == TERM_SHAKE) {
                append_negated(sum, row->terms[j].tex.s);
                forced = true;
            }
        }
        text_append(sum->s, sizeof sum->s, "%s", text_ends(sum->s, "=") ? " 0" : "");
    }
    const bool several = equations->row_count > 1 || equations->one_of_many;
    const char index = (char)(several ? letter : '1');
    equations->definition_count = forced ? equations->row_count : 0;
    equations->rule = text_format("\\frac{d}{dt} \\frac{\\partial L}{\\partial\\dot %s_%c} - "
                                  "\\frac{\\partial L}{\\partial %s_%c} = %s",
                                  coordinate, index, coordinate, index,
                                  forced ? text_format("Q_%c", index).s : "0");
}
