// Reads CSV for tests: the reference data, and the program's own tables.
#pragma once

#include "scene/scene.h"

typedef struct {
    char *text;
    const char **cells; // row by row, the header first
    int rows, columns;  // without the header
} Table;

Table table_parse(const char *text);
// A file in tests/data.
Table table_reference(const char *name);
void table_destroy(Table *table);

const char *table_text(const Table *table, int row, const char *column);
// NaN for an empty cell.
double table_number(const Table *table, int row, const char *column);

// The defaults, with every column that is named like a scene key.
Scene table_scene(const Table *table, int row);
