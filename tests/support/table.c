#include "support/table.h"

#include "base/memory.h"
#include "base/os/os.h"
#include "scene/value.h"
#include "support/check.h"

#include <stdlib.h>
#include <string.h>

Table table_parse(const char *text) {
    Table table = {.text = strdup(text)};
    size_t count = 0;
    size_t capacity = 0;
    for (char *cell = table.text; *cell;) {
        char *end = cell + strcspn(cell, ",\n");
        table.cells = memory_reserve(table.cells, &capacity, count + 1, sizeof *table.cells);
        table.cells[count++] = cell;
        if (*end == '\n') {
            if (table.columns == 0) {
                table.columns = (int)count;
            }
            table.rows = (int)count / table.columns - 1;
            assert_int_equal((int)count % table.columns, 0);
        }
        cell = *end ? end + 1 : end;
        *end = '\0';
    }
    return table;
}

Table table_reference(const char *name) {
    Error error;
    size_t size = 0;
    char *text = os_read(path_join(SOURCE_DIR "/tests/data", name).s, 1 << 20, &size, &error);
    assert_non_null(text);
    const Table table = table_parse(text);
    free(text);
    assert_true(table.rows > 0);
    return table;
}

void table_destroy(Table *table) {
    free(table->text);
    free(table->cells);
}

const char *table_text(const Table *table, int row, const char *column) {
    assert_in_range(row, 0, table->rows - 1);
    for (int i = 0; i < table->columns; i++) {
        if (strcmp(table->cells[i], column) == 0) {
            return table->cells[(row + 1) * table->columns + i];
        }
    }
    fail_msg("no column %s", column);
    return "";
}

double table_number(const Table *table, int row, const char *column) {
    const char *text = table_text(table, row, column);
    return *text ? strtod(text, NULL) : NAN;
}

Scene table_scene(const Table *table, int row) {
    Scene scene = scene_defaults();
    for (int i = 0; i < table->columns; i++) {
        const Key key = key_find(table->cells[i]);
        Error error;
        if (key != KEY_COUNT) {
            assert_true(value_parse(&scene, key, table_text(table, row, table->cells[i]), &error));
        }
    }
    return scene;
}
