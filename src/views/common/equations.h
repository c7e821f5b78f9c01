// A system's equations as they are displayed, with the value that each part has at one moment.
#pragma once

#include "physics/pendulum.h"
#include "scene/scene.h"

enum { EQUATION_ROWS = 3, ROW_TERMS = 8, TERM_SIGNS = MAX_BODIES };
enum { EQUATION_DEFINITIONS = EQUATION_ROWS, EQUATION_CONSTANTS = 3 };

#define EQUATIONS_LAGRANGIAN "L = T - V"

typedef enum {
    SIGN_ARROW,  // a force or a velocity: from `at` along `toward`, which is at most 1 long
    SIGN_TURN,   // a curved arrow about `at`, across the direction `toward`
    SIGN_HEIGHT, // up to `at` from the level of `toward`
} SignKind;

// Shows on the stage what a term is. Places are in m from the pivot, with y up.
typedef struct {
    SignKind kind;
    Planar at, toward;
    double sense; // of a turn: above zero for counter-clockwise
} Sign;

typedef struct {
    TermKind kind;
    const char *name; // NULL for that of its kind
    Text tex;         // with its sign, unless it is the first of its row
    double value;
    bool idle; // it does not act now but soon may, so its place is kept
    Text sentence;
    Sign signs[TERM_SIGNS];
    int sign_count;
} Term;

// An equation of motion, whose terms sum to zero.
typedef struct {
    Term terms[ROW_TERMS];
    int count;
    const char *unit; // "N·m"
    double size;      // that its terms are likely to reach in this run
    // The two derivatives in Lagrange's rule, worked out: by the rate, and by the coordinate.
    Text by_rate, by_coordinate;
} EquationRow;

typedef struct {
    Term kinetic, potential;                   // each a whole line, such as "T = ..."; J
    const char *constants[EQUATION_CONSTANTS]; // definitions of those that they use, or NULL
    Text rule;
    const char *rule_scope;                 // "for each angle"
    const char *abbreviation;               // the definition of one that all parts use, or NULL
    Text definitions[EQUATION_DEFINITIONS]; // of the rule's right-hand side
    int definition_count;
    EquationRow rows[EQUATION_ROWS];
    int row_count;
    bool one_of_many;     // the only row is that of the picked link
    int first_coordinate; // that of the first row
    bool small_angles;
    const char *note; // what else must be said about them, or NULL
} Equations;

// What the equations are written for.
typedef struct {
    const Pendulum *pendulum;
    const Motion *motion;
    const Readings *readings;
    double energy; // J: the run's energy scale
    int picked_body;
    double t; // s
} EquationSubject;

// Fills `equations`, which is zeroed.
typedef void EquationWriter(const EquationSubject *subject, Equations *equations);

Term *equations_add_term(EquationRow *row, TermKind kind, Text tex, double value);
void equations_add_sign(Term *term, Sign sign);
