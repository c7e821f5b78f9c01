#include "app/exporter.h"

#include "app/export_file.h"
#include "app/video_source.h"
#include "base/child.h"
#include "base/free_name.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/os/page.h"
#include "base/os/process.h"
#include "base/os/replace.h"
#include "export/png_file.h"
#include "sim/race.h"
#include "views/stage/refusal.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { NAME_CHARACTERS = 200, MP4_FPS = 60, GIF_FPS = 25 };

struct Exporter {
    ExportFile *file; // a picture or a table under way; NULL for a video
    Child video;      // `pendula render`, whose work can neither stall the window nor crash it
    VideoSource source;
    bool running, cancelled;
    // An export is written to the hidden `path`, and takes a name only once it is complete. So it
    // never replaces a file, not even one that has appeared meanwhile.
    Path path;
    FreeName name;
    Path named;  // the name that it has taken, or would take as things stood at its start
    Text remark; // for the message at the end
};

Exporter *exporter_create(void) {
    return memory_zeroed(1, sizeof(Exporter));
}

static bool take_name(Exporter *exporter, Error *error) {
    return free_name_take(&exporter->name, &exporter->path, &exporter->named, error);
}

void exporter_stop(Exporter *exporter) {
    if (exporter->file) {
        export_file_stop(exporter->file);
    }
    child_interrupt(&exporter->video);
    child_finish(&exporter->video);
    video_source_remove(&exporter->source);
    Error ignored;
    if (exporter->running && os_file_stamp(exporter->path.s)) {
        take_name(exporter, &ignored);
    }
}

void exporter_destroy(Exporter *exporter) {
    Error ignored;
    exporter_stop(exporter);
    if (exporter->file) {
        export_file_finish(exporter->file, &ignored);
    }
    free(exporter);
}

static bool choose_name(Exporter *exporter, const ExportRequest *request, Error *error) {
    Text typed = request->name;
    const char *name = text_trim(typed.s);
    if (!path_check_name(name, NAME_CHARACTERS, error)) {
        return false;
    }
    const Path folder = os_user_folder();
    exporter->name = (FreeName){path_join(folder.s, name), request->extension};
    exporter->named = free_name_find(&exporter->name);
    exporter->path = os_private_name(exporter->named.s, request->extension);
    return os_make_folder(folder.s, error);
}

// The user knows the file by its name, and not by the hidden one.
static void show_name_in(const Exporter *exporter, Error *error) {
    const Error original = *error;
    const char *hidden = strstr(original.message, exporter->path.s);
    if (hidden) {
        error->message[hidden - original.message] = '\0';
        text_append(error->message, sizeof error->message, "%s%s", exporter->named.s,
                    hidden + strlen(exporter->path.s));
    }
}

static bool start_render(Exporter *exporter, const ExportRequest *request, double fps,
                         Error *error) {
    const VideoSource *source = &exporter->source;
    const Text size = text_format("%dx%d", request->size.width, request->size.height);
    const Text length = number_exact(request->length);
    const Text rate = number_exact(fps);
    const char *arguments[24] = {os_own_program(),
                                 "render",
                                 source->file.s,
                                 "--progress",
                                 "--size",
                                 size.s,
                                 "--length",
                                 length.s,
                                 "--fps",
                                 rate.s,
                                 "--theme",
                                 theme_get(request->theme)->name,
                                 "-o",
                                 exporter->path.s};
    const char **next = arguments;
    while (*next) {
        next++;
    }
    if (source->step.s[0]) {
        *next++ = source->step.s;
    }
    if (source->kept.s[0]) {
        *next++ = "--compare";
        *next++ = source->kept.s;
    }
    if (request->only.kind != PART_ALL) {
        *next++ = "--only";
        *next++ = part_name(request->only);
    }
    *next = request->clean ? "--clean" : NULL;
    if (!child_start(&exporter->video, arguments)) {
        return error_failed(error, "cannot start the export: %s", strerror(errno));
    }
    child_lower_priority(&exporter->video);
    return true;
}

static bool start_video(Exporter *exporter, const ExportRequest *request, const Subject *subject,
                        Error *error) {
    if (!os_has_processes()) {
        return error_input(error, "Video needs Pendula's desktop program.");
    }
    const double fps = format_of(exporter->path.s) == FORMAT_GIF ? GIF_FPS : MP4_FPS;
    const bool started = video_source_check(&subject->experiment->scene, request, fps, error) &&
                         video_source_write(&exporter->source, subject, error) &&
                         start_render(exporter, request, fps, error);
    if (!started) {
        video_source_remove(&exporter->source);
    }
    return started;
}

static Text remark_on(Format format, const Experiment *experiment) {
    const History *history = &experiment->history;
    if (format == FORMAT_CSV && history->first > 0 && experiment->scene.view != VIEW_RECORDING) {
        return text_format(" (from %s s on; what came earlier is no longer kept)",
                           number_fixed(history_time(history, history->first), 2).s);
    }
    if (format == FORMAT_PNG && png_file_carries(&experiment->scene) && experiment->origin.t > 0) {
        return text_format(" (opened, it starts afresh with the present values)");
    }
    return (Text){""};
}

bool exporter_start(Exporter *exporter, const Action *action, const Subject *subject,
                    Error *error) {
    const ExportRequest *request = &action->export;
    if (exporter->running) {
        return error_input(error, "An export is under way. Wait for it, or cancel it.");
    }
    *exporter = (Exporter){0};
    if (!choose_name(exporter, request, error)) {
        return false;
    }
    const Format format = format_of(exporter->path.s);
    const bool has_race = subject->race && subject->race->has_model;
    if (subject->experiment->scene.view == VIEW_RECORDING && !has_race &&
        !format_in(format, FORMATS_PICTURE)) {
        return error_input(error, "There is nothing to compare until a recording has been fitted.");
    }
    exporter->remark = remark_on(format, subject->experiment);
    if (format_in(format, FORMATS_VIDEO)) {
        exporter->running = start_video(exporter, request, subject, error);
    } else {
        exporter->file = export_file_start(exporter->path.s, request, subject, error);
        exporter->running = exporter->file != NULL;
    }
    if (!exporter->running) {
        show_name_in(exporter, error);
    }
    return exporter->running;
}

void exporter_cancel(Exporter *exporter) {
    exporter->cancelled = true;
    child_interrupt(&exporter->video);
    if (exporter->file) {
        export_file_cancel(exporter->file);
    }
}

// What follows `prefix` in the last line of `pendula render`; NULL if it said something else.
static const char *last_line_after(const Child *video, const char *prefix) {
    return text_starts(video->last_line, prefix) ? video->last_line + strlen(prefix) : NULL;
}

static bool finish_video(const Exporter *exporter, Error *error) {
    const char *cause = last_line_after(&exporter->video, "pendula: ");
    // A cancel may come just as the file has been completed.
    if (exporter->video.succeeded || (exporter->cancelled && os_file_stamp(exporter->path.s))) {
        return true;
    }
    if (!cause) {
        return error_failed(error, "The export stopped unexpectedly.");
    }
    return error_failed(error, "Not exported: %s", refusal_of_render(cause).s);
}

static void deliver(const Exporter *exporter, Error *outcome) {
    const char *path = exporter->named.s;
    *outcome = (Error){ERROR_NONE};
    if (os_has_folders()) {
        text_append(outcome->message, sizeof outcome->message, "Exported to %s", path);
    } else {
        text_append(outcome->message, sizeof outcome->message, "%s", os_download(path).s);
        remove(path);
    }
    text_append(outcome->message, sizeof outcome->message, "%s", exporter->remark.s);
}

static void conclude(Exporter *exporter, Error *outcome) {
    const bool written = exporter->file ? export_file_finish(exporter->file, outcome)
                                        : finish_video(exporter, outcome);
    video_source_remove(&exporter->source);
    exporter->file = NULL;
    exporter->running = false;
    if (written && take_name(exporter, outcome)) {
        deliver(exporter, outcome);
    } else if (exporter->cancelled) {
        *outcome = (Error){ERROR_NONE, "The export was cancelled, and nothing was written."};
    } else {
        show_name_in(exporter, outcome);
    }
}

static bool has_ended(Exporter *exporter) {
    return exporter->file ? export_file_has_ended(exporter->file)
                          : child_has_ended(&exporter->video);
}

// From 0 to 1.
static double progress_of(const Exporter *exporter) {
    if (exporter->file) {
        return export_file_progress(exporter->file);
    }
    const char *share = last_line_after(&exporter->video, "progress = ");
    return share ? strtod(share, NULL) : 0;
}

bool exporter_update(Exporter *exporter, ExportStatus *status, Error *outcome) {
    const bool ended = exporter->running && has_ended(exporter);
    if (ended) {
        conclude(exporter, outcome);
    }
    *status = (ExportStatus){.running = exporter->running,
                             .progress = progress_of(exporter),
                             .file = text_format("%s", path_file_name(exporter->named.s))};
    return ended;
}
