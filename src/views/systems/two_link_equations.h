// The displayed equations of two hinged bodies, or of the first alone once it is all that is
// attached. Point masses get the short form of the textbooks.
#pragma once

#include "views/common/equations.h"

// `names` are those of the bodies within a sentence: "the bell", "the clapper".
void two_link_equations_write(const EquationSubject *subject, const char *const *names,
                              Equations *equations);

// Writes Lagrange's rule, with the torques that its rows now hold. `coordinate` is TeX: "\\theta".
void two_link_equations_write_rule(Equations *equations, const char *coordinate);
// The same where k stands for something else, with another `letter` as the index.
void two_link_equations_write_indexed_rule(Equations *equations, const char *coordinate,
                                           char letter);

// What must be said of its method or else of its drive, or NULL.
const char *two_link_equations_note(const Pendulum *pendulum);

// N·m: gravity's torque at the widest swing that the energy allows or, if that is more, the torque
// of whirling with that energy.
double two_link_equations_typical_torque(const EquationSubject *subject);
