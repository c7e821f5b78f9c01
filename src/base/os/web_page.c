// page.h in a page. Its script sets `Module.page` before the window opens.
#include "base/os/page.h"

#include <emscripten.h>

// clang-format off
EM_JS(void, script_adapt_message, (char *message, size_t size), {
    stringToUTF8(Module.page.adaptMessage(UTF8ToString(message)), message, size);
})

EM_JS(void, script_pick_file, (void), {
    Module.page.pickFile();
})

EM_JS(void, script_download, (const char *path, char *said, size_t size), {
    stringToUTF8(Module.page.download(UTF8ToString(path)), said, size);
})

EM_JS(int, script_store, (const char *path), {
    return ['stored', 'forbidden', 'full'].indexOf(Module.page.store(UTF8ToString(path)));
})

EM_JS(void, script_recall_stored, (void), {
    Module.page.recallStored();
})

EM_JS(bool, script_can_link, (void), {
    return Module.page.canLink;
})

EM_JS(void, script_copy_link, (const char *path, int step), {
    Module.page.copyLink(UTF8ToString(path), step);
})

EM_JS(void, script_download_page,
      (const char *path, int step, const char *name, char *said, size_t size), {
    stringToUTF8(Module.page.downloadPage(UTF8ToString(path), step, UTF8ToString(name)), said, size);
})

EM_JS(void, script_keep_for_reload, (const char *path, int step), {
    Module.page.keepForReload(UTF8ToString(path), step);
})
// clang-format on

bool os_has_folders(void) {
    return false;
}

void os_adapt_message(char *message, size_t size) {
    script_adapt_message(message, size);
}

void os_pick_file(void) {
    script_pick_file();
}

Text os_download(const char *path) {
    Text said;
    script_download(path, said.s, sizeof said.s);
    return said;
}

OsStoring os_store(const char *path) {
    return (OsStoring)script_store(path);
}

void os_recall_stored(void) {
    script_recall_stored();
}

bool os_can_share(void) {
    return true;
}

bool os_can_link(void) {
    return script_can_link();
}

// The script counts steps from 1, as an address does, and has 0 for a scene.
void os_copy_link(OsSharedFile file) {
    script_copy_link(file.path, file.step + 1);
}

Text os_download_page(OsSharedFile file, const char *name) {
    Text said;
    script_download_page(file.path, file.step + 1, name, said.s, sizeof said.s);
    return said;
}

void os_keep_for_reload(OsSharedFile file) {
    script_keep_for_reload(file.path, file.step + 1);
}
