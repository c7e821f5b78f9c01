// The bell's equations: those of two bodies, and the contact while the clapper rests on the bell.
#include "views/systems/table.h"
#include "views/systems/two_link_equations.h"
#include "views/systems/two_link_signs.h"

enum { BELL, CLAPPER };

void bell_equations(const EquationSubject *subject, Equations *equations) {
    two_link_equations_write(subject, (const char *const[]){"the bell", "the clapper"}, equations);

    // A constraint gives whatever torque keeps the clapper turning with the bell.
    const bool resting = subject->motion->memory.clapper.resting != 0;
    const EquationRow *clapper = &equations->rows[CLAPPER];
    double on_bell = 0;
    for (int i = 0; resting && i < clapper->count; i++) {
        on_bell -= clapper->terms[i].value;
    }
    for (int body = BELL; body <= CLAPPER; body++) {
        const double torque = body == BELL ? on_bell : -on_bell;
        Term *term = equations_add_term(&equations->rows[body], TERM_CONTACT,
                                        text_format("%c N", body == BELL ? '-' : '+'), -torque);
        term->idle = !resting;
        term->sentence = text_format("The clapper rests on the bell and presses with the torque N, "
                                     "so that they turn as one.");
        equations_add_sign(term, two_link_signs_turn(subject, body, torque));
    }
    two_link_equations_write_rule(equations, "\\theta");
    equations->note =
        "N acts only while the clapper rests on the bell. A strike takes no time, and has no term.";
}
