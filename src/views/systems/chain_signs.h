// What each term of one link's equation is: in a sentence, and as signs on the stage.
#pragma once

#include "views/common/equations.h"

// For the terms of the row that have no sentence yet.
void chain_signs_add(const EquationSubject *subject, int body, EquationRow *row);
