#include "views/sheets/trust_sheet.h"

#include "sim/trust.h"
#include "views/sheets/sheet.h"
#include "views/sheets/trust_offers.h"
#include "views/sheets/trust_words.h"

enum { WIDTH = 640, MOST_PARAGRAPHS = 2 * TRUST_PARTS + 4 };

typedef struct {
    Text text;
    TextStyle style;
} Paragraph;

typedef struct {
    Paragraph list[MOST_PARAGRAPHS];
    int count;
} Paragraphs;

static const char explanation[] =
    "The computer moves the pendulum in small steps, and each step is a little wrong. Chaos "
    "magnifies that error just as it magnifies a nudge. The horizon is the time when an angle is "
    "first off by 1°.";

static const char cloud_check[] =
    "The cloud's horizon is an estimate, from hidden copies at half its step.";

static const char unchecked[] = "The plot comes from runs of its own, which have no hidden copies. "
                                "In chaos, its single points are only typical.";

// Leaves out an empty one, and one that repeats the last.
static void add(Paragraphs *paragraphs, TextStyle style, const char *text) {
    const int count = paragraphs->count;
    if (text[0] && (count == 0 || !text_same(paragraphs->list[count - 1].text.s, text))) {
        paragraphs->list[paragraphs->count++] = (Paragraph){text_format("%s", text), style};
    }
}

static Paragraphs paragraphs_of(const Frame *frame, const TrustOffers *offers) {
    const Experiment *experiment = frame->experiment;
    const CloudPicture *cloud = analyzer_cloud(frame->analyzer);
    const TextStyle quiet = {UI_TEXT, frame->theme->quiet};
    const TextStyle bold = {UI_TEXT, frame->theme->text, .weight = WEIGHT_BOLD};
    Paragraphs paragraphs = {0};
    add(&paragraphs, quiet, explanation);
    for (Role role = 0; role < run_shown_count(&experiment->run); role++) {
        add(&paragraphs, bold, trust_words_verdict(experiment, role).s);
    }
    if (cloud) {
        add(&paragraphs, bold, trust_words_cloud_verdict(frame->scene, cloud).s);
    }
    add(&paragraphs, bold, trust_shows_unchecked(frame->scene) ? unchecked : "");
    for (Role role = 0; role < run_shown_count(&experiment->run); role++) {
        add(&paragraphs, quiet, trust_words_check(experiment, role).s);
    }
    add(&paragraphs, quiet, cloud ? cloud_check : "");
    add(&paragraphs, quiet, trust_words_advice(&experiment->run, cloud));
    add(&paragraphs, quiet, offers->remark.s);
    return paragraphs;
}

void trust_sheet_draw(Frame *frame) {
    const UiId id = ui_id("trust sheet", 0);
    const TrustOffers offers = trust_offers_of(frame->experiment);
    const Paragraphs paragraphs = paragraphs_of(frame, &offers);
    const double width = sheet_inside_width(frame, WIDTH);
    const double buttons_height = trust_offers_height(frame, &offers, width);
    double height = UI_GAP + buttons_height;
    for (int i = 0; i < paragraphs.count; i++) {
        const Paragraph *paragraph = &paragraphs.list[i];
        height +=
            UI_GAP + canvas_text_height(frame->canvas, width, paragraph->style, paragraph->text.s);
    }
    Rect inside = sheet_begin_for_text(frame, "How long is it true?", WIDTH, height);
    const Rect buttons = rect_cut_bottom(&inside, buttons_height);
    Rect rest = sheet_scroll_begin(frame, id, inside);
    for (int i = 0; i < paragraphs.count; i++) {
        const Paragraph *paragraph = &paragraphs.list[i];
        rect_cut_top(&rest, UI_GAP + canvas_text_paragraph(frame->canvas, rest, paragraph->style,
                                                           paragraph->text.s));
    }
    sheet_scroll_end(frame, id, inside, rest);
    trust_offers_draw(frame, &offers, buttons);
}
