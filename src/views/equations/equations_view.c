#include "views/equations/equations_view.h"

#include "scene/hide.h"
#include "views/common/panes.h"
#include "views/equations/chart.h"
#include "views/equations/term_signs.h"
#include "views/stage/stage.h"
#include "views/systems/table.h"

// Layout units. Beside a narrower stage, the sentence runs under the whole view.
enum { WIDE_STAGE = 270, LEAST_STAGE = 140, CHART_WIDTH = 420, LEAST_CHART_HEIGHT = 220 };
enum { LONGEST_SENTENCE = 135 }; // characters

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
    Rect stage, sentence, chart;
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
    const EquationSubject subject = {figure_pendulum(figure), figure_motion(figure),
                                     figure_readings(figure), figure->run->energy_scale};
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

// Enough for any sentence, so that nothing moves as the pointer does.
static double sentence_height(double width, double size) {
    return ceil(LONGEST_SENTENCE * 0.53 * size / fmax(width, 100)) * 1.4 * size + 4;
}

static Areas divide_upright(Rect rect, bool has_sentence) {
    Areas areas = {.sentence_size = UI_TEXT - 1};
    const double sentence = has_sentence ? sentence_height(rect.w, areas.sentence_size) : 0;
    const double stage = fmin(0.36 * rect.h, rect.h - sentence - LEAST_CHART_HEIGHT);
    if (stage >= 0.75 * PANE_LEAST_STAGE) {
        areas.stage = rect_cut_top(&rect, stage);
        areas.sentence = rect_inset(rect_cut_top(&rect, sentence), 4, 0);
    }
    areas.chart = rect;
    return areas;
}

static Areas divide(const Frame *frame, Rect rect, bool has_sentence) {
    if (rect.w < 0.9 * rect.h || rect.w < LEAST_STAGE + 0.8 * CHART_WIDTH) {
        return divide_upright(rect, has_sentence);
    }
    Areas areas = {.sentence_size = UI_TEXT + 1};
    const double width =
        clamp(fmin(0.36 * rect.w, rect.w - CHART_WIDTH), LEAST_STAGE, 1.3 * rect.h);
    const bool under_stage = width >= WIDE_STAGE && rect.h >= 1.2 * width && !frame->ui->compact;
    if (has_sentence && !under_stage) {
        areas.sentence_size = UI_SMALL + 1;
        areas.sentence = rect_cut_bottom(&rect, sentence_height(rect.w, areas.sentence_size));
        rect_cut_top(&areas.sentence, 3);
    }
    areas.stage = rect_cut_left(&rect, width);
    rect_cut_left(&rect, 4);
    if (has_sentence && under_stage) {
        const double height = sentence_height(width - 2 * UI_PAD, areas.sentence_size);
        areas.sentence = rect_inset(rect_cut_bottom(&areas.stage, height + UI_GAP), UI_PAD, 0);
    }
    areas.chart = rect;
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

    const bool has_sentence =
        frame->status->mode != MODE_PICTURE || chosen.kind != TERM_NONE || equations.note;
    const bool alone = frame->status->only.kind == PART_CHART;
    const Areas areas = alone ? (Areas){.chart = rect} : divide(frame, rect, has_sentence);
    if (areas.stage.w > 0) {
        Marking marking = {&equations, figure.sample, chosen};
        stage_draw_marked(frame, areas.stage, (StageMarks){mark_figure, &marking});
    }
    draw_sentence(frame, &areas, &equations, terms_find(&equations, chosen));

    const TermChoice before = *choice;
    const bool values = frame_shows_readouts(frame) && !hide_covers(frame->scene, QUANTITY_FORCE);
    choice->pointed = (TermId){TERM_NONE, 0};
    chart_draw((Chart){frame, &equations, choice, chosen, values}, areas.chart);
    if (!terms_same(before.pointed, choice->pointed) ||
        !terms_same(before.pinned, choice->pinned)) {
        ui_animate(frame->ui);
    }
}
