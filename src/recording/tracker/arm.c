#include "recording/tracker/arm.h"

#include "base/util.h"

enum {
    INNER_ROWS = 48, // before the arm's end. Nearer the hinge, the other arm is too often there
    HALF = ARM_MIDDLE + 1,
    FARTHEST_LINE = 7 // cells by which the middle line may lie off the marks
};

static const double LEAST_CONTRAST = 8; // levels above the noise

// A straight line over the rows: its column at the first, and at the arm's end.
typedef struct {
    double inner, outer;
} Line;

void arm_lay_out(ArmLook *look, double length, double span) {
    look->cell = span / ARM_SPAN_CELLS;
    look->start = length - INNER_ROWS * look->cell;
}

void arm_add(ArmSums *sums, const ArmLook *look, const ArmPlace *place, const Picture *frame,
             const Picture *room, double noise, double weight) {
    for (int row = 0; row < ARM_ROWS; row++) {
        for (int column = 0; column < ARM_COLUMNS; column++) {
            const Planar at = arm_point(place, look->start + row * look->cell,
                                        (column - ARM_MIDDLE) * look->cell);
            if (picture_holds(frame, at)) {
                const Rgb behind = picture_at(room, at);
                const Rgb difference = rgb_moved(picture_at(frame, at), behind, -1);
                CellSums *cell = &sums->cells[row][column];
                cell->weight += weight;
                cell->contrast += weight * fmax(rgb_size(difference) - noise / 2, 0);
                cell->difference = rgb_moved(cell->difference, difference, weight);
                cell->room = rgb_moved(cell->room, behind, weight);
            }
        }
    }
}

// Adds a share of the means of `cell`.
static void add_means(CellSums *to, const CellSums *cell, double share) {
    if (cell->weight > 0) {
        const double factor = share / cell->weight;
        to->weight += share;
        to->contrast += factor * cell->contrast;
        to->difference = rgb_moved(to->difference, cell->difference, factor);
        to->room = rgb_moved(to->room, cell->room, factor);
    }
}

static CellSums means_at(const ArmSums *sums, int row, double column) {
    CellSums means = {0};
    if (column >= 0 && column < ARM_COLUMNS - 1) {
        const int left = (int)column;
        add_means(&means, &sums->cells[row][left], left + 1 - column);
        add_means(&means, &sums->cells[row][left + 1], column - left);
    }
    return means;
}

static double line_column(Line line, int row) {
    return ARM_MIDDLE + lerp(line.inner, line.outer, (double)row / INNER_ROWS);
}

// For each row, how well it matches its mirror image about every half column.
typedef struct {
    double at[ARM_ROWS][2 * ARM_COLUMNS];
} Symmetry;

static void measure_symmetry(const ArmSums *sums, int rows, double half_width, Symmetry *symmetry) {
    for (int row = 0; row < rows; row++) {
        Rgb differences[ARM_COLUMNS];
        for (int column = 0; column < ARM_COLUMNS; column++) {
            differences[column] = means_at(sums, row, column).difference;
        }
        for (int left = 0; left < ARM_COLUMNS; left++) {
            for (int right = left; right < ARM_COLUMNS && right - left <= 2 * half_width; right++) {
                symmetry->at[row][left + right] +=
                    (left == right ? 1 : 2) * rgb_dot(differences[left], differences[right]);
            }
        }
    }
}

static Line middle_line(const ArmSums *sums, int rows, double half_width) {
    Symmetry symmetry = {0};
    measure_symmetry(sums, rows, half_width, &symmetry);
    Line best = {0, 0};
    double most = 0;
    for (int inner = -4 * FARTHEST_LINE; inner <= 4 * FARTHEST_LINE; inner++) {
        for (int outer = -4 * FARTHEST_LINE; outer <= 4 * FARTHEST_LINE; outer++) {
            const Line line = {inner / 4.0, outer / 4.0};
            double sum = 0;
            for (int row = 0; row < rows; row++) {
                const double halves = 2 * line_column(line, row);
                const double *values = &symmetry.at[row][(int)halves];
                sum += lerp(values[0], values[1], halves - (int)halves);
            }
            // A bob alone fixes one point of the line; the rest stays near the marks.
            sum *= 1 - 0.002 * (line.inner * line.inner + line.outer * line.outer);
            if (sum > most) {
                most = sum;
                best = line;
            }
        }
    }
    return best;
}

// The two sides of a line as one, leaning to the fainter: a shadow falls on one side only.
static CellSums mirrored(const ArmSums *sums, int row, double middle, int aside) {
    const CellSums left = means_at(sums, row, middle - aside);
    const CellSums right = means_at(sums, row, middle + aside);
    const double left_square = left.contrast * left.contrast + 1;
    const double right_square = right.contrast * right.contrast + 1;
    CellSums both = {0};
    add_means(&both, &left, right_square / (left_square + right_square));
    add_means(&both, &right, left_square / (left_square + right_square));
    return both;
}

static void learn_row(ArmLook *look, int row, const CellSums *half) {
    // A pale arm is as solid as its bright marker, but a faint string is not.
    double solid = 0.35 * look->contrast;
    for (int aside = 0; aside <= ARM_MIDDLE; aside++) {
        solid = fmax(solid, half[aside].contrast);
    }
    for (int aside = 0; aside <= ARM_MIDDLE; aside++) {
        const double cover = half[aside].contrast / solid;
        const double lever = fmax(look->start + row * look->cell, look->cell);
        const ArmCell cell = {cover, rgb_moved(half[aside].difference, half[aside].room, cover),
                              half[aside].contrast, cover < 0.5 ? 0 : half[aside].contrast * lever};
        look->cells[row][ARM_MIDDLE - aside] = look->cells[row][ARM_MIDDLE + aside] = cell;
    }
}

// Of a cell and its mirror image.
static double pair_worth(const ArmLook *look, int row, int aside) {
    return look->cells[row][ARM_MIDDLE + aside].worth * (aside == 0 ? 1 : 2);
}

static Rgb cell_colour(const ArmCell *cell) {
    return rgb_scaled(cell->paint, 1 / cell->cover);
}

static void choose_points(ArmLook *look) {
    enum { PAIRS = ARM_POINTS / 2 };
    double total = 0;
    for (int i = 0; i < ARM_ROWS * HALF; i++) {
        total += pair_worth(look, i / HALF, i % HALF);
    }
    ArmPoint *point = look->points;
    double passed = 0;
    for (int i = 0, pair = 0; i < ARM_ROWS * HALF; i++) {
        const int row = i / HALF;
        const int aside = i % HALF;
        passed += pair_worth(look, row, aside);
        // Steps of the golden ratio keep the points from falling in step with the rows.
        for (; pair < PAIRS && (pair + fmod(0.3 + 0.618034 * pair, 1)) * total < passed * PAIRS;
             pair++) {
            const ArmCell *cell = &look->cells[row][ARM_MIDDLE + aside];
            const double along = look->start + row * look->cell;
            const Rgb colour = cell_colour(cell);
            *point++ = (ArmPoint){along, aside * look->cell, colour};
            *point++ = (ArmPoint){along, -aside * look->cell, colour};
        }
    }
}

bool arm_learn(ArmLook *look, const ArmSums *sums, double end, double half_width) {
    const int rows = (int)clamp((end - look->start) / look->cell, 1, ARM_ROWS);
    const Line line = middle_line(sums, rows, half_width / look->cell);
    CellSums halves[ARM_ROWS][ARM_MIDDLE + 1] = {0};
    look->contrast = 0;
    for (int row = 0; row < rows; row++) {
        for (int aside = 0; aside <= ARM_MIDDLE && aside * look->cell <= half_width; aside++) {
            halves[row][aside] = mirrored(sums, row, line_column(line, row), aside);
            look->contrast = fmax(look->contrast, halves[row][aside].contrast);
        }
    }
    if (look->contrast < LEAST_CONTRAST) {
        return false;
    }
    for (int row = 0; row < ARM_ROWS; row++) {
        learn_row(look, row, halves[row]);
    }
    choose_points(look);
    return true;
}

void arm_avoid_lower(ArmLook *upper, double length, const ArmLook *lower) {
    const ArmCell *root = lower->cells[INNER_ROWS / 4];
    if (root[ARM_MIDDLE].worth == 0) {
        return;
    }
    double half_width = 0;
    for (int column = 0; column < ARM_COLUMNS; column++) {
        half_width += root[column].cover * lower->cell / 2;
    }
    const double first = (length - 1.5 * half_width - upper->start) / upper->cell;
    for (int row = (int)clamp(first, 0, ARM_ROWS); row < ARM_ROWS; row++) {
        for (int column = 0; column < ARM_COLUMNS; column++) {
            ArmCell *cell = &upper->cells[row][column];
            if (cell->contrast < 1.5 * root[ARM_MIDDLE].contrast) {
                cell->worth /= 100;
            }
        }
    }
    choose_points(upper);
}
