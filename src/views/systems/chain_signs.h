// What each term of one link's equation is: in a sentence, and as signs on the stage.
#pragma once

#include "views/common/equations.h"

// For the terms that the row has so far.
void chain_signs_add(const EquationSubject *subject, int body, EquationRow *row);
