// The terms that a drive adds to a row of any system's equations, with their signs and sentences.
// They are written in the frame of the pivot, which is at X, Y, and belong to Q in Lagrange's rule.
#pragma once

#include "views/common/equations.h"

// What a shaken pivot acts on in one row.
typedef struct {
    const char *name;       // "the upper rod"
    const char *moment_tex; // gravity's factor without its g: "(m_1 + m_2) l_1"
    double moment;          // kg·m; kg in the row of a length
    const char *angle_tex;  // "\\theta_1"
    double angle;           // rad
    Planar at;              // m, where the stage shows the push
    bool is_length;         // the row is of the distance along the body, and not of its angle
    bool small_angles;
} Shaken;

// Each adds nothing unless that part of the drive acts, and raises the row's `size` to its peak.
void drive_terms_add_shake(const EquationSubject *subject, const Shaken *shaken, EquationRow *row);
// For the row of the first angle. `name` is that body's.
void drive_terms_add_torque(const EquationSubject *subject, const char *name, EquationRow *row);

// Says what the letters are, for Equations.note. NULL without a drive.
const char *drive_terms_note(const Drive *drive);
