#include "views/sheets/gallery.h"

#include "base/memory.h"
#include "base/os/page.h"
#include "views/sheets/sheet.h"
#include "views/sheets/thumbnail.h"

#include <stdlib.h>

enum { TILE_HEIGHT = 104, TILE_WIDTH = 290 };

typedef struct {
    GalleryTab tab;
    Thumbnail *thumbnails; // one for each entry of the index
    int count;
    int questioned; // the entry that is about to be removed, or −1
    bool made_one;  // thumbnail in this frame; the rest wait, so that the window keeps moving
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
    const Text level = entry->level == LEVEL_NONE
                           ? (Text){""}
                           : text_format("For %s", lesson_level_name(entry->level));
    const double level_height = level.s[0] ? canvas_text_height(canvas, rect.w, small, level.s) : 0;
    room.h = TILE_HEIGHT - title_height - level_height;
    const Text summary = fitted(canvas, room, small, entry->summary.s);
    const double height =
        title_height + level_height + canvas_text_height(canvas, rect.w, small, summary.s);
    rect.y += (rect.h - height) / 2;
    rect.y += canvas_text_paragraph(canvas, rect, bold, title.s);
    rect.y += canvas_text_paragraph(canvas, rect, small, summary.s);
    canvas_text_paragraph(canvas, rect, (TextStyle){UI_SMALL, frame->theme->a}, level.s);
}

// Of the strip at the tile's right end that removes it. With folders, a file manager does that.
static double removal_width(const Gallery *gallery, const GalleryEntry *entry, int index) {
    if (!entry->in_folder || os_has_folders()) {
        return 0;
    }
    return gallery->questioned == index ? 84 : UI_CONTROL + 8;
}

// Removing takes two presses.
static void draw_removal(Frame *frame, Gallery *gallery, Rect strip, int index) {
    Ui *ui = frame->ui;
    const UiId id = ui_id("remove", index);
    const Rect above = rect_inset(rect_cut_top(&strip, UI_CONTROL + 8), 4, 4);
    if (gallery->questioned != index) {
        const ButtonSpec spec = {
            .icon = ICON_CLOSE, .tip = "Remove it from this browser", .look = LOOK_BARE};
        if (ui_button(ui, id, above, spec)) {
            gallery->questioned = index;
            ui_animate(ui);
        }
        return;
    }
    // Keep lies where the cross did, so that a double click removes nothing.
    const ButtonSpec keep = {.label = "Keep", .look = LOOK_FILLED};
    if (ui_button(ui, id, above, keep)) {
        gallery->questioned = -1;
        ui_animate(ui);
    }
    const ButtonSpec confirm = {.label = "Remove", .look = LOOK_FILLED};
    const Rect below = rect_inset(rect_cut_bottom(&strip, UI_CONTROL + 8), 4, 4);
    if (ui_button(ui, ui_id("remove for good", index), below, confirm)) {
        frame_act_on_text(frame, ACTION_REMOVE_FILE,
                          frame->status->gallery_index->entries[index].name.s, 0);
    }
}

static void draw_tile(Frame *frame, Gallery *gallery, Rect tile, int index, int columns) {
    Ui *ui = frame->ui;
    const GalleryIndex *gallery_index = frame->status->gallery_index;
    const GalleryEntry *entry = &gallery_index->entries[index];
    Rect body = tile;
    const Rect removal = rect_cut_right(&body, removal_width(gallery, entry, index));
    const Interaction interaction = ui_interact(ui, tile_id(index), body);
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
        draw_picture(frame, gallery, rect_cut_left(&body, TILE_HEIGHT), index);
        draw_words(frame, rect_inset(body, 6, 8), entry);
    }
    if (removal.w > 0) {
        draw_removal(frame, gallery, removal, index);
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
    if (placed == 0 && !os_has_folders()) {
        frame_explain(frame, view, "Scenes that you save in this browser appear here.");
    } else if (placed == 0) {
        const Text text = text_format(
            "Scenes that you save, and scene and lesson files that you put in %s, appear "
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

static void draw_picker(Frame *frame, Rect row) {
    const ButtonSpec spec = {.label = "Open a file…",
                             .tip = "A scene, a lesson or a PNG that Pendula made",
                             .look = LOOK_SUNKEN};
    frame_button(frame, rect_cut_left(&row, ui_button_width(frame->ui, spec.label)),
                 ACTION_PICK_FILE, spec);
    rect_cut_left(&row, UI_GAP);
    canvas_text_fit(frame->canvas, row, (TextStyle){UI_TEXT - 1, frame->theme->quiet},
                    "or drop one on this page");
}

static void gallery_reset(Gallery *gallery, const Status *status) {
    gallery_release(gallery);
    gallery->questioned = -1;
    gallery->count = status->gallery_index->count;
    gallery->thumbnails = memory_zeroed((size_t)gallery->count, sizeof(Thumbnail));
}

void gallery_draw(Frame *frame) {
    Gallery *gallery = ui_memory(frame->ui, ui_id("gallery", 0), sizeof *gallery, gallery_release);
    Rect inside = sheet_begin(frame, "Open", 1000, 650);
    const bool fresh = sheet_is_new(frame);
    if (fresh) {
        const bool lessons = frame->status->sheet == SHEET_LESSONS;
        gallery->tab = lessons ? GALLERY_TAB_LESSONS : GALLERY_TAB_SCENES;
    }
    if (fresh || gallery->count != frame->status->gallery_index->count) {
        gallery_reset(gallery, frame->status);
    }
    gallery->made_one = false;

    const bool turned = draw_tabs(frame->ui, gallery, sheet_title_row(frame, &inside, 300));
    const bool picks = !os_has_folders();
    const Rect picker = rect_cut_bottom(&inside, picks ? sheet_row(frame) : 0);
    rect_cut_bottom(&inside, picks ? UI_GAP : 0);
    draw_tiles(frame, gallery, rect_inset(inside, -12, 0), fresh || turned);
    if (picks) {
        draw_picker(frame, picker);
    }
}
