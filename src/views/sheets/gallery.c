// The gallery: scenes, lessons and the user's own files, a shelf at a time.
#include "views/sheets/sheet.h"

#include "base/memory.h"
#include "views/sheets/thumbnail.h"

#include <stdlib.h>

enum { TILE_HEIGHT = 104, TILE_WIDTH = 290 };

typedef struct {
    GalleryTab tab;
    Thumbnail *thumbnails; // one for each entry of the catalog
    int count;
    bool made_one; // in this pass; the rest wait, so that the window keeps moving
} Gallery;

static void gallery_release(void *memory) {
    free(((Gallery *)memory)->thumbnails);
}

static UiId tile_id(int index) {
    return ui_id("tile", index);
}

// The entry `places` along its shelf, stopping at the ends.
static int neighbour(const GalleryIndex *gallery_index, int index, int places) {
    const int direction = places > 0 ? 1 : -1;
    for (int i = index + direction, found = index;; i += direction) {
        if (places == 0 || i < 0 || i >= gallery_index->count) {
            return found;
        }
        if (gallery_index->entries[i].tab == gallery_index->entries[index].tab) {
            found = i;
            places -= direction;
        }
    }
}

static void draw_picture(Frame *frame, Gallery *gallery, Rect rect, int index) {
    const GalleryEntry *entry = &frame->status->gallery_index->entries[index];
    Thumbnail *thumbnail = &gallery->thumbnails[index];
    if (!entry->sound) {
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

static void draw_tile(Frame *frame, Gallery *gallery, Rect tile, int index, int columns) {
    Ui *ui = frame->ui;
    const GalleryIndex *gallery_index = frame->status->gallery_index;
    const GalleryEntry *entry = &gallery_index->entries[index];
    const Interaction interaction = ui_interact(ui, tile_id(index), tile);
    const bool focused = ui_focusable(ui, tile_id(index), tile);
    if (interaction.clicked || (focused && ui_key(ui, SDLK_RETURN))) {
        frame_act_on_text(frame, ACTION_OPEN, entry->name.s, 0);
    }
    const int places = !focused ? 0
                                : ui_key(ui, SDLK_RIGHT) - ui_key(ui, SDLK_LEFT) +
                                      columns * (ui_key(ui, SDLK_DOWN) - ui_key(ui, SDLK_UP));
    if (places) {
        ui_set_focus(ui, tile_id(neighbour(gallery_index, index, places)));
    }

    const Rect outer = canvas_clip(frame->canvas, tile);
    if (frame->canvas->clip.h > 0) {
        canvas_box(frame->canvas, tile, UI_ROUND + 2,
                   color_mix(frame->theme->background, frame->theme->text,
                             interaction.hovered ? 0.07 : 0));
        draw_picture(frame, gallery, rect_cut_left(&tile, TILE_HEIGHT), index);
        tile = rect_inset(tile, 6, 8);
        const TextStyle title = {UI_TEXT, frame->theme->text, .weight = WEIGHT_BOLD};
        const TextStyle summary = {UI_SMALL, frame->theme->quiet};
        const double height = canvas_text_height(frame->canvas, tile.w, title, entry->title.s) +
                              canvas_text_height(frame->canvas, tile.w, summary, entry->summary.s);
        rect_cut_top(&tile, (tile.h - height) / 2);
        tile.y += canvas_text_paragraph(frame->canvas, tile, title, entry->title.s);
        canvas_text_paragraph(frame->canvas, tile, summary, entry->summary.s);
    }
    canvas_unclip(frame->canvas, outer);
}

static void draw_shelf(Frame *frame, Gallery *gallery, Rect view, bool turned) {
    const GalleryIndex *gallery_index = frame->status->gallery_index;
    const UiId id = ui_id("shelf", (int)gallery->tab);
    const int columns = (int)fmax(1, (view.w - 16) / TILE_WIDTH);
    Rect rest = rect_inset(ui_scroll_begin(frame->ui, id, view), 8, 0);
    Rect row = {0};
    int placed = 0;
    for (int i = 0; i < gallery_index->count; i++) {
        if (gallery_index->entries[i].tab == gallery->tab) {
            frame->ui->focus = turned && placed == 0 ? tile_id(i) : frame->ui->focus;
            row = placed++ % columns == 0 ? rect_cut_top(&rest, TILE_HEIGHT + 8) : row;
            draw_tile(frame, gallery, rect_inset(rect_cut_left(&row, rest.w / columns), 4, 4), i,
                      columns);
        }
    }
    ui_scroll_end(frame->ui, id, view, rest);
    if (placed == 0) {
        frame_explain(frame, view,
                      text_format("Scenes that you save (Ctrl+S), and scene and lesson files that "
                                  "you put in %s, appear here.",
                                  os_user_folder().s)
                          .s);
    }
}

void gallery_draw(Frame *frame) {
    Gallery *gallery = ui_memory(frame->ui, ui_id("gallery", 0), sizeof *gallery, gallery_release);
    Rect inside = sheet_begin(frame, "Open", 1000, 650);
    const bool fresh = sheet_is_new(frame);
    if (fresh || gallery->count != frame->status->gallery_index->count) {
        gallery_release(gallery);
        *gallery = (Gallery){frame->status->sheet == SHEET_LESSONS ? GALLERY_TAB_LESSONS
                                                                   : GALLERY_TAB_SCENES,
                             .count = frame->status->gallery_index->count};
        gallery->thumbnails = memory_zeroed((size_t)gallery->count, sizeof(Thumbnail));
    }
    gallery->made_one = false;

    const Choices tabs = {{"Scenes", "Lessons", "Yours"},
                          GALLERY_TAB_COUNT,
                          (int)gallery->tab,
                          "Choose a shelf  (Page Up, Page Down)"};
    const int picked = ui_segments(
        frame->ui, ui_id("shelves", 0),
        (Rect){rect_centre(inside).x - 150, inside.y - UI_CONTROL - UI_GAP, 300, UI_CONTROL},
        &tabs);
    const int turn = ui_key(frame->ui, SDLK_PAGEDOWN) - ui_key(frame->ui, SDLK_PAGEUP);
    gallery->tab = (GalleryTab)((picked >= 0 ? picked : tabs.current + turn + GALLERY_TAB_COUNT) %
                                GALLERY_TAB_COUNT);
    draw_shelf(frame, gallery, rect_inset(inside, -12, 0), fresh || turn);
}
