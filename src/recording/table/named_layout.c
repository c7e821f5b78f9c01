#include "recording/table/named_layout.h"

#include <string.h>

static Column column_of(const Header *header, int index) {
    return (Column){index, header->names[index].scale};
}

// A time with a unit comes first, then any time, then a count of frames.
static void find_time(const Header *header, Layout *layout) {
    int best = 0;
    for (int c = 0; c < header->count; c++) {
        const ColumnName *name = &header->names[c];
        const int time_rank = name->scale > 0 ? 3 : 2;
        const int frame_rank = name->meaning == MEANING_FRAME ? 1 : 0;
        const int rank = name->meaning == MEANING_TIME ? time_rank : frame_rank;
        if (rank > best) {
            best = rank;
            layout->time = column_of(header, c);
            layout->counts_frames = rank == 1;
        }
    }
}

// The n-th x goes with the n-th y.
static bool find_points(const Header *header, Layout *layout) {
    int xs = 0;
    int ys = 0;
    for (int c = 0; c < header->count; c++) {
        const Meaning meaning = header->names[c].meaning;
        if (meaning == MEANING_X && xs++ < TABLE_MAX_POINTS) {
            layout->points[xs - 1].x = column_of(header, c);
        } else if (meaning == MEANING_Y && ys++ < TABLE_MAX_POINTS) {
            layout->points[ys - 1].y = column_of(header, c);
        }
    }
    layout->point_count = xs == ys && xs <= TABLE_MAX_POINTS ? xs : 0;
    return xs == ys && xs <= TABLE_MAX_POINTS;
}

// The same angle may be there in two units. Returns how many others there are.
static int find_angles(const Header *header, Layout *layout) {
    int count = 0;
    for (int c = 0; c < header->count; c++) {
        const ColumnName *name = &header->names[c];
        bool is_repeat = false;
        for (int i = 0; i < layout->angle_count; i++) {
            const ColumnName *kept = &header->names[layout->angles[i].index];
            is_repeat |= kept->number == name->number && kept->scale != name->scale;
        }
        if (name->meaning == MEANING_ANGLE && !is_repeat && count++ < MAX_RODS) {
            layout->angles[layout->angle_count++] = column_of(header, c);
        }
    }
    if (count == MAX_RODS) {
        const Column first = layout->angles[0];
        const int second = header->names[layout->angles[1].index].number;
        if (second != UNNUMBERED && second < header->names[first.index].number) {
            layout->angles[0] = layout->angles[1];
            layout->angles[1] = first;
        }
    }
    return count;
}

bool named_layout_of_header(const Header *header, Layout *layout, Error *error) {
    *layout = (Layout){.time = {NO_COLUMN}};
    find_time(header, layout);
    const bool are_paired = find_points(header, layout);
    const int angles = find_angles(header, layout);
    const bool is_from_run =
        header_find(header, "theta1_rad") >= 0 && header_find(header, "y1_m") >= 0;
    layout->down = is_from_run ? DOWN_MINUS_Y : DOWN_UNKNOWN;
    const bool has_own_names =
        header_find(header, "theta1_rad") >= 0 && header_find(header, "theta2_rad") >= 0;
    layout->lower = has_own_names ? LOWER_ABSOLUTE : LOWER_UNKNOWN;
    if (angles > MAX_RODS && (is_from_run || layout->point_count == 0)) {
        return error_input(error, "there are %d angles, and only one rod or two can be fitted",
                           angles);
    }
    if (is_from_run && header_find(header, "length_m") >= 0) {
        return error_input(error, "this is a spring, and only rigid rods can be fitted");
    }
    if (!are_paired && angles == 0) {
        return error_input(error, "the header does not give each point one x and one y");
    }
    return true;
}

static void split_list(const char *list, Row *row) {
    // With neither mark this is the closing NUL, which is SEPARATOR_BLANKS.
    const char separator = list[strcspn(list, ",;")];
    row_split((Span){list, list + strlen(list)}, separator, row);
}

int named_layout_count(const char *list) {
    Row row;
    split_list(list, &row);
    return *list ? row.count : 0;
}

typedef struct {
    Column time, frame, angles[MAX_RODS];
    PointColumns joints[MAX_JOINTS];
} Listed;

// NULL if the name is not allowed. With no number, it is the first rod's.
static Column *place_of(Listed *listed, ColumnName name) {
    const int number = name.number == UNNUMBERED ? 1 : name.number;
    switch (name.meaning) {
    case MEANING_TIME:
        return &listed->time;
    case MEANING_FRAME:
        return &listed->frame;
    case MEANING_ANGLE:
        return number >= 1 && number <= MAX_RODS ? &listed->angles[number - 1] : NULL;
    case MEANING_X:
        return number < MAX_JOINTS ? &listed->joints[number].x : NULL;
    case MEANING_Y:
        return number < MAX_JOINTS ? &listed->joints[number].y : NULL;
    default:
        return NULL;
    }
}

static bool read_entry(Listed *listed, const char *word, int index, const Header *header,
                       Error *error) {
    if (!*word || strcmp(word, "-") == 0) {
        return true;
    }
    const ColumnName name = column_name_read(word);
    Column *place = place_of(listed, name);
    if (!place) {
        return error_input(error,
                           "'%s' is not a column (allowed: t, frame, theta1, theta2, x0, y0, x1, "
                           "y1, x2, y2, and - to skip one)",
                           word);
    }
    if (place->index != NO_COLUMN) {
        return error_input(error, "'%s' is named twice", word);
    }
    const ColumnName headed = column_name_read(text_format("%s %s", word, header->texts[index]).s);
    const bool takes_unit = name.scale == 0 && headed.meaning == name.meaning;
    *place = (Column){index, takes_unit ? headed.scale : name.scale};
    return true;
}

static bool lay_out(const Listed *listed, Layout *layout, Error *error) {
    const bool has_time = listed->time.index != NO_COLUMN;
    *layout = (Layout){.time = has_time ? listed->time : listed->frame,
                       .counts_frames = !has_time,
                       .are_joints = true};
    for (int i = 0; i < MAX_RODS; i++) {
        if (listed->angles[i].index != NO_COLUMN) {
            layout->angles[layout->angle_count++] = listed->angles[i];
        }
    }
    for (int i = 0; i < MAX_JOINTS; i++) {
        const PointColumns joint = listed->joints[i];
        if ((joint.x.index == NO_COLUMN) != (joint.y.index == NO_COLUMN)) {
            return error_input(error, "x%d and y%d must be named together", i, i);
        }
        if (joint.x.index != NO_COLUMN) {
            layout->points[layout->point_count++] = joint;
            layout->has_pivot |= i == 0;
        }
    }
    if (layout->point_count == 1 && layout->has_pivot) {
        layout->point_count = 0;
    }
    if (layout->angle_count == 0 && layout->point_count == 0) {
        return error_input(error, "no column is named that swings: theta1, or x1 and y1");
    }
    return true;
}

bool named_layout_of_list(const char *list, const Header *header, int width, Layout *layout,
                          Error *error) {
    const Column none = {NO_COLUMN, 0};
    Listed listed = {none, none, {none, none}, {{none, none}, {none, none}, {none, none}}};
    Row row;
    split_list(list, &row);
    const int columns = header->count > width ? header->count : width;
    if (row.count > columns) {
        return error_input(error, "%d columns are named, but the table has %d", row.count, columns);
    }
    for (int c = 0; c < row.count; c++) {
        if (!read_entry(&listed, span_text(row.cells[c]).s, c, header, error)) {
            return false;
        }
    }
    return lay_out(&listed, layout, error);
}
