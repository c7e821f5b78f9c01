#include "views/instruments/flip_colors.h"

#include "analysis/flip_map.h"
#include "base/number.h"
#include "scene/hide.h"
#include "scene/scene_build.h"
#include "views/instruments/halftone.h"

enum { BAR = 15, MOST_TICKS = 32, LABEL_HEIGHT = 14 };

// The times that may be marked on the bar, rising from one end to the other.
typedef struct {
    double times[MOST_TICKS]; // s
    int count;
} Ticks;

static double soonest_of(const Scene *shown, const Plan *plan) {
    if (hide_covers(shown, QUANTITY_PREDICTION)) {
        return number_rounded(plan->duration / 30, 1);
    }
    const Pendulum pendulum = scene_build_model(&plan->scene);
    const double fall = number_rounded(fmin(flip_map_fall_time(&pendulum), plan->duration), 1);
    return fmin(plan->duration / 5, fall);
}

FlipColors flip_colors_of(const Frame *frame, const Plan *plan) {
    const Theme *theme = frame->theme;
    FlipColors colors = {.palette = palette_heat(),
                         .no_flip = {6, 6, 12, 255},
                         .failed = {110, 130, 140, 255},
                         .boundary = {160, 170, 186, 255}};
    if (theme->patterned) {
        colors.palette = palette_greys();
        colors.no_flip = theme->background;
        colors.boundary = theme->text;
    }
    if (plan) {
        colors.soonest = soonest_of(frame->scene, plan);
        colors.latest = plan->duration;
        colors.offset = log(colors.soonest);
        colors.gain = 1 / log(colors.latest / colors.soonest);
    }
    return colors;
}

Color flip_colors_at(const FlipColors *colors, double t) {
    if (t == 0) {
        return (Color){0};
    }
    if (isnan(t)) {
        return colors->failed;
    }
    if (isinf(t)) {
        return colors->no_flip;
    }
    return palette_at(&colors->palette, (logf((float)t) - colors->offset) * colors->gain);
}

static Ticks ticks_of(const FlipColors *colors) {
    static const double factors[] = {1, 2, 5};
    Ticks ticks = {.times = {colors->soonest}, .count = 1};
    for (int decade = 0; decade < (MOST_TICKS - 2) / COUNT_OF(factors); decade++) {
        for (int i = 0; i < COUNT_OF(factors); i++) {
            const double t = factors[i] * pow(10, floor(log10(colors->soonest)) + decade);
            if (t > colors->soonest && t < colors->latest) {
                ticks.times[ticks.count++] = t;
            }
        }
    }
    ticks.times[ticks.count++] = colors->latest;
    return ticks;
}

// From left to right, or from top to bottom.
static void draw_bar(Frame *frame, const FlipColors *colors, Rect bar, bool upright) {
    if (frame->theme->patterned) {
        halftone_draw_scale(frame, &colors->palette, bar, upright);
    } else if (upright) {
        palette_draw_upright(frame->canvas, &colors->palette, bar);
    } else {
        palette_draw(frame->canvas, &colors->palette, bar);
    }
}

static void draw_swatch(Frame *frame, const FlipColors *colors, Rect rect) {
    canvas_box(frame->canvas, rect, 0, colors->no_flip);
    canvas_outline(frame->canvas, rect, 0,
                   (Pen){1, frame->theme->patterned ? frame->theme->text : frame->theme->line});
}

// Where the time `t` (s) is marked: a point on the bar's edge, and the box of its label.
typedef struct {
    Point at;
    Rect box;
    Text label;
} Mark;

static Mark mark_of(Frame *frame, const FlipColors *colors, Rect labels, bool upright, double t) {
    const double fraction = (log(t) - colors->offset) * colors->gain;
    Mark mark = {.label = text_format("%s s", number_short(t, 3).s)};
    const double width = canvas_text_width(frame->canvas, (TextStyle){UI_SMALL}, mark.label.s) + 1;
    if (upright) {
        mark.at = (Point){labels.x, labels.y + (labels.h - 1) * fraction};
        mark.box = (Rect){labels.x + 5, mark.at.y - LABEL_HEIGHT / 2.0, width, LABEL_HEIGHT};
    } else {
        mark.at = (Point){labels.x + (labels.w - 1) * fraction, labels.y};
        mark.box = (Rect){mark.at.x - width / 2, labels.y, width, labels.h};
    }
    mark.box = rect_kept_in(mark.box, labels);
    return mark;
}

static bool crowds(Rect a, Rect b) {
    const Rect shared = rect_overlap(rect_inset(a, -6, -2), b);
    return shared.w > 0 && shared.h > 0;
}

// Those that would crowd the one before, or the last, are left out.
static void draw_marks(Frame *frame, const FlipColors *colors, Rect labels, bool upright) {
    const Ticks ticks = ticks_of(colors);
    const Rect last = mark_of(frame, colors, labels, upright, colors->latest).box;
    Rect before = {0};
    for (int i = 0; i < ticks.count; i++) {
        const Mark mark = mark_of(frame, colors, labels, upright, ticks.times[i]);
        if (i + 1 < ticks.count && (crowds(mark.box, before) || crowds(mark.box, last))) {
            continue;
        }
        canvas_text_fit(frame->canvas, mark.box, (TextStyle){UI_SMALL, frame->theme->quiet},
                        mark.label.s);
        canvas_rule(frame->canvas, mark.at, point_moved(mark.at, upright ? 3 : 0, upright ? 0 : 3),
                    frame->theme->quiet);
        before = mark.box;
    }
}

void flip_colors_draw_legend(Frame *frame, Rect *body, const Results *results) {
    const FlipColors colors = flip_colors_of(frame, results ? &results->plan : NULL);
    Rect bar = rect_cut_top(body, BAR);
    Rect labels = rect_cut_top(body, 24);
    const Rect swatch = rect_cut_right(&bar, 42);
    draw_swatch(frame, &colors, swatch);
    canvas_text_fit(frame->canvas, rect_cut_right(&labels, swatch.w),
                    (TextStyle){UI_SMALL, frame->theme->quiet, ALIGN_CENTRE}, "no flip");
    rect_cut_right(&bar, 8);
    labels.w = bar.w;
    draw_bar(frame, &colors, bar, false);
    if (results) {
        draw_marks(frame, &colors, labels, false);
    }
}

void flip_colors_draw_upright_legend(Frame *frame, Rect rect, const Results *results) {
    const FlipColors colors = flip_colors_of(frame, results ? &results->plan : NULL);
    Rect row = rect_cut_bottom(&rect, BAR);
    draw_swatch(frame, &colors, rect_cut_left(&row, BAR));
    canvas_text_draw(frame->canvas, point_moved(rect_left(row), 5, 0),
                     (TextStyle){UI_SMALL, frame->theme->quiet}, "no flip");
    rect_cut_bottom(&rect, 6);
    draw_bar(frame, &colors, rect_cut_left(&rect, BAR), true);
    if (results) {
        draw_marks(frame, &colors, rect, true);
    }
}
