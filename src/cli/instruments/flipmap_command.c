// `pendula flipmap`: the time to the first flip, over a grid of start angles.
#include "analysis/flip_map.h"
#include "base/memory.h"
#include "base/number.h"
#include "cli/instruments/instrument_report.h"
#include "export/csv.h"

#include <stdlib.h>

static void write_table(Csv csv, const Results *results) {
    const Scene *scene = &results->plan.scene;
    const int grid = (int)scene->grid;
    // Each angle is turned into text once.
    Text *uppers = memory_zeroed((size_t)grid, sizeof(Text));
    for (int x = 0; x < grid; x++) {
        uppers[x] = number_exact(radians(flip_map_scene(scene, x, 0).theta[0]));
    }
    csv_print(csv, "%s,%s,flip_s\n", instrument_report_column(results, VARIABLE_POSITION, 0),
              instrument_report_column(results, VARIABLE_POSITION, 1));
    for (int y = 0; y < grid && !ferror(csv.stream); y++) {
        const Text lower = number_exact(radians(flip_map_scene(scene, 0, y).theta[1]));
        for (int x = 0; x < grid; x++) {
            csv_print(csv, "%s,%s,%s\n", uppers[x].s, lower.s,
                      number_exact(flip_map_time(results, x, y)).s);
        }
    }
    free(uppers);
}

static void print_results(const Results *results) {
    csv_result(stdout, "cells", results->plan.scene.grid * results->plan.scene.grid);
    csv_result(stdout, "flipped", (double)flip_map_count(results));
}

static bool flipmap_main(Request *request, Error *error) {
    static const InstrumentReport report = {.instrument = INSTRUMENT_FLIP_MAP,
                                            .write_table = write_table,
                                            .print_results = print_results};
    return instrument_report_write(&report, request, &request->scene, error);
}

const Command flipmap_command = {
    .name = "flipmap",
    .summary = "Map the time to the first flip over both start angles",
    .examples = "pendula flipmap -o flipmap.png\n"
                "pendula flipmap --grid 256 --region 90:150:90:150 --duration 20 -o detail.csv\n",
    .run = flipmap_main,
    .options = OPTIONS_PICTURE | OPTION(CSV) | OPTION(THREADS),
    .formats = FORMATS_TABLE | FORMATS_PICTURE,
    .duration = FLIP_MAP_DURATION,
    .view = VIEW_FLIPMAP,
};
