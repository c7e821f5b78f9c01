// The equations of a chain. Two links have those of the double pendulum. More are written with sums
// over the matrix M, and a long chain gives the row of its picked link alone.
#include "views/systems/table.h"

#include "physics/systems/chain/model.h"
#include "views/common/picked_link.h"
#include "views/systems/chain_signs.h"
#include "views/systems/drive_terms.h"
#include "views/systems/two_link_equations.h"
#include "views/systems/two_link_signs.h"

// One link's row. The sums are over the links j.
typedef struct {
    int body;
    bool points;      // every link is a point mass
    Text theta;       // "\\theta_{3}"
    Text own, shared; // "M_{33}", "M_{3j}"
} Link;

static bool are_points(const Bodies *bodies) {
    for (int i = 0; i < bodies->count; i++) {
        if (!body_is_point(&bodies->body[i])) {
            return false;
        }
    }
    return true;
}

// kg.
static double mass_below(const Bodies *bodies, int body) {
    double mass = 0;
    for (int i = body + 1; i < bodies->count; i++) {
        mass += bodies->body[i].mass;
    }
    return mass;
}

// S, kg·m: of the body and its load, about its joint.
static double moment_of(const Bodies *bodies, int body) {
    const Body *own = &bodies->body[body];
    return own->mass * own->centre + own->length * mass_below(bodies, body);
}

static Link link_of(const Bodies *bodies, int body) {
    const int n = body + 1;
    const char *comma = n > 9 ? "," : "";
    return (Link){.body = body,
                  .points = are_points(bodies),
                  .theta = text_format("\\theta_{%d}", n),
                  .own = text_format("M_{%d%s%d}", n, comma, n),
                  .shared = text_format("M_{%d%sj}", n, comma)};
}

static Text moment_tex(const Link *link) {
    const int n = link->body + 1;
    return link->points ? text_format("\\mu_{%d} l_{%d}", n, n) : text_format("S_{%d}", n);
}

static void write_energies(const EquationSubject *subject, Equations *equations) {
    const bool points = are_points(&subject->pendulum->bodies);
    const Energy energy = subject->readings->energy;
    equations->kinetic.kind = TERM_KINETIC;
    equations->kinetic.value = energy.kinetic;
    equations->kinetic.tex = text_format("T = \\tfrac12 \\sum_i \\sum_j M_{ij} \\dot\\theta_i "
                                         "\\dot\\theta_j \\cos(\\theta_i - \\theta_j)");
    equations->potential.kind = TERM_POTENTIAL;
    equations->potential.value = energy.potential;
    equations->potential.tex =
        text_format("V = \\sum_i %s g (1 - \\cos\\theta_i)", points ? "\\mu_i l_i" : "S_i");
    if (points) {
        equations->constants[0] = "\\mu_i = \\sum_{j \\ge i} m_j";
        equations->constants[1] = "M_{ij} = M_{ji} = \\mu_j l_i l_j, \\; i \\le j";
        equations->note = "Sums run over the links. A link carries the mass μ, and M holds the "
                          "inertias. Energies defines both.";
    } else {
        equations->constants[0] = "S_i = m_i c_i + l_i \\sum_{j > i} m_j";
        equations->constants[1] = "M_{ii} = I_i + m_i c_i^2 + l_i^2 \\sum_{j > i} m_j";
        equations->constants[2] = "M_{ij} = M_{ji} = l_i S_j, \\; i < j";
        equations->note = "Sums run over the links. S is a link's moment with its load, and M "
                          "holds the inertias. Energies defines both.";
    }
}

static void add_motion_terms(const EquationSubject *subject, const Link *link, EquationRow *row) {
    const Bodies *bodies = &subject->pendulum->bodies;
    const State *state = &subject->motion->state;
    const double *alpha = subject->readings->accelerations;
    const int k = link->body;
    const ChainMatrices matrices = chain_model_matrices(bodies);
    double coupling = 0;
    double whirl = 0;
    for (int j = 0; j < bodies->count; j++) {
        const double inertia = j == k ? 0 : matrices.mass[k][j];
        coupling += inertia * alpha[j] * cos(state->q[k] - state->q[j]);
        whirl += inertia * state->v[j] * state->v[j] * sin(state->q[k] - state->q[j]);
    }
    equations_add_term(row, TERM_INERTIA, text_format("%s \\ddot%s", link->own.s, link->theta.s),
                       matrices.mass[k][k] * alpha[k]);
    equations_add_term(row, TERM_COUPLING,
                       text_format("+ \\sum_{j \\ne %d} %s \\ddot\\theta_j \\cos(%s - \\theta_j)",
                                   k + 1, link->shared.s, link->theta.s),
                       coupling);
    equations_add_term(row, TERM_WHIRL,
                       text_format("+ \\sum_{j \\ne %d} %s \\dot\\theta_j^2 \\sin(%s - \\theta_j)",
                                   k + 1, link->shared.s, link->theta.s),
                       whirl);
    equations_add_term(row, TERM_GRAVITY,
                       text_format("+ %s g \\sin%s", moment_tex(link).s, link->theta.s),
                       matrices.stiffness[k] * sin(state->q[k]));
}

// At the joint above it, which for the first link is the pivot, and at the one below.
static void add_friction(const EquationSubject *subject, int k, EquationRow *row) {
    const Bodies *bodies = &subject->pendulum->bodies;
    const double *omega = subject->motion->state.v;
    Text tex = {""};
    double value = 0;
    if (k == 0 && bodies->friction1 != 0) {
        tex = text_format("+ b_1 \\dot\\theta_1 ");
        value = bodies->friction1 * omega[0];
    }
    if (bodies->friction2 != 0) {
        const bool between = k > 0 && k + 1 < bodies->count;
        text_append(tex.s, sizeof tex.s, "+ b_2 (%s\\dot\\theta_{%d}", between ? "2" : "", k + 1);
        for (int j = k - 1; j <= k + 1; j += 2) {
            if (j >= 0 && j < bodies->count) {
                text_append(tex.s, sizeof tex.s, " - \\dot\\theta_{%d}", j + 1);
                value += bodies->friction2 * (omega[k] - omega[j]);
            }
        }
        text_append(tex.s, sizeof tex.s, ")");
    }
    if (tex.s[0]) {
        equations_add_term(row, TERM_FRICTION, tex, value);
    }
}

// It couples the first two links.
static void add_gyro(const EquationSubject *subject, int k, EquationRow *row) {
    const double gyro = subject->pendulum->bodies.gyro;
    if (gyro != 0 && k < 2) {
        equations_add_term(row, TERM_GYRO,
                           text_format("%c G \\dot\\theta_%d", k == 0 ? '-' : '+', 2 - k),
                           (k == 0 ? -gyro : gyro) * subject->motion->state.v[1 - k]);
    }
}

static void add_drive_terms(const EquationSubject *subject, const Link *link, EquationRow *row) {
    const Text name = text_format("link %d", link->body + 1);
    const Text moment = moment_tex(link);
    const Shaken shaken = {.name = name.s,
                           .moment_tex = moment.s,
                           .moment = moment_of(&subject->pendulum->bodies, link->body),
                           .angle_tex = link->theta.s,
                           .angle = subject->motion->state.q[link->body],
                           .at = two_link_signs_centre(subject, link->body)};
    drive_terms_add_shake(subject, &shaken, row);
    if (link->body == 0) {
        drive_terms_add_torque(subject, name.s, row);
    }
}

static void write_derivatives(const Link *link, EquationRow *row) {
    const char *theta = link->theta.s;
    row->by_rate = text_format("\\frac{\\partial L}{\\partial\\dot%s} = "
                               "\\sum_j %s \\dot\\theta_j \\cos(%s - \\theta_j)",
                               theta, link->shared.s, theta);
    row->by_coordinate =
        text_format("\\frac{\\partial L}{\\partial%s} = "
                    "-\\sum_j %s \\dot%s \\dot\\theta_j \\sin(%s - \\theta_j) - %s g \\sin%s",
                    theta, link->shared.s, theta, theta, moment_tex(link).s, theta);
}

static void write_row(const EquationSubject *subject, int body, EquationRow *row) {
    const Bodies *bodies = &subject->pendulum->bodies;
    const Link link = link_of(bodies, body);
    add_motion_terms(subject, &link, row);
    add_friction(subject, body, row);
    add_gyro(subject, body, row);
    write_derivatives(&link, row);
    chain_signs_add(subject, body, row);
    row->unit = "N·m";
    row->size = two_link_equations_typical_torque(subject);
    if (bodies->count > PICKED_LINK_FEW) {
        // Alone on its scale, and a low link bears little.
        row->size *=
            (bodies->body[body].mass + mass_below(bodies, body)) / bodies_total_mass(bodies);
    }
    add_drive_terms(subject, &link, row);
}

void chain_equations(const EquationSubject *subject, Equations *equations) {
    _Static_assert((int)PICKED_LINK_FEW <= (int)EQUATION_ROWS, "a short chain shows every row");
    const int count = subject->pendulum->bodies.count;
    if (count == 2) {
        two_link_equations_write(subject, (const char *const[]){"the upper link", "the lower link"},
                                 equations);
        return;
    }
    write_energies(subject, equations);
    two_link_signs_add_energies(subject, equations);
    equations->one_of_many = count > PICKED_LINK_FEW;
    equations->first_coordinate = equations->one_of_many ? subject->picked_body : 0;
    equations->row_count = equations->one_of_many ? 1 : count;
    for (int i = 0; i < equations->row_count; i++) {
        write_row(subject, equations->first_coordinate + i, &equations->rows[i]);
    }
    if (drive_acts(&subject->pendulum->drive)) {
        equations->note = drive_terms_note(&subject->pendulum->drive);
    }
    equations->rule_scope = "for each angle";
    two_link_equations_write_rule(equations, "\\theta");
}
