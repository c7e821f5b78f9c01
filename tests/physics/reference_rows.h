// Compares motions with the rows of systems.csv.
#pragma once

#include "physics/fixture.h"
#include "support/table.h"

#include <stdlib.h>

// Keys with spaces between them.
static inline Scene scene_with(const char *keys) {
    Text text = text_format("%s", keys);
    for (char *space = strchr(text.s, ' '); space; space = strchr(space, ' ')) {
        *space = '\n';
    }
    return check_scene(text.s);
}

static inline void assert_list_near(const double *values, int count, const char *list,
                                    double tolerance) {
    for (int i = 0; i < count; i++) {
        char *rest = NULL;
        assert_near(values[i], strtod(list, &rest), tolerance);
        list = rest;
    }
}

// Checks the rows whose scene has this `part`, and returns how many there are.
static inline int check_reference_rows(const char *part) {
    Table table = table_reference("systems.csv");
    int checked = 0;
    for (int row = 0; row < table.rows; row++) {
        const char *keys = table_text(&table, row, "scene");
        if (!strstr(keys, part)) {
            continue;
        }
        for (int fine = 0; fine < 2; fine++) {
            const Scene scene = scene_with(text_format("%s dt=%s", keys, fine ? "5e-5" : "auto").s);
            const Run run = run_until(&scene, table_number(&table, row, "t_s"));
            const State *state = &motion_a(&run)->state;
            const int count = run.pendulums[ROLE_A].coordinates.count;
            const double tolerance = fine ? 1e-6 : 1e-5;
            assert_list_near(state->q, count, table_text(&table, row, "coordinates"), tolerance);
            assert_list_near(state->v, count, table_text(&table, row, "rates"), tolerance);
        }
        checked++;
    }
    table_destroy(&table);
    return checked;
}
