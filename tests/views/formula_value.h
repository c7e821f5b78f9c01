// Evaluates formulas by walking the trees that the typesetter draws, derivatives included.
// Whatever it cannot read fails the test.
#pragma once

#include "base/formula.h"

enum { WORLD_SYMBOLS = 192, WORLD_LINES = 10 };

typedef struct {
    char name[16];    // with its index: "θ1", "g"
    double values[3]; // by the number of dots over it
} Symbol;

// What the letters stand for. A zeroed one is empty.
typedef struct {
    Symbol symbols[WORLD_SYMBOLS];
    int symbol_count;
    Formula lines[WORLD_LINES]; // definitions, such as "L = T - V"
    int line_count;
    int i, j, k; // what those indices stand for
    int links;   // a sum runs from 1 to this
} World;

// Adds the symbol if it is new.
Symbol *world_symbol(World *world, const char *name);
void world_define(World *world, const char *tex);
// Adds the symbols of a line such as "M_{ij} = M_{ji} = l_i S_j, i < j", for every i and j.
void world_tabulate(World *world, const char *tex);
void world_destroy(World *world);

// For an equation, the left side less the right.
double formula_value(const World *world, const char *tex);
