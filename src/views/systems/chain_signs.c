#include "views/systems/chain_signs.h"

#include "views/systems/two_link_signs.h"

static Text friction_sentence(const Bodies *bodies, int body) {
    if (bodies->friction2 == 0) {
        return text_format("Friction b₁ at the pivot works against the turning of link 1.");
    }
    if (body == 0 && bodies->friction1 != 0) {
        return text_format(
            "Friction b₁ slows link 1 at the pivot, and b₂ drags it along with link 2.");
    }
    return text_format("Friction b₂ drags link %d along with the %s to it.", body + 1,
                       body > 0 && body + 1 < bodies->count ? "two links next" : "link next");
}

// The weights of the link and of those below it, which all turn it.
static void add_weights(const EquationSubject *subject, int body, Term *term) {
    const Bodies *bodies = &subject->pendulum->bodies;
    const Planar pull = {0, bodies->g > 0 ? -0.5 : 0};
    for (int i = body; i < bodies->count; i++) {
        const Planar centre = two_link_signs_centre(subject, i);
        equations_add_sign(term, (Sign){.kind = SIGN_ARROW, .at = centre, .toward = pull});
    }
}

// A term on the left of its equation is minus the torque that it stands for.
static void explain(const EquationSubject *subject, int body, Term *term) {
    const Bodies *bodies = &subject->pendulum->bodies;
    const int n = body + 1;
    if (term->kind == TERM_GRAVITY) {
        add_weights(subject, body, term);
        term->sentence = text_format("Gravity pulls link %d%s back towards hanging.", n,
                                     n < bodies->count ? ", with all that it carries," : "");
        return;
    }
    const double sense = term->kind == TERM_INERTIA ? term->value : -term->value;
    equations_add_sign(term, two_link_signs_turn(subject, body, sense));
    switch (term->kind) {
    case TERM_INERTIA:
        term->sentence = text_format("It takes this much torque to change how fast link %d turns. "
                                     "The other terms supply it.",
                                     n);
        break;
    case TERM_COUPLING:
        term->sentence =
            text_format("As the other links speed up, they push on link %d through the joints.", n);
        break;
    case TERM_WHIRL:
        term->sentence =
            text_format("As the other links whirl round, their outward pulls turn link %d.", n);
        break;
    case TERM_GYRO:
        term->sentence =
            text_format("The gyro G turns the spin of link %d into a torque on link %d.", 3 - n, n);
        break;
    default:
        term->sentence = friction_sentence(bodies, body);
        break;
    }
}

void chain_signs_add(const EquationSubject *subject, int body, EquationRow *row) {
    for (int i = 0; i < row->count; i++) {
        explain(subject, body, &row->terms[i]);
    }
}
