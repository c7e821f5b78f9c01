// The kinds of energy, stacked, so that a level top shows that their sum is kept.
#include "views/plots/plots.h"

#include "base/number.h"
#include "physics/trebuchet.h"
#include "views/plots/body_plot.h"
#include "views/plots/time_plot.h"

enum { COLUMNS = 200, KINDS = 4 };

// From the bottom of the stack up.
typedef struct {
    int count;
    const char *names[KINDS];
    Color colors[KINDS];
    double values[KINDS]; // J
} Kinds;

typedef struct {
    double t[COLUMNS + 2];
    double tops[KINDS][COLUMNS + 2]; // J
    int count;
} Stack;

// A trebuchet's energy is parted by where it is: in the raised weight, the beam's spin or the shot.
static Kinds kinds_of(const Frame *frame, const Sample *sample) {
    const Theme *theme = frame->theme;
    const Pendulum *p = &frame->experiment->run.pendulums[ROLE_A];
    const Motion *motion = &sample->moment.motions[ROLE_A];
    const Readings *r = &sample->readings[ROLE_A];
    if (p->system != SYSTEM_TREBUCHET) {
        return (Kinds){3,
                       {"potential", "kinetic", "heat"},
                       {theme->violet, theme->good, theme->bad},
                       {r->energy.potential, r->energy.kinetic, motion->heat}};
    }
    const Bodies *b = &p->bodies;
    const double beam =
        0.5 * (b->i1 + b->m1 * b->c1 * b->c1) * motion->state.omega1 * motion->state.omega1;
    const double shot =
        r->energy.kinetic - beam + b->m2 * b->g * (r->pose.y2 + p->trebuchet.pivot_height);
    return (Kinds){4,
                   {"weight's height", "beam", "shot", "heat"},
                   {theme->violet, theme->good, theme->a, theme->bad},
                   {trebuchet_stored(b, motion->state.theta1), beam, shot, motion->heat}};
}

static void add_column(Stack *stack, const Frame *frame, const Sample *sample) {
    const Kinds kinds = kinds_of(frame, sample);
    double top = 0;
    for (int kind = 0; kind < KINDS; kind++) {
        top += kinds.values[kind];
        stack->tops[kind][stack->count] = top;
    }
    // A shot below the ground has negative energy, which must not lift the bands above the total.
    for (int kind = 0; kind < KINDS; kind++) {
        stack->tops[kind][stack->count] = fmin(top, stack->tops[kind][stack->count]);
    }
    stack->t[stack->count++] = sample->moment.t;
}

// Takes the same samples from frame to frame, so that the peaks do not shimmer.
static void fill_stack(Stack *stack, const Frame *frame, Axis time) {
    const Experiment *experiment = frame->experiment;
    const History *history = &experiment->history;
    const int64_t stride = (int64_t)ceil((time.high - time.low) /
                                         fmax(RUN_SAMPLE_S, experiment->run.tick) / (COLUMNS - 4));
    const int64_t end =
        history_after(history, fmin(experiment->shown.moment.t, time.high + RUN_SAMPLE_S));
    int64_t index = (history_after(history, time.low) - 1) / stride * stride;
    for (index = index < history->first ? history->first : index;
         index < end && stack->count <= COLUMNS; index += stride) {
        add_column(stack, frame, history_at(history, index));
    }
    if (experiment->shown.moment.t <= time.high) {
        add_column(stack, frame, &experiment->shown);
    }
}

// The potential of a top-heavy pendulum is negative.
static Axis energy_axis(const Frame *frame, const Stack *stack) {
    const Pendulum *p = &frame->experiment->run.pendulums[ROLE_A];
    const double floor = p->system == SYSTEM_TREBUCHET ? 0 : fmin(0, 2 * p->model.d);
    double top = 0;
    for (int i = 0; i < stack->count; i++) {
        top = fmax(top, stack->tops[KINDS - 1][i]);
    }
    return (Axis){floor < 0 ? -axes_round_up(-floor) : 0,
                  top > 0 || floor == 0 ? axes_round_up(top * 1.03) : 0};
}

static void draw_stack(Frame *frame, const Axes *axes, const Stack *stack, const Kinds *kinds) {
    Point edges[KINDS + 1][COLUMNS + 2];
    for (int level = 0; level <= KINDS; level++) {
        for (int i = 0; i < stack->count; i++) {
            edges[level][i] =
                axes_point(axes, stack->t[i], level ? stack->tops[level - 1][i] : axes->y.low);
        }
    }
    const Rect outer = canvas_clip(frame->canvas, axes->area);
    for (int kind = 0; kind < kinds->count; kind++) {
        canvas_band(frame->canvas, edges[kind], edges[kind + 1], stack->count,
                    color_faded(kinds->colors[kind], 0.7));
    }
    for (int kind = kinds->count - 1; kind >= 0; kind--) {
        for (int i = 0; i < stack->count; i++) {
            canvas_to(frame->canvas, edges[kind + 1][i], (Pen){1.5, kinds->colors[kind]});
        }
        canvas_lift(frame->canvas);
    }
    canvas_unclip(frame->canvas, outer);
}

// The legend goes under the title if there is no room beside it.
static Rect draw_card(Frame *frame, Rect rect, const Kinds *kinds) {
    double legend = 0;
    for (int kind = 0; kind < kinds->count; kind++) {
        legend += 21 + canvas_text_width(frame->canvas, (TextStyle){UI_SMALL}, kinds->names[kind]);
    }
    const bool named = run_has_twin(&frame->experiment->run) && rect.w > legend + 140;
    Card card = ui_card(frame->ui, rect, named ? "Energy of A, J" : "Energy, J");
    if (card.header.w < legend - 8) {
        card.header = rect_cut_top(&card.body, 14);
    }
    for (int kind = kinds->count - 1; kind >= 0; kind--) {
        ui_legend(frame->ui, &card.header, kinds->colors[kind], kinds->names[kind]);
    }
    return card.body;
}

void energy_plot_draw(Frame *frame, Rect rect) {
    const Experiment *experiment = frame->experiment;
    const Model *model = &experiment->run.pendulums[ROLE_A].model;
    const bool heats = model->b1 + model->b2 > 0 || frame->scene->system == SYSTEM_BELL;
    Stack stack = {.count = 0};
    const Axis time = body_plot_window(frame);
    fill_stack(&stack, frame, time);
    Kinds kinds = kinds_of(frame, &experiment->shown);
    const int last = stack.count - 1;
    kinds.count -= !heats && (last < 0 || stack.tops[kinds.count - 1][last] ==
                                              stack.tops[kinds.count - 2][last]);
    const Axes axes =
        axes_draw(frame->ui, draw_card(frame, rect, &kinds), time, energy_axis(frame, &stack));
    draw_stack(frame, &axes, &stack, &kinds);

    const Sample *sample = time_plot_probe(frame, ui_id("energy plot", 0), &axes);
    if (sample) {
        const Kinds then = kinds_of(frame, sample);
        Text lines = {""};
        for (int kind = kinds.count - 1; kind >= 0; kind--) {
            text_append(lines.s, sizeof lines.s, "%s %s J\n", then.names[kind],
                        number_short(then.values[kind], 4).s);
        }
        time_plot_read_out(frame, &axes, sample, lines.s);
    }
}
