// The trebuchet's equations: those of two bodies until the release, and then those of the beam and
// of the shot, which is at x and y from the pivot.
#include "views/systems/table.h"
#include "views/systems/two_link_equations.h"

enum { BEAM, SHOT };

static void write_shot_row(const EquationSubject *subject, bool landed, EquationRow *row) {
    const Bodies *bodies = &subject->pendulum->bodies;
    const double weight = bodies_weight(bodies, SHOT);
    const Planar place = subject->readings->pose.place[SHOT];
    const Sign fall = {.kind = SIGN_ARROW, .at = place, .toward = {0, -1}};
    row->unit = "N";
    row->size = weight;
    row->by_rate = text_format("\\frac{\\partial L}{\\partial\\dot y} = m_2 \\dot y");
    row->by_coordinate = text_format("\\frac{\\partial L}{\\partial y} = -m_2 g");

    Term *inertia =
        equations_add_term(row, TERM_INERTIA, text_format("m_2 \\ddot y"), landed ? 0 : -weight);
    inertia->sentence = text_format(landed ? "The shot lies still, so it has no acceleration."
                                           : "The shot's mass times its upward acceleration.");
    Term *gravity = equations_add_term(row, TERM_GRAVITY, text_format("+ m_2 g"), weight);
    gravity->sentence = text_format("Gravity pulls the shot straight down.");
    equations_add_sign(gravity, fall);
    if (!landed) {
        equations_add_sign(inertia, fall);
        return;
    }
    Term *ground = equations_add_term(row, TERM_CONTACT, text_format("- N"), -weight);
    ground->name = "ground";
    ground->sentence = text_format("The ground pushes up on the shot with the force N.");
    equations_add_sign(ground, (Sign){.kind = SIGN_ARROW, .at = place, .toward = {0, 1}});
}

void trebuchet_equations(const EquationSubject *subject, Equations *equations) {
    two_link_equations_write(subject, (const char *const[]){"the beam", "the sling"}, equations);
    if (subject->readings->attached > SHOT) {
        equations->note =
            "Until the release, the sling is taken as a rod, and the ground as absent.";
        return;
    }
    // Between two steps, the pose knows of the landing before the motion does.
    const Planar velocity = subject->readings->pose.velocity[SHOT];
    const bool landed = velocity.x == 0 && velocity.y == 0;
    Text *kinetic = &equations->kinetic.tex;
    Text *potential = &equations->potential.tex;
    text_append(kinetic->s, sizeof kinetic->s, " + \\tfrac12 m_2 (\\dot x^2 + \\dot y^2)");
    text_append(potential->s, sizeof potential->s, " + m_2 g (y + l_1 + l_2)");
    write_shot_row(subject, landed, &equations->rows[equations->row_count++]);
    two_link_equations_write_rule(equations, "q");
    equations->abbreviation = "q_1 = \\theta_1,\\; q_2 = y";
    equations->rule_scope = "for each coordinate";
    equations->note =
        landed ? "The shot has landed, and the beam swings alone."
               : "The beam now swings alone. The shot is at x and y, and keeps its sideways speed.";
}
