#include "recording/tracker/hinges.h"

// The angles of one frame come first, so that they can be eliminated.
enum { PIVOT_X = MAX_RODS, PIVOT_Y, LENGTH, SHIFT, UNKNOWNS = MAX_RODS + HINGE_UNKNOWNS };

// How an arm can move: along itself, across at its hinge, and by turning.
enum { ALONG, ACROSS, TURN, MOVES };

typedef struct {
    double rows[MOVES][MOVES + 1];
} ArmEquations;

typedef struct {
    double rows[UNKNOWNS][UNKNOWNS + 1];
} Equations;

static Rgb shown(const ArmCell *cell, Rgb behind) {
    return rgb_moved(cell->paint, behind, 1 - cell->cover);
}

// How the picture changes, for each pixel that the arm moves from one cell towards another.
static Rgb slope(const ArmLook *look, const ArmCell *from, const ArmCell *to, Rgb behind) {
    return rgb_scaled(rgb_moved(shown(from, behind), shown(to, behind), -1), 0.5 / look->cell);
}

static ArmEquations arm_equations(const Apparatus *apparatus, const Picture *frame,
                                  const double *angles, int rod) {
    const ArmLook *look = &apparatus->looks[rod];
    const ArmPlace place = apparatus_place(apparatus, angles, rod);
    const ArmPlace other = apparatus_place(apparatus, angles, 1 - rod);
    const double outlier = apparatus->noise + 0.4 * look->contrast;
    ArmEquations equations = {0};
    for (int row = 1; row < ARM_ROWS - 1; row++) {
        for (int column = 1; column < ARM_COLUMNS - 1; column++) {
            const double along = look->start + row * look->cell;
            const double across = (column - ARM_MIDDLE) * look->cell;
            const Planar at = arm_point(&place, along, across);
            const ArmCell *cell = &look->cells[row][column];
            const ArmCell *crossed =
                apparatus->rods > 1 ? arm_cell_at(&apparatus->looks[1 - rod], &other, at) : NULL;
            if (cell->cover < 0.03 || !picture_holds(frame, at) ||
                (crossed && crossed->cover > 0.2)) {
                continue;
            }
            const Rgb behind = picture_at(apparatus->room, at);
            Rgb terms[MOVES + 1];
            terms[ALONG] =
                slope(look, &look->cells[row - 1][column], &look->cells[row + 1][column], behind);
            terms[ACROSS] = slope(look, cell - 1, cell + 1, behind);
            terms[TURN] = rgb_moved(rgb_scaled(terms[ACROSS], along), terms[ALONG], -across);
            terms[MOVES] = rgb_moved(picture_at(frame, at), shown(cell, behind), -1);
            const double weight = 1 / (outlier * outlier + rgb_dot(terms[MOVES], terms[MOVES]));
            for (int i = 0; i < MOVES; i++) {
                for (int j = 0; j <= MOVES; j++) {
                    equations.rows[i][j] += weight * rgb_dot(terms[i], terms[j]);
                }
            }
        }
    }
    return equations;
}

static void add_arm(Equations *equations, const Apparatus *apparatus, const Picture *frame,
                    const double *angles, int rod) {
    // How each unknown moves this arm's hinge, and so the arm.
    Planar hinge[UNKNOWNS] = {[PIVOT_X] = {1, 0}, [PIVOT_Y] = {0, 1}};
    if (rod > 0) {
        const ArmPlace upper = apparatus_place(apparatus, angles, 0);
        hinge[0] = planar_scaled(upper.across, apparatus->lengths[0]);
        hinge[LENGTH] = upper.along;
    }
    const ArmPlace place = apparatus_place(apparatus, angles, rod);
    double moves[UNKNOWNS][MOVES];
    for (int i = 0; i < UNKNOWNS; i++) {
        moves[i][ALONG] = planar_dot(hinge[i], place.along) + (i == SHIFT + rod);
        moves[i][ACROSS] = planar_dot(hinge[i], place.across);
        moves[i][TURN] = i == rod;
    }
    const ArmEquations arm = arm_equations(apparatus, frame, angles, rod);
    for (int i = 0; i < UNKNOWNS; i++) {
        for (int a = 0; a < MOVES; a++) {
            for (int j = 0; j < UNKNOWNS; j++) {
                for (int b = 0; b < MOVES; b++) {
                    equations->rows[i][j] += moves[i][a] * arm.rows[a][b] * moves[j][b];
                }
            }
            equations->rows[i][UNKNOWNS] += moves[i][a] * arm.rows[a][MOVES];
        }
    }
}

// Takes one unknown out of all the other rows. The `damping` holds it still if nothing else does.
static void eliminate(Equations *equations, int unknown, double damping) {
    double *own = equations->rows[unknown];
    own[unknown] += damping;
    for (int i = 0; i < UNKNOWNS; i++) {
        const double factor = equations->rows[i][unknown] / own[unknown];
        for (int j = 0; i != unknown && j <= UNKNOWNS; j++) {
            equations->rows[i][j] -= factor * own[j];
        }
    }
}

void hinges_add(HingeSums *sums, const Apparatus *apparatus, const Picture *frame,
                const double *angles) {
    Equations equations = {0};
    for (int rod = 0; rod < apparatus->rods; rod++) {
        add_arm(&equations, apparatus, frame, angles, rod);
    }
    for (int rod = 0; rod < MAX_RODS; rod++) {
        eliminate(&equations, rod, 1);
    }
    for (int i = 0; i < HINGE_UNKNOWNS; i++) {
        for (int j = 0; j <= HINGE_UNKNOWNS; j++) {
            sums->rows[i][j] += equations.rows[MAX_RODS + i][MAX_RODS + j];
        }
    }
}

void hinges_move(const HingeSums *sums, Apparatus *apparatus) {
    Equations equations = {0};
    for (int i = 0; i < HINGE_UNKNOWNS; i++) {
        for (int j = 0; j <= HINGE_UNKNOWNS; j++) {
            equations.rows[MAX_RODS + i][MAX_RODS + j] = sums->rows[i][j];
        }
    }
    for (int i = MAX_RODS; i < UNKNOWNS; i++) {
        eliminate(&equations, i, 0.5);
    }
    // The pixels tell nothing of a step much longer than an arm is wide.
    const double longest = 3 * apparatus->looks[0].cell;
    double steps[UNKNOWNS] = {0};
    double largest = longest;
    for (int i = MAX_RODS; i < UNKNOWNS; i++) {
        steps[i] = equations.rows[i][UNKNOWNS] / equations.rows[i][i];
        largest = fmax(largest, fabs(steps[i]));
    }
    const double share = longest / largest;
    apparatus->pivot =
        planar_moved(apparatus->pivot, (Planar){steps[PIVOT_X], steps[PIVOT_Y]}, share);
    for (int rod = 0; rod < apparatus->rods; rod++) {
        const double shift = steps[SHIFT + rod];
        apparatus->looks[rod].start += share * shift;
        apparatus->lengths[rod] += share * (rod + 1 < apparatus->rods ? steps[LENGTH] : shift);
    }
}
