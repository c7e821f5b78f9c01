// What each term of two hinged bodies is: in a sentence, and as signs on the stage.
#pragma once

#include "views/common/equations.h"

// For the energies and every term of the rows. `names` as for two_link_equations_write.
void two_link_signs_add(const EquationSubject *subject, const char *const *names,
                        Equations *equations);

// For the energies alone, of any number of bodies.
void two_link_signs_add_energies(const EquationSubject *subject, Equations *equations);

// A curved arrow across the body, about its joint.
Sign two_link_signs_turn(const EquationSubject *subject, int body, double sense);

// A body's centre of mass, m from the pivot.
Planar two_link_signs_centre(const EquationSubject *subject, int body);
