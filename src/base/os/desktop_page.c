// page.h on any desktop, whose files are the user's own and last by themselves.
#include "base/os/page.h"

bool os_has_folders(void) {
    return true;
}

// NOLINTNEXTLINE(readability-non-const-parameter): a page writes to it
void os_adapt_message(char *message, size_t size) {
    (void)message;
    (void)size;
}

void os_pick_file(void) {
}

Text os_download(const char *path) {
    (void)path;
    return (Text){""};
}

OsStoring os_store(const char *path) {
    (void)path;
    return OS_STORED;
}

void os_recall_stored(void) {
}

bool os_can_share(void) {
    return false;
}

bool os_can_link(void) {
    return false;
}

void os_copy_link(OsSharedFile file) {
    (void)file;
}

Text os_download_page(OsSharedFile file, const char *name) {
    (void)file;
    (void)name;
    return (Text){""};
}

void os_keep_for_reload(OsSharedFile file) {
    (void)file;
}
