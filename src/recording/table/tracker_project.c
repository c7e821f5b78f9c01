#include "recording/table/tracker_project.h"

#include "base/memory.h"
#include "base/text.h"

#include <expat.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_DEPTH = 64 };

// The file is a tree of objects, each with a class, and their properties, each with a name.
typedef enum {
    NODE_OTHER,
    NODE_PROJECT,
    NODE_CLIP_PROPERTY,
    NODE_CLIP,
    NODE_FIRST_FRAME,
    NODE_STEP_SIZE,
    NODE_START_TIME,
    NODE_VIDEO_PROPERTY,
    NODE_VIDEO,
    NODE_FRAME_TIMES_PROPERTY,
    NODE_FRAME_TIMES,
    NODE_CONTROL_PROPERTY,
    NODE_CONTROL,
    NODE_FRAME_DURATION,
    NODE_TRACKS,
    NODE_TRACK,
    NODE_MASS,
    NODE_MARKS,
    NODE_MARK_PROPERTY,
    NODE_MARK,
    NODE_X,
    NODE_Y
} Node;

// A child is known by how its name or class ends.
static const struct {
    const char *ending;
    Node parent, child;
} children[] = {
    {"videoclip", NODE_PROJECT, NODE_CLIP_PROPERTY},
    {".VideoClip", NODE_CLIP_PROPERTY, NODE_CLIP},
    {"startframe", NODE_CLIP, NODE_FIRST_FRAME},
    {"stepsize", NODE_CLIP, NODE_STEP_SIZE},
    {"starttime", NODE_CLIP, NODE_START_TIME},
    {"video", NODE_CLIP, NODE_VIDEO_PROPERTY},
    {"", NODE_VIDEO_PROPERTY, NODE_VIDEO},
    {"start_times", NODE_VIDEO, NODE_FRAME_TIMES_PROPERTY},
    {"array", NODE_FRAME_TIMES_PROPERTY, NODE_FRAME_TIMES},
    {"clipcontrol", NODE_PROJECT, NODE_CONTROL_PROPERTY},
    {"ClipControl", NODE_CONTROL_PROPERTY, NODE_CONTROL},
    {"delta_t", NODE_CONTROL, NODE_FRAME_DURATION},
    {"tracks", NODE_PROJECT, NODE_TRACKS},
    {"item", NODE_TRACKS, NODE_TRACK},
    {".PointMass", NODE_TRACK, NODE_MASS},
    {"framedata", NODE_MASS, NODE_MARKS},
    {"]", NODE_MARKS, NODE_MARK_PROPERTY},
    {"$FrameData", NODE_MARK_PROPERTY, NODE_MARK},
    {"x", NODE_MARK, NODE_X},
    {"y", NODE_MARK, NODE_Y},
};

typedef struct {
    double *values;
    size_t count, capacity;
} List;

typedef struct {
    XML_Parser parser;
    Error *error;
    bool has_failed;
    Node path[MOST_DEPTH];
    int depth;
    char *content; // of the element that is open
    size_t content_length, content_capacity;

    double first_frame, step_size;
    double start_time, frame_duration;      // ms
    List frame_times;                       // ms, as the film has them
    List coordinates[2 * TABLE_MAX_POINTS]; // by frame
    int masses;
    size_t frame; // of the mark that is open
} Project;

static void set_at(List *list, size_t index, double value) {
    list->values = memory_reserve(list->values, &list->capacity, index + 1, sizeof(double));
    while (list->count <= index) {
        list->values[list->count++] = NAN;
    }
    list->values[index] = value;
}

static double value_at(const List *list, size_t index) {
    return index < list->count ? list->values[index] : NAN;
}

static void fail(Project *project, const char *message) {
    if (!project->has_failed) {
        project->has_failed = true;
        error_input(project->error, "%s", message);
        XML_StopParser(project->parser, XML_FALSE);
    }
}

static const char *attribute(const XML_Char **attributes, const char *name) {
    for (; *attributes; attributes += 2) {
        if (strcmp(attributes[0], name) == 0) {
            return attributes[1];
        }
    }
    return "";
}

static Node child_of(Node parent, const char *name) {
    for (int i = 0; i < COUNT_OF(children); i++) {
        if (children[i].parent == parent && text_ends(name, children[i].ending)) {
            return children[i].child;
        }
    }
    return NODE_OTHER;
}

static void XMLCALL open_element(void *context, const XML_Char *element,
                                 const XML_Char **attributes) {
    Project *project = context;
    const char *name = attribute(attributes, strcmp(element, "object") == 0 ? "class" : "name");
    if (project->depth == 0 && !text_ends(name, ".TrackerPanel")) {
        fail(project,
             "this is XML, but not a project of Tracker. Save the table as CSV, and open that");
    } else if (project->depth == MOST_DEPTH) {
        fail(project, "its elements are nested more deeply than Tracker nests them");
    }
    if (project->has_failed) {
        return;
    }
    const Node node =
        project->depth == 0 ? NODE_PROJECT : child_of(project->path[project->depth - 1], name);
    project->path[project->depth++] = node;
    project->content_length = 0;
    if (node == NODE_MASS && ++project->masses > TABLE_MAX_POINTS) {
        fail(project, "there are more than 8 point masses. Export those of the joints as a table");
    } else if (node == NODE_MARK_PROPERTY) {
        project->frame = strtoul(name + 1, NULL, 10);
        if (project->frame >= TABLE_MAX_ROWS) {
            fail(project, "there are more than a million frames");
        }
    }
}

static void XMLCALL add_content(void *context, const XML_Char *text, int length) {
    Project *project = context;
    project->content = memory_reserve(project->content, &project->content_capacity,
                                      project->content_length + (size_t)length + 1, 1);
    memcpy(project->content + project->content_length, text, (size_t)length);
    project->content_length += (size_t)length;
    project->content[project->content_length] = '\0';
}

// NaN unless it is of a size that pixels and milliseconds have.
static double number_at(const char *text) {
    char *end = NULL;
    const double value = strtod(text, &end);
    return end != text && fabs(value) < 1e15 ? value : NAN;
}

// "{0.0,33.4,66.7}"
static void read_frame_times(const char *text, List *times) {
    times->count = 0;
    for (text = strchr(text, '{'); text && times->count < TABLE_MAX_ROWS;
         text = strchr(text + 1, ',')) {
        set_at(times, times->count, number_at(text + 1));
    }
}

static void XMLCALL close_element(void *context, const XML_Char *element) {
    (void)element;
    Project *project = context;
    if (project->has_failed) {
        return;
    }
    const char *content = project->content_length > 0 ? project->content : "";
    const Node node = project->path[--project->depth];
    project->content_length = 0;
    if (node == NODE_FIRST_FRAME) {
        project->first_frame = number_at(content);
    } else if (node == NODE_STEP_SIZE) {
        project->step_size = number_at(content);
    } else if (node == NODE_START_TIME) {
        project->start_time = number_at(content);
    } else if (node == NODE_FRAME_DURATION) {
        project->frame_duration = number_at(content);
    } else if (node == NODE_FRAME_TIMES) {
        read_frame_times(content, &project->frame_times);
    } else if (node == NODE_X || node == NODE_Y) {
        const int column = 2 * (project->masses - 1) + (node == NODE_Y ? 1 : 0);
        set_at(&project->coordinates[column], project->frame, number_at(content));
    }
}

// Tracker writes none, and without one there are no entities to fetch or to expand.
static void XMLCALL refuse_doctype(void *context, const XML_Char *name, const XML_Char *system_id,
                                   const XML_Char *public_id, int has_subset) {
    (void)name;
    (void)system_id;
    (void)public_id;
    (void)has_subset;
    fail(context,
         "it has a DOCTYPE, which no project of Tracker has. Save the table as CSV, and open that");
}

static bool parse(Project *project, const char *text, size_t *line) {
    // All that is read is ASCII, and in this encoding no byte of a name or a path is an error.
    project->parser = memory_checked(XML_ParserCreate("ISO-8859-1"));
    XML_SetUserData(project->parser, project);
    XML_SetElementHandler(project->parser, open_element, close_element);
    XML_SetCharacterDataHandler(project->parser, add_content);
    XML_SetStartDoctypeDeclHandler(project->parser, refuse_doctype);
    const bool ok = XML_Parse(project->parser, text, (int)strlen(text), XML_TRUE) == XML_STATUS_OK;
    if (!ok && !project->has_failed) {
        *line = XML_GetCurrentLineNumber(project->parser);
        error_input(project->error, "the XML is damaged or cut short (%s). Save the project again",
                    XML_ErrorString(XML_GetErrorCode(project->parser)));
    }
    XML_ParserFree(project->parser);
    return ok && !project->has_failed;
}

// In ms, as Tracker shows it. The film's own times may be uneven; the user may have set their mean.
static double time_of(const Project *project, size_t first, size_t frame) {
    const List *times = &project->frame_times;
    const double length = value_at(times, times->count - 1) - value_at(times, 0);
    const double frames = length > 0 ? (value_at(times, frame) - value_at(times, first)) / length *
                                           (double)(times->count - 1)
                                     : (double)frame - (double)first;
    return project->start_time + frames * project->frame_duration;
}

static bool is_marked(const Project *project, size_t frame) {
    for (int c = 0; c < 2 * project->masses; c++) {
        if (!isnan(value_at(&project->coordinates[c], frame))) {
            return true;
        }
    }
    return false;
}

// From the first mark to the last: the frames that the clip steps on, and any others with a mark.
static void fill_grid(const Project *project, size_t frames, Grid *grid, Layout *layout) {
    const size_t first = (size_t)clamp(project->first_frame, 0, TABLE_MAX_ROWS);
    const size_t step = (size_t)clamp(project->step_size, 1, TABLE_MAX_ROWS);
    const bool has_times = project->frame_duration > 0;
    *layout =
        (Layout){.time = {0, 1e-3}, .counts_frames = !has_times, .point_count = project->masses};
    for (int c = 0; c <= 2 * project->masses; c++) {
        grid->columns[c] = memory_unset(frames, sizeof(double));
    }
    for (int i = 0; i < project->masses; i++) {
        layout->points[i] = (PointColumns){{2 * i + 1, 0}, {2 * i + 2, 0}};
    }
    for (size_t frame = 0; frame < frames; frame++) {
        if (is_marked(project, frame) ||
            (grid->rows > 0 && frame >= first && frame % step == first % step)) {
            grid->columns[0][grid->rows] =
                has_times ? time_of(project, first, frame) : (double)frame;
            for (int c = 0; c < 2 * project->masses; c++) {
                grid->columns[c + 1][grid->rows] = value_at(&project->coordinates[c], frame);
            }
            grid->rows++;
        }
    }
}

bool tracker_project_read(const char *text, Grid *grid, Layout *layout, size_t *line,
                          Error *error) {
    Project project = {.error = error};
    bool ok = parse(&project, text, line);
    size_t frames = 0;
    for (int c = 0; c < COUNT_OF(project.coordinates); c++) {
        frames = project.coordinates[c].count > frames ? project.coordinates[c].count : frames;
    }
    if (ok && frames == 0) {
        ok = error_input(
            error,
            "the project has no marked point mass. In Tracker, track the end of each rod as one");
    }
    if (ok) {
        fill_grid(&project, frames, grid, layout);
    }
    for (int c = 0; c < COUNT_OF(project.coordinates); c++) {
        free(project.coordinates[c].values);
    }
    free(project.frame_times.values);
    free(project.content);
    return ok;
}
