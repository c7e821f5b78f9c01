#include "recording/table/grid.h"

#include <math.h>
#include <stdlib.h>

void grid_destroy(Grid *grid) {
    for (int c = 0; c < TABLE_MAX_COLUMNS; c++) {
        free(grid->columns[c]);
    }
    *grid = (Grid){0};
}

bool grid_has_values(const Grid *grid, int column) {
    for (size_t row = 0; grid->columns[column] && row < grid->rows; row++) {
        if (!isnan(grid->columns[column][row])) {
            return true;
        }
    }
    return false;
}

static double scaled(const Grid *grid, Column column, size_t row) {
    return grid->columns[column.index][row] * (column.scale > 0 ? column.scale : 1);
}

Planar grid_point(const Grid *grid, PointColumns point, size_t row) {
    const Planar place = {scaled(grid, point.x, row), scaled(grid, point.y, row)};
    return isnan(place.x) || isnan(place.y) ? (Planar){NAN, NAN} : place;
}

static int compare(const void *a, const void *b) {
    const double first = *(const double *)a;
    const double second = *(const double *)b;
    return (first > second) - (first < second);
}

double grid_quantile(double *values, size_t count, double share) {
    if (count == 0) {
        return NAN;
    }
    qsort(values, count, sizeof *values, compare);
    return values[(size_t)(share * (double)(count - 1) + 0.5)];
}
