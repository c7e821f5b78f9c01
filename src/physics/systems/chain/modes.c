// The mass matrix is Gᵀ G, where G takes the spins to the speed of each centre times √m and each
// spin times √I. With the diagonal stiffness K, the singular values of G / √K are each 1/ω. Jacobi
// rotations (Hestenes 1958) find even the smallest accurately, by + − × ÷ √ alone, so that a start
// made from a mode has the same bits everywhere.
#include "physics/systems/chain/modes.h"

#include "base/util.h"
#include "physics/systems/chain/model.h"

enum { ROWS = 2 * MAX_BODIES, MOST_SWEEPS = 40 };

// A swing of the angles, and G times it.
typedef struct {
    double angles[MAX_BODIES];
    double speeds[ROWS];
} Column;

static Column column_of(const Bodies *bodies, int turned, double stiffness) {
    const Body *body = &bodies->body[turned];
    const double angle = 1 / sqrt(stiffness);
    Column column = {0};
    column.angles[turned] = angle;
    column.speeds[MAX_BODIES + turned] = sqrt(body->inertia) * angle;
    for (int i = turned; i < bodies->count; i++) {
        const double arm = i == turned ? body->centre : body->length;
        column.speeds[i] = sqrt(bodies->body[i].mass) * arm * angle;
    }
    return column;
}

static double product(const Column *a, const Column *b) {
    double sum = 0;
    for (int i = 0; i < ROWS; i++) {
        sum += a->speeds[i] * b->speeds[i];
    }
    return sum;
}

static void rotate(double *a, double *b, int count, SinCos turn) {
    for (int i = 0; i < count; i++) {
        const double first = a[i];
        a[i] = turn.cosine * first - turn.sine * b[i];
        b[i] = turn.sine * first + turn.cosine * b[i];
    }
}

// Mixes two columns until their speeds are orthogonal. False if they already were.
static bool separate(Column *a, Column *b) {
    const double aa = product(a, a);
    const double bb = product(b, b);
    const double ab = product(a, b);
    if (!(fabs(ab) > 1e-15 * sqrt(aa * bb))) {
        return false;
    }
    const double cotangent = (bb - aa) / (2 * ab); // of twice the turn
    const double tangent =
        copysign(1, cotangent) / (fabs(cotangent) + sqrt(1 + cotangent * cotangent));
    const double cosine = 1 / sqrt(1 + tangent * tangent);
    const SinCos turn = {.sine = tangent * cosine, .cosine = cosine};
    rotate(a->angles, b->angles, MAX_BODIES, turn);
    rotate(a->speeds, b->speeds, ROWS, turn);
    return true;
}

static void separate_all(Column *columns, int count) {
    bool turned = true;
    for (int sweep = 0; turned && sweep < MOST_SWEEPS; sweep++) {
        turned = false;
        for (int i = 0; i < count; i++) {
            for (int j = i + 1; j < count; j++) {
                turned = separate(&columns[i], &columns[j]) || turned;
            }
        }
    }
}

static Mode mode_of(const Column *column, int count) {
    const double inverse_omega = sqrt(product(column, column));
    Mode mode = {.omega = 1 / inverse_omega, .period = 2 * PI * inverse_omega, .shape = {1}};
    double widest = 0;
    for (int i = 0; i < count; i++) {
        widest = fmax(widest, fabs(column->angles[i]));
    }
    // In a mode of a light end, the first link may move less than rounding can tell.
    const double first = copysign(fmax(fabs(column->angles[0]), 1e-15 * widest), column->angles[0]);
    for (int i = 1; i < count; i++) {
        mode.shape[i] = column->angles[i] / first;
    }
    return mode;
}

// Keeps the slowest first.
static void insert(Mode *modes, int count, Mode mode) {
    int at = count;
    while (at > 0 && modes[at - 1].omega > mode.omega) {
        modes[at] = modes[at - 1];
        at--;
    }
    modes[at] = mode;
}

// A light joint under a heavy load soon feels that load's inertia.
static double largest_fold(const Modes *modes) {
    double fold = PI;
    for (int i = 1; i < modes->count; i++) {
        const double coupling = modes->mass[i - 1][i];
        const double det = modes->mass[i - 1][i - 1] * modes->mass[i][i] - coupling * coupling;
        fold = fmin(fold, 0.45 * sqrt(det) / coupling);
    }
    return fold;
}

void chain_modes(const Pendulum *pendulum, Modes *modes) {
    const int count = pendulum->bodies.count;
    const ChainMatrices matrices = chain_model_matrices(&pendulum->bodies);
    bool hangs_stably = true;
    for (int i = 0; i < count; i++) {
        modes->stiffness[i][i] = matrices.stiffness[i];
        hangs_stably = hangs_stably && matrices.stiffness[i] > 0;
        for (int j = 0; j < count; j++) {
            modes->mass[i][j] = matrices.mass[i][j];
        }
    }
    if (!hangs_stably) {
        return;
    }
    Column columns[MAX_BODIES];
    for (int i = 0; i < count; i++) {
        columns[i] = column_of(&pendulum->bodies, i, matrices.stiffness[i]);
    }
    separate_all(columns, count);
    for (int i = 0; i < count; i++) {
        insert(modes->mode, i, mode_of(&columns[i], count));
    }
    modes->beat_period = 2 * PI / (modes->mode[1].omega - modes->mode[0].omega);
    modes->largest_fold = largest_fold(modes);
}
