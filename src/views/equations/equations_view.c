#include "views/equations/equations_view.h"

#include "scene/hide.h"
#include "views/common/picked_link.h"
#include "views/equations/chart.h"
#include "views/equations/term_signs.h"
#include "views/plots/step_plots.h"
#include "views/stage/stage.h"
#include "views/systems/table.h"

// Layout units. Beside a narrower stage, the sentence runs under the whole view.
enum { WIDE_STAGE = 270, LEAST_STAGE = 120, CHART_WIDTH = 420, LEAST_CHART_HEIGHT = 190 };
enum { STAGE_GAP = 4, SENTENCE_MARGIN = 6 };

// What the view remembers between updates.
typedef struct {
    TermChoice choice;
    // When any of these changes, the pin goes back to the scene's `term`.
    TermKind asked;
    uint64_t opened;
    int step;
    EquationsPart part;
} Memory;

typedef struct {
    Rect stage, sentence, chart, plots;
    double sentence_size;
} Areas;

static TermId first_term_of(const Equations *equations, TermKind kind) {
    for (int row = 0; row < equations->row_count; row++) {
        if (terms_find(equations, (TermId){kind, row})) {
            return (TermId){kind, row};
        }
    }
    return (TermId){kind, 0};
}

static void follow_scene(const Frame *frame, const Equations *equations, Memory *memory) {
    const Scene *scene = frame->scene;
    const Status *status = frame->status;
    if (memory->asked != scene->term || memory->opened != status->opened ||
        memory->step != status->step || memory->part != scene->equations) {
        *memory = (Memory){.choice.pinned = first_term_of(equations, scene->term),
                           .asked = scene->term,
                           .opened = status->opened,
                           .step = status->step,
                           .part = scene->equations};
    }
}

static void write_equations(const Figure *figure, Equations *equations) {
    const Moment *moment = &figure->sample->moment;
    const EquationSubject subject = {figure_pendulum(figure),
                                     figure_motion(figure),
                                     figure_readings(figure),
                                     moment->energy_scales[ROLE_A],
                                     .picked_body = picked_link_body(figure->scene),
                                     .t = moment->t};
    *equations = (Equations){.row_count = 0};
    system_view(figure->scene)->write_equations(&subject, equations);
}

typedef struct {
    Equations *equations;
    const Sample *written_for;
    TermId chosen;
} Marking;

// The equations follow a pose that is being dragged.
static void mark_figure(const Figure *figure, void *context) {
    const Marking *marking = context;
    if (figure->sample != marking->written_for) {
        write_equations(figure, marking->equations);
    }
    const Term *term = terms_find(marking->equations, marking->chosen);
    if (term) {
        term_signs_draw(figure, term);
    }
}

static double text_height(const Chart *chart, const char *text, double width, double size) {
    return canvas_text_height(chart->frame->canvas, width, (TextStyle){size}, text ? text : "");
}

// Enough for any of the sentences, so that nothing moves as the pointer does.
static double sentence_height(const Chart *chart, double width, double size) {
    const Equations *equations = chart->equations;
    if (chart->frame->status->mode == MODE_PICTURE && chart->chosen.kind == TERM_NONE &&
        !equations->note) {
        return 0;
    }
    double height = text_height(chart, equations->note, width, size);
    for (TermId id = {.row = 0}; id.row < equations->row_count; id.row++) {
        for (id.kind = 0; id.kind < TERM_KINDS; id.kind++) {
            const Term *term = terms_find(equations, id);
            height = fmax(height, term ? text_height(chart, term->sentence.s, width, size) : 0);
        }
    }
    return height + SENTENCE_MARGIN;
}

// Takes the sentence's strip off the bottom of `rect`.
static void cut_sentence(const Chart *chart, Rect *rect, double size, double indent, Areas *areas) {
    const double height = sentence_height(chart, rect->w - 2 * indent, size);
    areas->sentence = rect_inset(rect_cut_bottom(rect, height), indent, SENTENCE_MARGIN / 2.0);
    areas->sentence_size = size;
}

// With too little room for a stage, there is only the chart.
static Areas divide_upright(const Chart *chart, Rect rect) {
    Areas areas = {.chart = rect};
    const double least = LEAST_STAGE + sentence_height(chart, rect.w - 2 * 4, UI_SMALL + 1);
    if (rect.h - least >= LEAST_CHART_HEIGHT) {
        const double wanted = fmin(0.45 * rect.h, rect.h - chart_least_height(chart, rect.w));
        areas.stage = rect_cut_top(&areas.chart, fmax(least, wanted));
        cut_sentence(chart, &areas.stage, UI_SMALL + 1, 4, &areas);
    }
    return areas;
}

// The stage narrows to let each row of the motion have one line, if that leaves it enough.
static double stage_width(const Chart *chart, Rect rect) {
    const double usual =
        clamp(fmin(0.36 * rect.w, rect.w - CHART_WIDTH), LEAST_STAGE, 1.3 * rect.h);
    const double left = rect.w - STAGE_GAP - chart_least_width(chart);
    return left >= fmax(LEAST_STAGE, 0.75 * usual) ? fmin(usual, left) : usual;
}

static Areas divide(const Chart *chart, Rect rect) {
    if (rect.w < 0.9 * rect.h || rect.w < LEAST_STAGE + 0.8 * CHART_WIDTH) {
        return divide_upright(chart, rect);
    }
    Areas areas = {.chart = rect};
    const double width = stage_width(chart, rect);
    const bool under_stage = width >= WIDE_STAGE && rect.h >= 1.2 * width;
    if (!under_stage) {
        cut_sentence(chart, &areas.chart, UI_SMALL, 4, &areas);
    }
    areas.stage = rect_cut_left(&areas.chart, width);
    rect_cut_left(&areas.chart, STAGE_GAP);
    if (under_stage) {
        rect_cut_bottom(&areas.stage, UI_GAP);
        cut_sentence(chart, &areas.stage, UI_TEXT + 1, UI_GAP, &areas);
    }
    return areas;
}

// A step's plots share the pendulum's room if both are then large enough, or else take a row.
static Areas divide_with_plots(const Chart *chart, Rect rect) {
    const Frame *frame = chart->frame;
    Areas areas = divide(chart, rect);
    if (step_plots_count(frame) == 0 || frame->drawer_open) {
        return areas;
    }
    areas.plots = step_plots_cut_from_stage(frame, &areas.stage);
    if (step_plots_fit(frame, areas.plots)) {
        if (areas.plots.x < areas.chart.x) {
            rect_cut_right(&areas.plots, STAGE_GAP);
        } else {
            rect_cut_bottom(&areas.plots, STAGE_GAP);
        }
        return areas;
    }
    const Rect row = step_plots_cut_row(frame, &rect);
    areas = divide(chart, rect);
    areas.plots = row;
    return areas;
}

static void draw_sentence(Frame *frame, const Areas *areas, const Equations *equations,
                          const Term *term) {
    TextStyle style = {areas->sentence_size, frame->theme->quiet};
    const char *text = equations->note;
    if (term) {
        style.color = terms_color(frame->theme, term->kind);
        text = term->sentence.s;
    } else if (!text && frame->status->mode == MODE_CONTROLS) {
        text = ui_hint(frame->ui, "Point at a term to see what it is.",
                       "Tap a term to see what it is.");
    }
    if (text && areas->sentence.h > 0) {
        canvas_text_paragraph(frame->canvas, areas->sentence, style, text);
    }
}

void equations_view_draw(Frame *frame, Rect rect) {
    Memory *memory = ui_memory(frame->ui, ui_id("equations", 0), sizeof *memory, NULL);
    const Figure figure = {.scene = frame->scene,
                           .run = &frame->experiment->run,
                           .sample = &frame->experiment->shown,
                           .role = ROLE_A};
    Equations equations;
    write_equations(&figure, &equations);
    follow_scene(frame, &equations, memory);
    TermChoice *choice = &memory->choice;
    const TermId chosen = choice->pointed.kind != TERM_NONE ? choice->pointed : choice->pinned;

    const bool values = frame_shows_readouts(frame) && !hide_covers(frame->scene, QUANTITY_FORCE);
    const Chart chart = {frame, &equations, choice, chosen, values};
    const bool alone = frame->status->only.kind == PART_CHART;
    const Areas areas = alone ? (Areas){.chart = rect} : divide_with_plots(&chart, rect);
    if (areas.stage.w > 0) {
        Marking marking = {&equations, figure.sample, chosen};
        stage_draw_marked(frame, areas.stage, (StageMarks){mark_figure, &marking});
    }
    step_plots_draw(frame, areas.plots);
    draw_sentence(frame, &areas, &equations, terms_find(&equations, chosen));

    const TermChoice before = *choice;
    choice->pointed = (TermId){TERM_NONE, 0};
    chart_draw(chart, areas.chart);
    if (!terms_same(before.pointed, choice->pointed) ||
        !terms_same(before.pinned, choice->pinned)) {
        ui_animate(frame->ui);
    }
}
