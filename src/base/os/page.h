// What a web page has in place of folders: a file picker, downloads, the browser's storage and
// links.
//
// The program reads and writes files there too, but they last only as long as the page does. On a
// desktop, the functions that act do nothing.
#pragma once

#include "base/text.h"

#include <stdbool.h>
#include <stddef.h>

// Whether the user can see and edit the program's files. If not, files come by os_pick_file, leave
// by os_download, and last by os_store.
bool os_has_folders(void);

// Takes out of a message the folders and the command line, where the user has neither.
void os_adapt_message(char *message, size_t size);

// Returns at once. The file is opened later, as if it had been dropped.
void os_pick_file(void);

// Gives the user a copy of the file. Returns a sentence that says so, without its full stop.
Text os_download(const char *path);

typedef enum { OS_STORED, OS_STORAGE_FORBIDDEN, OS_STORAGE_FULL } OsStoring;

// Makes it last that a scene of the user's, or a file of the settings, has been written or removed.
OsStoring os_store(const char *path);

// Brings those files up to date with what other windows have stored.
void os_recall_stored(void);

// Whether the program can pass itself on with a scene, and has an address that others can reach.
bool os_can_share(void);
bool os_can_link(void);

typedef struct {
    const char *path; // of a scene or lesson
    int step;         // from 0; −1 for a scene
} OsSharedFile;

// The user is told of the outcome later, by a notice.
void os_copy_link(OsSharedFile file);

// The whole program, as NAME.html, which opens on the file. Returns what os_download does.
Text os_download_page(OsSharedFile file, const char *name);

// What this window is to show if it is reloaded.
void os_keep_for_reload(OsSharedFile file);
