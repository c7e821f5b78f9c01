// Finds the names of a table's columns in the lines above its numbers.
#pragma once

#include "recording/table/column_name.h"
#include "recording/table/dialect.h"

enum { HEADER_NAME_SIZE = 96 };

typedef struct {
    int count; // 0 without a header
    char texts[TABLE_MAX_COLUMNS][HEADER_NAME_SIZE];
    ColumnName names[TABLE_MAX_COLUMNS];
} Header;

// Joins each name with its unit, from a row below it or from the cells themselves.
void header_read(const Dialect *dialect, Header *header);

// The first column of exactly that name, or −1.
int header_find(const Header *header, const char *text);
