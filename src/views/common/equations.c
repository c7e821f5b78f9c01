#include "views/common/equations.h"

#include <assert.h>

Term *equations_add_term(EquationRow *row, TermKind kind, Text tex, double value) {
    assert(row->count < ROW_TERMS);
    Term *term = &row->terms[row->count++];
    *term = (Term){.kind = kind, .tex = tex, .value = value};
    return term;
}

void equations_add_sign(Term *term, Sign sign) {
    assert(term->sign_count < TERM_SIGNS);
    term->signs[term->sign_count++] = sign;
}
