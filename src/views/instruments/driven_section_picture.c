#include "views/instruments/driven_section_picture.h"

#include "analysis/cycle_period.h"
#include "analysis/cycle_samples.h"
#include "analysis/driven_section.h"
#include "views/common/palette.h"
#include "views/common/raster.h"

enum { MOST_SHAPES = 30000 }; // dots in a vector picture, beyond which they become an image

// What the raster was last painted for, beyond its results.
typedef struct {
    ChartRange range;
    const Instrument *instrument;
    size_t dots;
} Painted;

bool driven_section_picture_gather(const Frame *frame, DrivenSection *section) {
    const Results *orbits = analyzer_results(frame->analyzer, INSTRUMENT_DRIVEN_SECTION);
    const Results *attractor = analyzer_results(frame->analyzer, INSTRUMENT_ATTRACTOR);
    *section = (DrivenSection){.orbits = orbits};
    if (!orbits) {
        return false;
    }
    section->period = driven_section_period(orbits);
    if (attractor && attractor->point_count > 0 && section->period == CYCLE_PERIOD_NONE) {
        section->attractor = attractor;
    }
    return true;
}

static const Results *dotted_results(const DrivenSection *section) {
    return section->attractor ? section->attractor : section->orbits;
}

static bool is_one_cycle(const DrivenSection *section) {
    return section->period != CYCLE_PERIOD_NONE && section->orbits->plan.series == 1;
}

// The first point of a series that is shown.
static size_t first_shown(const DrivenSection *section, size_t series) {
    if (section->attractor) {
        return 0;
    }
    if (is_one_cycle(section)) {
        return section->orbits->series[0].count - (size_t)section->period;
    }
    return driven_section_skipped(section->orbits, series);
}

// Adds a margin, and rounds outward so that the ends hold still while points arrive.
static void widen(double *from, double *to, double margin) {
    const double width = fmax(*to - *from, 1e-3 * fmax(1, fabs(*to)));
    const double step = axes_round_up(width) / 10;
    *from = step * floor((*from - margin * width) / step);
    *to = step * ceil((*to + margin * width) / step);
}

ChartRange driven_section_picture_range(const DrivenSection *section) {
    const Results *results = dotted_results(section);
    ChartRange range = {INFINITY, -INFINITY, INFINITY, -INFINITY};
    for (size_t series = 0; series < results->plan.series; series++) {
        const DataSeries *own = &results->series[series];
        for (size_t i = first_shown(section, series); i < own->count; i++) {
            const double angle = degrees(own->points[i].values[CYCLE_ANGLE]);
            const double spin = own->points[i].values[CYCLE_SPIN];
            range = (ChartRange){fmin(range.x_from, angle), fmax(range.x_to, angle),
                                 fmin(range.y_from, spin), fmax(range.y_to, spin)};
        }
    }
    if (range.x_from > range.x_to) {
        return (ChartRange){-180, 180, -1, 1};
    }
    const double fastest = fmax(-range.y_from, range.y_to);
    if (range.x_to - range.x_from < 1e-2 && range.y_to - range.y_from < 1e-2 * fmax(1, fastest)) {
        // One point has no size of its own to fit.
        const double spin = axes_round_up(fmax(1, 1.25 * fastest));
        return (ChartRange){-180, 180, -spin, spin};
    }
    const double margin = is_one_cycle(section) ? 0.3 : 0.02;
    widen(&range.x_from, &range.x_to, margin);
    widen(&range.y_from, &range.y_to, margin);
    const bool goes_round = range.x_to - range.x_from > 270;
    range.x_from = goes_round ? -180 : range.x_from;
    range.x_to = goes_round ? 180 : range.x_to;
    return range;
}

Point driven_section_picture_place(const Axes *axes, const DataPoint *sample) {
    double angle = degrees(sample->values[CYCLE_ANGLE]);
    if (angle < axes->x.low || angle > axes->x.high) {
        angle += 360 * ceil((axes->x.low - angle) / 360);
    }
    return axes_point(axes, angle, sample->values[CYCLE_SPIN]);
}

static size_t count_dots(const Axes *axes, const DrivenSection *section) {
    const Results *results = dotted_results(section);
    size_t dots = 0;
    for (size_t series = 0; series < results->plan.series; series++) {
        const DataSeries *own = &results->series[series];
        for (size_t i = first_shown(section, series); i < own->count; i++) {
            dots += rect_contains(axes->area, driven_section_picture_place(axes, &own->points[i]));
        }
    }
    return dots;
}

static Color color_of(const Frame *frame, const Palette *palette, const DrivenSection *section,
                      size_t series) {
    if (section->attractor) {
        return color_faded(frame->theme->text, frame->theme->patterned ? 1 : 0.55);
    }
    // Steps of the golden section keep neighbouring orbits' hues apart.
    return series == 0 ? frame->theme->text : palette_at(palette, fmod(0.382 * (double)series, 1));
}

// Draws into `image`, which covers the axes, or as shapes if that is NULL.
static void draw_dots(Frame *frame, const Axes *axes, const DrivenSection *section, size_t dots,
                      Image *image) {
    const Results *results = dotted_results(section);
    const Palette palette = palette_hues(frame->theme);
    const double scale = frame->canvas->scale;
    const double usual = clamp(0.15 * axes->area.w / sqrt((double)dots + 1), 0.45, 1.1);
    // The scene's own orbit last, so that it is on top.
    for (size_t series = results->plan.series; series-- > 0;) {
        const DataSeries *own = &results->series[series];
        const Color color = color_of(frame, &palette, section, series);
        const bool bold = frame->theme->patterned && series == 0 && !section->attractor;
        const double radius = bold ? 2 * usual : usual;
        for (size_t i = first_shown(section, series); i < own->count; i++) {
            const Point at = driven_section_picture_place(axes, &own->points[i]);
            if (!rect_contains(axes->area, at)) {
                continue;
            }
            if (image) {
                const Point pixel = {(at.x - axes->area.x) * scale, (at.y - axes->area.y) * scale};
                raster_dot(image, pixel, radius * scale, color);
            } else {
                canvas_disc(frame->canvas, at, radius, color);
            }
        }
    }
}

static size_t draw_cycle(Frame *frame, const Axes *axes, const DrivenSection *section) {
    const DataSeries *own = &section->orbits->series[0];
    for (size_t i = first_shown(section, 0); i < own->count; i++) {
        const Point at = driven_section_picture_place(axes, &own->points[i]);
        if (rect_contains(axes->area, at)) {
            canvas_disc(frame->canvas, at, 4.5, frame->theme->text);
        }
    }
    return count_dots(axes, section);
}

static bool is_painted_for(const Painted *painted, ChartRange range, const Results *results) {
    return painted->instrument == results->plan.instrument &&
           painted->range.x_from == range.x_from && painted->range.x_to == range.x_to &&
           painted->range.y_from == range.y_from && painted->range.y_to == range.y_to;
}

size_t driven_section_picture_draw(Frame *frame, const Axes *axes, const DrivenSection *section) {
    const Results *results = dotted_results(section);
    if (is_one_cycle(section)) {
        return draw_cycle(frame, axes, section);
    }
    if (frame->canvas->use == CANVAS_VECTOR) {
        const size_t dots = count_dots(axes, section);
        if (dots <= MOST_SHAPES) {
            draw_dots(frame, axes, section, dots, NULL);
            return dots;
        }
    }
    Raster *raster = raster_of(frame, "driven section");
    Painted *painted = ui_memory(frame->ui, ui_id("driven section", 1), sizeof *painted, NULL);
    const ChartRange range = {axes->x.low, axes->x.high, axes->y.low, axes->y.high};
    if (!is_painted_for(painted, range, results)) {
        raster->revision = 0;
    }
    if (raster_begin(raster, frame, results, raster_size(frame, axes->area))) {
        *painted = (Painted){range, results->plan.instrument, count_dots(axes, section)};
        draw_dots(frame, axes, section, painted->dots, &raster->image);
    }
    canvas_image(frame->canvas, &raster->image, axes->area, (Color){255, 255, 255, 255});
    return painted->dots;
}
