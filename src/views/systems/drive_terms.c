#include "views/systems/drive_terms.h"

// The pivot's acceleration along the way in which the coordinate moves the body.
static Text acceleration_tex(Planar shake, const Shaken *shaken) {
    const Text cosine = text_format(" \\cos%s", shaken->angle_tex);
    const Text sine = text_format(" %s%s", shaken->small_angles ? "" : "\\sin", shaken->angle_tex);
    const char *cosine_tex = shaken->small_angles ? "" : cosine.s;
    const Text x = text_format("\\ddot X%s", shaken->is_length ? sine.s : cosine_tex);
    const Text y = text_format("\\ddot Y%s", shaken->is_length ? cosine_tex : sine.s);
    if (shake.x != 0 && shake.y != 0) {
        return text_format("(%s %c %s)", x.s, shaken->is_length ? '-' : '+', y.s);
    }
    return shake.x != 0 ? x : y;
}

void drive_terms_add_shake(const EquationSubject *subject, const Shaken *shaken, EquationRow *row) {
    const Drive *drive = &subject->pendulum->drive;
    const double peak = drive_shake_acceleration(drive);
    if (peak == 0) {
        return;
    }
    const Planar acceleration = drive_pivot_acceleration(drive, subject->t);
    const Planar along =
        shaken->small_angles ? (Planar){shaken->angle, -1} : planar_rod(1, shaken->angle);
    const Planar moving = shaken->is_length ? along : planar_turned(along);
    const char sign = shaken->is_length && drive->shake.x == 0 ? '-' : '+';
    const Text tex =
        text_format("%c %s %s", sign, shaken->moment_tex, acceleration_tex(drive->shake, shaken).s);
    Term *term =
        equations_add_term(row, TERM_SHAKE, tex, shaken->moment * planar_dot(acceleration, moving));
    equations_add_sign(term, (Sign){.kind = SIGN_ARROW,
                                    .at = shaken->at,
                                    .toward = planar_scaled(acceleration, -1 / peak)});
    term->sentence = text_format(
        "As the pivot at X, Y speeds up one way, %s feels pulled the other, as if by more gravity.",
        shaken->name);
    row->size = fmax(row->size, fabs(shaken->moment) * peak);
}

void drive_terms_add_torque(const EquationSubject *subject, const char *name, EquationRow *row) {
    const Drive *drive = &subject->pendulum->drive;
    if (drive->torque == 0) {
        return;
    }
    const double torque = drive_torque(drive, subject->t);
    Term *term = equations_add_term(row, TERM_DRIVE, text_format("- \\tau \\cos\\varphi"), -torque);
    equations_add_sign(term, (Sign){.kind = SIGN_TURN,
                                    .toward = planar_rod(1, subject->motion->state.q[0]),
                                    .sense = torque});
    term->sentence = text_format(
        "The drive turns %s to and fro with a torque of up to τ. Its phase φ grows steadily.",
        name);
    row->size = fmax(row->size, fabs(drive->torque));
}

const char *drive_terms_note(const Drive *drive) {
    if (drive_shake_acceleration(drive) > 0) {
        return "The pivot is at X, Y. T and V are measured from it, so its shaking counts as a "
               "force.";
    }
    return drive_acts(drive) ? "The drive's torque is τ cos φ, where φ = 2π f t + φ₀." : NULL;
}
