// The equations of the double and the simple pendulum, which have no events.
#include "views/systems/table.h"
#include "views/systems/two_link_equations.h"

void double_equations(const EquationSubject *subject, Equations *equations) {
    two_link_equations_write(subject, (const char *const[]){"the upper rod", "the lower rod"},
                             equations);
}

void simple_equations(const EquationSubject *subject, Equations *equations) {
    two_link_equations_write(subject, (const char *const[]){"the pendulum"}, equations);
}
