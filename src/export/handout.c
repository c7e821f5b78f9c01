#include "export/handout.h"

#include "base/memory.h"
#include "export/handout_figure.h"
#include "export/handout_pages.h"
#include "export/picture.h"
#include "export/playback.h"
#include "export/vector.h"

#include <stdlib.h>

// The canvas rounds to whole pixels, so it is given many to a point.
static const double text_pixels = 8;
static const double figure_pixels = 3.2; // and the maps in a figure have this detail: 230 an inch

struct Handout {
    HandoutSpec spec;
    Rect sheet;
    Canvas canvas; // for the text and the figures in turn, so that they share their fonts
    HandoutPages pages;
    Playback playback;
    VectorFile *file; // NULL once it is complete
    int block;        // the one being made
    // Guesses in seconds of work: of all the steps, and of those that are done.
    double work, work_done;
    double progress;
};

static void begin_text(Handout *handout, Color background) {
    const Size size = {(int)lround(handout->sheet.w * text_pixels),
                       (int)lround(handout->sheet.h * text_pixels)};
    canvas_begin(&handout->canvas, size, text_pixels, background);
}

Handout *handout_create(const HandoutSpec *spec, Output *output, Error *error) {
    Handout *handout = memory_zeroed(1, sizeof *handout);
    handout->spec = *spec;
    handout->sheet = paper_sheet(spec->paper);
    if (!handout_figure_check_work(spec, error) ||
        !canvas_init(&handout->canvas, CANVAS_VECTOR, error)) {
        handout_destroy(handout);
        return NULL;
    }
    for (int step = 0; step < spec->lesson->step_count; step++) {
        handout->work += handout_figure_guess(spec, step);
    }
    begin_text(handout, (Color){0});
    handout_pages_begin(&handout->pages, &handout->canvas, spec);
    handout->playback = playback_create((PlaybackSpec){.scene = lesson_scene(spec->lesson, 0),
                                                       .lesson = spec->lesson,
                                                       .threads = spec->threads,
                                                       .slice = spec->slice});
    handout->file = vector_open(output, FORMAT_PDF, handout->sheet, handout_text_title(spec));
    return handout;
}

void handout_destroy(Handout *handout) {
    if (handout) {
        if (handout->file) {
            Error ignored;
            vector_close(handout->file, &ignored);
        }
        playback_destroy(&handout->playback);
        canvas_destroy(&handout->canvas);
        free(handout);
    }
}

static void begin_page(Handout *handout, int page) {
    const HandoutSpec *spec = &handout->spec;
    const Rect body = handout->pages.body;
    begin_text(handout, theme_get(spec->theme)->background);
    if (page == 0) {
        handout_text_heading(&handout->canvas, spec, body);
    } else {
        vector_turn_page(handout->file);
    }
    const Rect footer = {body.x, body.y + body.h, body.w, HANDOUT_FOOTER};
    handout_text_footer(&handout->canvas, spec, footer, page, handout->pages.page_count);
    vector_place(handout->file, &handout->canvas, handout->sheet);
}

static void draw_figure(Handout *handout, Rect place) {
    const HandoutSpec *spec = &handout->spec;
    const Playback *playback = &handout->playback;
    Scene *scene = &playback->experiment->scene;
    scene->plots = handout_figure_plots(scene);
    const Subject subject = {
        .experiment = playback->experiment,
        .kept = &playback->kept,
        .analyzer = playback->analyzer,
        .race = playback_race(playback),
        .lesson = spec->lesson,
        .step = handout->block,
        .theme = spec->theme,
        .size = {(int)lround(place.w * figure_pixels), (int)lround(place.h * figure_pixels)},
        .only = {PART_VIEW},
        .clean = !spec->answers,
        .sketch = handout_figure_is_sketch(spec, handout->block),
        .answer_shown = spec->answers};
    Ui *ui = memory_zeroed(1, sizeof *ui); // it must remember nothing of the step before
    picture_draw_subject(&handout->canvas, ui, &subject);
    vector_place(handout->file, &handout->canvas, place);
    ui_destroy(ui);
    free(ui);
}

static void draw_block(Handout *handout) {
    const HandoutSpec *spec = &handout->spec;
    const int index = handout->block;
    const Block *block = &handout->pages.blocks[index];
    if (index == 0 || block->page != block[-1].page) {
        begin_page(handout, block->page);
    }
    Rect area = handout->pages.body;
    rect_cut_top(&area, block->top - area.y);
    Rect figure = {0};
    begin_text(handout, (Color){0});
    if (index < spec->lesson->step_count) {
        handout_text_step(&handout->canvas, spec, index, block->room, area, &figure);
    } else {
        handout_text_summary(&handout->canvas, spec, area);
    }
    vector_place(handout->file, &handout->canvas, handout->sheet);
    if (figure.h > 0) {
        draw_figure(handout, figure);
    }
}

static void work_on_step(Handout *handout) {
    const HandoutSpec *spec = &handout->spec;
    const int step = handout->block;
    const double guess = handout_figure_guess(spec, step);
    const double done = playback_approach(&handout->playback, handout_figure_time(spec, step));
    // The last of the share is kept for closing the file.
    handout->progress = 0.99 * (handout->work_done + done * guess) / handout->work;
    if (done < 1) {
        return;
    }
    draw_block(handout);
    handout->work_done += guess;
    handout->block++;
    if (handout->block < spec->lesson->step_count) {
        playback_take_step(&handout->playback, handout->block);
    }
}

bool handout_work(Handout *handout, Error *error) {
    if (handout->pages.page_count == 0) {
        begin_text(handout, (Color){0});
        handout_pages_add(&handout->pages, &handout->canvas, &handout->spec);
        return true;
    }
    if (handout->block < handout->spec.lesson->step_count) {
        work_on_step(handout);
        return true;
    }
    if (handout->block < handout->pages.block_count) {
        draw_block(handout);
    }
    VectorFile *file = handout->file;
    handout->file = NULL;
    handout->progress = 1;
    return vector_close(file, error);
}

double handout_progress(const Handout *handout) {
    return handout->progress;
}

Text handout_warning(const Handout *handout) {
    return fonts_missing_warning(handout->canvas.fonts, 0);
}
