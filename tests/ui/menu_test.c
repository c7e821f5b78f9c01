// The drop-down menu.
#include "ui/menu.h"

#include "support/check.h"
#include "ui/driver.h"

enum { ROW = 27, MARGIN = 4 };

typedef struct {
    Rect rect;
    int current, picks;
    bool hidden;
    int clicks_beneath;
} Menu;

static const Rect high = {100, 20, 120, 30};

static void draw_menu(Ui *ui, void *state) {
    Menu *menu = state;
    const Choices choices = {
        .labels = {"red", "green", "blue"}, .count = 3, .current = menu->current};
    if (!menu->hidden) {
        const int picked = ui_menu(ui, ui_id("menu", 0), menu->rect, LOOK_FILLED, NULL, &choices);
        if (picked >= 0) {
            menu->current = picked;
            menu->picks++;
        }
    }
    if (ui_interact(ui, ui_id("beneath", 0), ui->bounds).clicked) {
        menu->clicks_beneath++;
    }
}

static Driver *open_menu(Menu *menu) {
    Driver *driver = driver_create(draw_menu, menu);
    driver_click(driver, rect_centre(menu->rect));
    assert_contains(driver_text(driver).s, "red|green|blue|");
    return driver;
}

// In the list that drops from `high`.
static Point item(int index) {
    return (Point){150, high.y + high.h + 2 * MARGIN + (index + 0.5) * ROW};
}

TEST(a_click_on_an_item_picks_it_once_and_reaches_nothing_beneath) {
    Menu menu = {.rect = high};
    Driver *driver = open_menu(&menu);
    driver_click(driver, item(2));
    driver_wait(driver, 0);
    assert_string_equal(driver_text(driver).s, "blue|");
    assert_int_equal(menu.picks, 1);
    assert_int_equal(menu.clicks_beneath, 0);
    driver_destroy(driver);
}

TEST(a_click_outside_only_closes_the_list) {
    Menu menu = {.rect = high};
    Driver *driver = open_menu(&menu);
    driver_click(driver, (Point){350, 250});
    assert_string_equal(driver_text(driver).s, "red|");
    assert_int_equal(menu.picks, 0);
    assert_int_equal(menu.clicks_beneath, 0);
    driver_destroy(driver);
}

TEST(escape_and_tab_close_the_list_and_pick_nothing) {
    static const SDL_Keycode keys[] = {SDLK_ESCAPE, SDLK_TAB};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        Menu menu = {.rect = high};
        Driver *driver = open_menu(&menu);
        driver_key(driver, SDLK_DOWN);
        driver_key(driver, keys[i]);
        assert_string_equal(driver_text(driver).s, "red|");
        assert_int_equal(menu.picks, 0);
        driver_destroy(driver);
    }
}

TEST(the_arrows_win_over_a_resting_pointer_and_stop_at_the_end) {
    Menu menu = {.rect = high};
    Driver *driver = open_menu(&menu);
    driver_move(driver, item(1));
    driver_key(driver, SDLK_DOWN);
    driver_key(driver, SDLK_DOWN);
    driver_key(driver, SDLK_RETURN);
    assert_int_equal(menu.current, 2);
    driver_destroy(driver);
}

TEST(the_arrows_step_through_a_closed_menu_that_has_the_focus) {
    static const SDL_Keycode keys[] = {SDLK_DOWN, SDLK_TAB,  SDLK_UP, SDLK_DOWN,
                                       SDLK_DOWN, SDLK_DOWN, SDLK_UP};
    static const int expected[] = {0, 0, 0, 1, 2, 2, 1};
    Menu menu = {.rect = high};
    Driver *driver = driver_create(draw_menu, &menu);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        driver_key(driver, keys[i]);
        assert_int_equal(menu.current, expected[i]);
    }
    driver_destroy(driver);
}

TEST(the_list_opens_upward_where_there_is_no_room_below) {
    Menu menu = {.rect = {100, 260, 120, 30}};
    Driver *driver = open_menu(&menu);
    driver_click(driver, (Point){150, menu.rect.y - 2 * MARGIN - ROW / 2.0});
    assert_int_equal(menu.current, 2);
    driver_destroy(driver);
}

TEST(a_list_whose_button_has_gone_stops_blocking_the_input) {
    Menu menu = {.rect = high};
    Driver *driver = open_menu(&menu);
    menu.hidden = true;
    driver_wait(driver, 0);
    driver_click(driver, item(1));
    assert_int_equal(menu.clicks_beneath, 1);
    driver_destroy(driver);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_on_an_item_picks_it_once_and_reaches_nothing_beneath),
        cmocka_unit_test(a_click_outside_only_closes_the_list),
        cmocka_unit_test(escape_and_tab_close_the_list_and_pick_nothing),
        cmocka_unit_test(the_arrows_win_over_a_resting_pointer_and_stop_at_the_end),
        cmocka_unit_test(the_arrows_step_through_a_closed_menu_that_has_the_focus),
        cmocka_unit_test(the_list_opens_upward_where_there_is_no_room_below),
        cmocka_unit_test(a_list_whose_button_has_gone_stops_blocking_the_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
