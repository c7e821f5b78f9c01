// Potential, kinetic and heat, stacked, so that a level top shows that their sum is kept.
#include "views/plots.h"

#include "base/number.h"
#include "views/time_plot.h"

enum { COLUMNS = 200, LEVELS = 4 }; // the levels: the floor, then the top of each kind

typedef struct {
    double t[COLUMNS + 2];
    double levels[LEVELS][COLUMNS + 2]; // J
    int count;
} Stack;

static void add_column(Stack *stack, const Sample *sample) {
    const Energy energy = sample->readings[ROLE_A].energy;
    const int i = stack->count++;
    stack->t[i] = sample->moment.t;
    stack->levels[1][i] = energy.potential;
    stack->levels[2][i] = energy.potential + energy.kinetic;
    stack->levels[3][i] = energy.potential + energy.kinetic + sample->moment.motions[ROLE_A].heat;
}

// Takes the same samples from frame to frame, so that the peaks do not shimmer.
static void fill_stack(Stack *stack, const Experiment *experiment, Axis time) {
    const History *history = &experiment->history;
    const int64_t stride = (int64_t)ceil((time.high - time.low) /
                                         fmax(RUN_SAMPLE_S, experiment->run.tick) / (COLUMNS - 4));
    const int64_t end = history_after(history, experiment->shown.moment.t);
    int64_t index = (history_after(history, time.low) - 1) / stride * stride;
    for (index = index < history->first ? history->first : index;
         index < end && stack->count <= COLUMNS; index += stride) {
        add_column(stack, history_at(history, index));
    }
    add_column(stack, &experiment->shown);
}

// The potential is negative where a counterweight stands above its pivot.
static Axis energy_axis(const Frame *frame, const Stack *stack) {
    const double floor = fmin(0, 2 * frame->experiment->run.pendulums[ROLE_A].model.d);
    double top = 0;
    for (int i = 0; i < stack->count; i++) {
        top = fmax(top, stack->levels[LEVELS - 1][i]);
    }
    return (Axis){floor < 0 ? -axes_round_up(-floor) : 0,
                  top > 0 || floor == 0 ? axes_round_up(top * 1.03) : 0};
}

static void draw_stack(Frame *frame, const Axes *axes, const Stack *stack, const Color *colors,
                       int kinds) {
    Point edges[LEVELS][COLUMNS + 2];
    for (int level = 0; level < LEVELS; level++) {
        for (int i = 0; i < stack->count; i++) {
            edges[level][i] =
                axes_point(axes, stack->t[i], level ? stack->levels[level][i] : axes->y.low);
        }
    }
    const Rect outer = canvas_clip(frame->canvas, axes->area);
    for (int kind = 0; kind < kinds; kind++) {
        canvas_band(frame->canvas, edges[kind], edges[kind + 1], stack->count,
                    color_faded(colors[kind], 0.7));
    }
    for (int kind = kinds - 1; kind >= 0; kind--) {
        for (int i = 0; i < stack->count; i++) {
            canvas_to(frame->canvas, edges[kind + 1][i], (Pen){1.5, colors[kind]});
        }
        canvas_lift(frame->canvas);
    }
    canvas_unclip(frame->canvas, outer);
}

void energy_plot_draw(Frame *frame, Rect rect) {
    static const char *const names[] = {"potential", "kinetic", "heat"};
    const Experiment *experiment = frame->experiment;
    const Color colors[] = {frame->theme->violet, frame->theme->good, frame->theme->bad};
    const int kinds = experiment_latest(experiment)->motions[ROLE_A].heat > 0 ||
                              frame->scene->friction1 + frame->scene->friction2 > 0
                          ? 3
                          : 2;
    const bool named = run_has_twin(&experiment->run) && rect.w > (kinds == 3 ? 340 : 290);
    Card card = ui_card(frame->ui, rect, named ? "Energy of A, J" : "Energy, J");
    if (card.header.w < (kinds == 3 ? 180 : 130)) {
        card.header = rect_cut_top(&card.body, 14);
    }
    for (int kind = kinds - 1; kind >= 0; kind--) {
        ui_legend(frame->ui, &card.header, colors[kind], names[kind]);
    }

    Stack stack = {.count = 0};
    const Axis time = time_plot_window(frame);
    fill_stack(&stack, experiment, time);
    const Axes axes = axes_draw(frame->ui, card.body, time, energy_axis(frame, &stack));
    draw_stack(frame, &axes, &stack, colors, kinds);

    const Sample *sample = time_plot_probe(frame, ui_id("energy plot", 0), &axes);
    if (sample) {
        const Energy energy = sample->readings[ROLE_A].energy;
        const double values[] = {energy.potential, energy.kinetic,
                                 sample->moment.motions[ROLE_A].heat};
        Text lines = {""};
        for (int kind = kinds - 1; kind >= 0; kind--) {
            text_append(lines.s, sizeof lines.s, "%s %s J\n", names[kind],
                        number_short(values[kind], 4).s);
        }
        time_plot_read_out(frame, &axes, sample, lines.s);
    }
}
