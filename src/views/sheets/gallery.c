#include "views/sheets/gallery.h"

#include "base/memory.h"
#include "views/sheets/sheet.h"
#include "views/sheets/thumbnail.h"

#include <stdlib.h>

enum { TILE_HEIGHT = 104, TILE_WIDTH = 290 };

typedef struct {
    GalleryTab tab;
    Thumbnail *thumbnails; // one for each entry of the index
    int count;
    bool made_one; // thumbnail in this frame; the rest wait, so that the window keeps moving
} Gallery;

static void gallery_release(void *memory) {
    Gallery *gallery = memory;
    free(gallery->thumbnails);
}

static UiId tile_id(int index) {
    return ui_id("tile", index);
}

// The entry that is `places` after this one on its tab, or before it, stopping at the ends.
static int neighbour(const GalleryIndex *gallery_index, int index, int places) {
    const int direction = places > 0 ? 1 : -1;
    int left = abs(places);
    int found = index;
    for (int i = index + direction; i >= 0 && i < gallery_index->count; i += direction) {
        if (left > 0 && gallery_index->entries[i].tab == gallery_index->entries[index].tab) {
            found = i;
            left--;
        }
    }
    return found;
}

// How many tiles on the arrow keys lead, in a grid with that many columns.
static int places_by_arrows(Ui *ui, int columns) {
    const int right = ui_key(ui, SDLK_RIGHT) - ui_key(ui, SDLK_LEFT);
    const int down = ui_key(ui, SDLK_DOWN) - ui_key(ui, SDLK_UP);
    return right + columns * down;
}

static void draw_picture(Frame *frame, Gallery *gallery, Rect rect, int index) {
    const GalleryEntry *entry = &frame->status->gallery_index->entries[index];
    Thumbnail *thumbnail = &gallery->thumbnails[index];
    if (!entry->readable) {
        icon_draw(frame->canvas, ICON_CLOSE, rect_centre(rect), frame->theme->bad);
        return;
    }
    if (!thumbnail->made && !gallery->made_one) {
        thumbnail_make(thumbnail, &entry->scene);
        gallery->made_one = true;
        ui_animate(frame->ui);
    }
    if (thumbnail->made) {
        const Rect outer = canvas_clip(frame->canvas, rect);
        thumbnail_draw(frame, rect, thumbnail, &entry->scene);
        canvas_unclip(frame->canvas, outer);
    }
}

static Text with_ellipsis(const char *text, size_t count) {
    return text_format("%.*s…", (int)text_start_length(text, count), text);
}

// The text if it fits the room, and else its longest start that does, with an ellipsis.
static Text fitted(Canvas *canvas, Rect room, TextStyle style, const char *text) {
    if (canvas_text_height(canvas, room.w, style, text) <= room.h) {
        return text_format("%s", text);
    }
    size_t fits = 0; // characters
    size_t too_many = text_count(text);
    while (fits + 1 < too_many) {
        const size_t middle = (fits + too_many) / 2;
        if (canvas_text_height(canvas, room.w, style, with_ellipsis(text, middle).s) <= room.h) {
            fits = middle;
        } else {
            too_many = middle;
        }
    }
    return with_ellipsis(text, fits);
}

static void draw_words(Frame *frame, Rect rect, const GalleryEntry *entry) {
    Canvas *canvas = frame->canvas;
    const TextStyle bold = {UI_TEXT, frame->theme->text, .weight = WEIGHT_BOLD};
    const TextStyle small = {UI_SMALL, frame->theme->quiet};
    // The words may run into the tile's margin, and the title may take two thirds of the height.
    Rect room = {.w = rect.w, .h = TILE_HEIGHT * 2.0 / 3};
    const Text title = fitted(canvas, room, bold, entry->title.s);
    const double title_height = canvas_text_height(canvas, rect.w, bold, title.s);
    room.h = TILE_HEIGHT - title_height;
    const Text summary = fitted(canvas, room, small, entry->summary.s);
    const double height = title_height + canvas_text_height(canvas, rect.w, small, summary.s);
    rect.y += (rect.h - height) / 2;
    rect.y += canvas_text_paragraph(canvas, rect, bold, title.s);
    canvas_text_paragraph(canvas, rect, small, summary.s);
}

static void draw_tile(Frame *frame, Gallery *gallery, Rect tile, int index, int columns) {
    Ui *ui = frame->ui;
    const GalleryIndex *gallery_index = frame->status->gallery_index;
    const GalleryEntry *entry = &gallery_index->entries[index];
    const Interaction interaction = ui_interact(ui, tile_id(index), tile);
    const bool focused = ui_focusable(ui, tile_id(index), tile);
    if (interaction.clicked || (focused && ui_key(ui, SDLK_RETURN))) {
        frame_act_on_text(frame, ACTION_OPEN, entry->name.s, 0);
    }
    const int places = focused ? places_by_arrows(ui, columns) : 0;
    if (places != 0) {
        ui_set_focus(ui, tile_id(neighbour(gallery_index, index, places)));
    }

    const Rect outer = canvas_clip(frame->canvas, tile);
    const bool in_view = frame->canvas->clip.h > 0;
    if (in_view) {
        canvas_box(frame->canvas, tile, UI_ROUND + 2,
                   color_mix(frame->theme->background, frame->theme->text,
                             interaction.hovered ? 0.07 : 0));
        draw_picture(frame, gallery, rect_cut_left(&tile, TILE_HEIGHT), index);
        draw_words(frame, rect_inset(tile, 6, 8), entry);
    }
    canvas_unclip(frame->canvas, outer);
}

// Those of the chosen tab, in a grid that scrolls.
static void draw_tiles(Frame *frame, Gallery *gallery, Rect view, bool focus_first) {
    const GalleryIndex *gallery_index = frame->status->gallery_index;
    const UiId id = ui_id("gallery tiles", (int)gallery->tab);
    const int columns = (int)fmax(1, (view.w - 16) / TILE_WIDTH);
    Rect rest = rect_inset(ui_scroll_begin(frame->ui, id, view), 8, 0);
    Rect row = {0};
    int placed = 0;
    for (int i = 0; i < gallery_index->count; i++) {
        if (gallery_index->entries[i].tab != gallery->tab) {
            continue;
        }
        if (focus_first && placed == 0) {
            frame->ui->focus = tile_id(i);
        }
        if (placed % columns == 0) {
            row = rect_cut_top(&rest, TILE_HEIGHT + 8);
        }
        const Rect tile = rect_inset(rect_cut_left(&row, rest.w / columns), 4, 4);
        draw_tile(frame, gallery, tile, i, columns);
        placed++;
    }
    ui_scroll_end(frame->ui, id, view, rest);
    if (placed == 0) {
        const Text text = text_format(
            "Scenes that you save (Ctrl+S), and scene and lesson files that you put in %s, appear "
            "here.",
            os_user_folder().s);
        frame_explain(frame, view, text.s);
    }
}

// Returns whether a key has turned to another tab.
static bool draw_tabs(Ui *ui, Gallery *gallery, Rect rect) {
    const Choices tabs = {.labels = {"Scenes", "Lessons", "Yours"},
                          .count = GALLERY_TAB_COUNT,
                          .current = (int)gallery->tab,
                          .tip = "Choose a shelf  (Page Up, Page Down)"};
    const int picked = ui_segments(ui, ui_id("gallery tabs", 0), rect, &tabs);
    const int turn = ui_key(ui, SDLK_PAGEDOWN) - ui_key(ui, SDLK_PAGEUP);
    if (picked >= 0) {
        gallery->tab = (GalleryTab)picked;
    } else {
        gallery->tab = (GalleryTab)((tabs.current + turn + tabs.count) % tabs.count);
    }
    return turn != 0;
}

static void gallery_reset(Gallery *gallery, const Status *status) {
    gallery_release(gallery);
    gallery->tab = status->sheet == SHEET_LESSONS ? GALLERY_TAB_LESSONS : GALLERY_TAB_SCENES;
    gallery->count = status->gallery_index->count;
    gallery->thumbnails = memory_zeroed((size_t)gallery->count, sizeof(Thumbnail));
}

void gallery_draw(Frame *frame) {
    Gallery *gallery = ui_memory(frame->ui, ui_id("gallery", 0), sizeof *gallery, gallery_release);
    const Rect inside = sheet_begin(frame, "Open", 1000, 650);
    const bool fresh = sheet_is_new(frame);
    if (fresh || gallery->count != frame->status->gallery_index->count) {
        gallery_reset(gallery, frame->status);
    }
    gallery->made_one = false;

    // The tabs stand in the row of the sheet's title.
    const Rect tabs = {rect_centre(inside).x - 150, inside.y - UI_CONTROL - UI_GAP, 300,
                       UI_CONTROL};
    const bool turned = draw_tabs(frame->ui, gallery, tabs);
    draw_tiles(frame, gallery, rect_inset(inside, -12, 0), fresh || turned);
}
