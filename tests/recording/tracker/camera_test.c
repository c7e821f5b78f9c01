// Following a camera that jumps, in a room whose corners are sharp.
#include "recording/tracker/camera.h"

#include "base/memory.h"
#include "support/check.h"

#include <stdlib.h>
#include <string.h>

enum { SIDE = 400, CELL = 80 };

// A dark box of its own size in each cell of a grid, all moved by (right, down).
static Picture room(int right, int down) {
    Picture picture = picture_blank(SIDE, SIDE);
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            const int across = x - right + CELL;
            const int along = y - down + CELL;
            const int kind = 7 * (across / CELL) + 3 * (along / CELL);
            const bool dark = abs(across % CELL - CELL / 2) < 8 + kind % 9 &&
                              abs(along % CELL - CELL / 2) < 7 + kind % 11;
            memset(&picture.pixels[picture_offset(&picture, x, y)], dark ? 40 : 190, 4);
        }
    }
    return picture;
}

TEST(the_room_is_found_after_small_steps_and_after_jumps) {
    static const int shifts[][2] = {{0, 0}, {2, 0}, {4, 2}, {6, 4}, {-9, 11}, {10, -7}, {0, 0}};
    const Marks marks = {{200, 200}, {200, 210}, {200, 220}};
    Camera *camera = memory_zeroed(1, sizeof *camera);
    for (int i = 0; i < COUNT_OF(shifts); i++) {
        Picture picture = room(shifts[i][0], shifts[i][1]);
        if (i == 0) {
            camera_begin(camera, &picture, &marks);
        }
        camera_follow(camera, &picture);
        const Planar pivot = camera_to_frame(camera->pose, marks.pivot);
        assert_near(pivot.x - marks.pivot.x, shifts[i][0], 0.2);
        assert_near(pivot.y - marks.pivot.y, shifts[i][1], 0.2);
        picture_free(&picture);
    }
    free(camera);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_room_is_found_after_small_steps_and_after_jumps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
