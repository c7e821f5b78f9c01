// How far a neighbouring motion has drawn away over a whole run, however long, in a fixed space.
//
// Growth is the logarithm of the distance over the first distance. It rises and falls within each
// swing, so only its peak is kept for each span of time. The spans lengthen with the time.
#pragma once

enum { GROWTH_RECORD_SPANS = 640 };

typedef struct {
    double t; // s
    double growth;
} GrowthPoint;

typedef struct {
    double pace;     // rad/s
    double span_end; // s
    GrowthPoint latest;
    int count;
    GrowthPoint peaks[GROWTH_RECORD_SPANS];
} GrowthRecord;

// `pace` (rad/s) sets the length of the first spans.
void growth_record_start(GrowthRecord *record, double pace);

// Points must come in order of time.
void growth_record_add(GrowthRecord *record, GrowthPoint point);

// The highest point until `t` (s), which may be the start.
GrowthPoint growth_record_peak(const GrowthRecord *record, double t);
