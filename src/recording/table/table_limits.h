// The largest table that is read. A million rows are over a quarter of an hour at 1 kHz.
#pragma once

enum {
    TABLE_MAX_MEGABYTES = 128,
    TABLE_MAX_BYTES = TABLE_MAX_MEGABYTES * 1000 * 1000,
    TABLE_MAX_ROWS = 1000 * 1000,
    TABLE_MAX_COLUMNS = 256,
    TABLE_MAX_POINTS = 8 // tracked points, among which the joints are looked for
};
