#include "export/handout_pages.h"

#include "export/handout_figure.h"
#include "export/paper.h"

enum { BLOCK_GAP = 14, LEAST_LINES = 2, MOST_LINES = 6 };

void handout_pages_begin(HandoutPages *pages, Canvas *scratch, const HandoutSpec *spec) {
    *pages = (HandoutPages){.body = paper_inside(paper_sheet(spec->paper))};
    rect_cut_bottom(&pages->body, HANDOUT_FOOTER);
    pages->heading = handout_text_heading(scratch, spec, pages->body) + BLOCK_GAP;
}

static double figure_width(const HandoutPages *pages) {
    return pages->body.w - HANDOUT_INDENT;
}

// With the least room that will do. Text that overfills a page gets smaller type.
static Block measure_step(const HandoutPages *pages, Canvas *scratch, const HandoutSpec *spec,
                          int step) {
    const Step *own = &spec->lesson->steps[step];
    const double most = pages->body.h - (step == 0 ? pages->heading : 0);
    const FigureShape shape = handout_figure_shape(own);
    Block block = {.room = {.type = 1, .figure = shape.least * figure_width(pages)},
                   .tallest_figure = shape.most * figure_width(pages)};
    if (!spec->answers && (own->question[0] || own->choice_count > 0)) {
        block.room.lines = own->choice_count > 0 ? LEAST_LINES : LEAST_LINES + 1;
    }
    for (;;) {
        Rect figure;
        block.height = handout_text_step(scratch, spec, step, block.room, pages->body, &figure);
        if (block.height <= most || block.room.type < 0.1) {
            return block;
        }
        block.room.type *= 0.93;
    }
}

// Gives out what the blocks from `first` up to `end` leave of a page: a little to each figure in
// turn, and now and then a ruled line.
static void grow(HandoutPages *pages, int first, int end, double spare) {
    const int nudge = 2;
    const int rounds_a_line = 2 * HANDOUT_LINE_PITCH / nudge;
    for (int round = 1; round <= MOST_LINES * rounds_a_line; round++) {
        for (Block *block = &pages->blocks[first]; block < &pages->blocks[end]; block++) {
            StepRoom *room = &block->room;
            double taken = 0;
            if (round % rounds_a_line == 0 && room->lines > 0 && room->lines < MOST_LINES &&
                spare >= HANDOUT_LINE_PITCH) {
                room->lines++;
                taken = HANDOUT_LINE_PITCH;
            } else if (room->figure < block->tallest_figure && spare >= nudge) {
                room->figure += nudge;
                taken = nudge;
            }
            block->height += taken;
            spare -= taken;
        }
    }
}

static void place_all(HandoutPages *pages) {
    int first = 0;
    while (first < pages->block_count) {
        const int page = pages->page_count++;
        double top = pages->body.y + (page == 0 ? pages->heading : 0);
        double spare = pages->body.y + pages->body.h - top - pages->blocks[first].height;
        int end = first + 1;
        while (end < pages->block_count && BLOCK_GAP + pages->blocks[end].height <= spare) {
            spare -= BLOCK_GAP + pages->blocks[end++].height;
        }
        // The summary, which has no figure, takes the last step along to its page.
        const Block *last = &pages->blocks[pages->block_count - 1];
        if (&pages->blocks[end] == last && last->room.figure == 0 && end - first > 1 &&
            last[-1].height + BLOCK_GAP + last->height <= pages->body.h) {
            spare += BLOCK_GAP + pages->blocks[--end].height;
        }
        grow(pages, first, end, spare);
        for (; first < end; first++) {
            pages->blocks[first].page = page;
            pages->blocks[first].top = top;
            top += pages->blocks[first].height + BLOCK_GAP;
        }
    }
}

void handout_pages_add(HandoutPages *pages, Canvas *scratch, const HandoutSpec *spec) {
    const int index = pages->block_count;
    if (index < spec->lesson->step_count) {
        pages->blocks[pages->block_count++] = measure_step(pages, scratch, spec, index);
        return;
    }
    if (spec->answers && spec->lesson->summary[0]) {
        pages->blocks[pages->block_count++] =
            (Block){.height = handout_text_summary(scratch, spec, pages->body)};
    }
    place_all(pages);
}
