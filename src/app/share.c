#include "app/share.h"

#include "base/os/page.h"
#include "base/os/temporary.h"
#include "scene/save.h"

typedef struct {
    Path folder; // temporary
    Path path;
} Outgoing;

typedef bool SaveFile(const Lesson *lesson, const char *path, Error *error);

static bool write_outgoing(Outgoing *outgoing, const Shown *shown, const char *name, SaveFile *save,
                           Error *error) {
    if (!os_make_temporary_folder(&outgoing->folder, error)) {
        return false;
    }
    outgoing->path = path_join(outgoing->folder.s, text_format("%s.ini", name).s);
    Lesson lesson = lesson_with_scene(shown->lesson, shown->step, shown->scene);
    const bool saved = save(&lesson, outgoing->path.s, error);
    lesson_destroy(&lesson);
    return saved;
}

bool share_send(const Shown *shown, const Action *action, Text *said, Error *error) {
    const ShareForm form = (ShareForm)action->value;
    const char *name = action->text.s;
    // A link should be short. A file is there to be edited, so it shows every key.
    SaveFile *save = form == SHARE_FILE ? save_file : save_short_file;
    Outgoing outgoing;
    const bool written = write_outgoing(&outgoing, shown, name, save, error);
    const OsSharedFile file = {outgoing.path.s, shown->step};
    if (written && form == SHARE_LINK) {
        os_copy_link(file);
    } else if (written && form == SHARE_PAGE) {
        *said = os_download_page(file, name);
    } else if (written) {
        *said = os_download(file.path);
    }
    os_remove_temporary_folder(&outgoing.folder);
    return written;
}

bool share_keep_for_reload(const Shown *shown, Error *error) {
    if (!os_can_share()) {
        return true;
    }
    Outgoing outgoing;
    const bool written = write_outgoing(&outgoing, shown, "shown", save_short_file, error);
    if (written) {
        os_keep_for_reload((OsSharedFile){outgoing.path.s, shown->step});
    }
    os_remove_temporary_folder(&outgoing.folder);
    return written;
}
