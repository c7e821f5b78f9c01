// Typing in a field.
#include "ui/field.h"

#include "support/check.h"
#include "ui/driver.h"

#include <SDL.h>
#include <string.h>

static const Rect box = {100, 100, 120, 30};
static const Point on = {150, 115};
static const Point off = {150, 200};

typedef struct {
    Text value;
    int entries;
    SDL_Keycode unused_key; // what the field left for the shortcuts
} Field;

static void draw_field(Ui *ui, void *state) {
    Field *field = state;
    const FieldSpec spec = {.shown = "shown", .editable = field->value.s};
    if (ui_field(ui, ui_id("field", 0), box, spec)) {
        field->value = ui->edit.text;
        field->entries++;
    }
    field->unused_key = ui->input.key;
}

static Driver *start_typing(Field *field) {
    Driver *driver = driver_create(draw_field, field);
    driver_click(driver, on);
    return driver;
}

TEST(a_click_selects_the_value_so_that_typing_replaces_it) {
    Field field = {{"12"}};
    Driver *driver = driver_create(draw_field, &field);
    driver_type(driver, "9");
    assert_string_equal(driver_text(driver).s, "shown|");
    driver_click(driver, on);
    assert_string_equal(driver_text(driver).s, "12|");
    driver_type(driver, "3");
    driver_type(driver, "4");
    assert_int_equal(field.entries, 0);
    driver_key(driver, SDLK_RETURN);
    driver_key(driver, SDLK_RETURN); // it has closed
    assert_string_equal(field.value.s, "34");
    assert_int_equal(field.entries, 1);
    driver_destroy(driver);
}

TEST(a_shortcut_enters_the_value_and_still_acts) {
    Field field = {{"12"}};
    Driver *driver = start_typing(&field);
    driver_type(driver, "3");
    driver_key_with(driver, SDLK_c, KMOD_LCTRL);
    assert_int_equal(field.entries, 0);
    driver_key_with(driver, SDLK_s, KMOD_LCTRL);
    assert_string_equal(field.value.s, "3");
    assert_int_equal(field.unused_key, SDLK_s);
    driver_destroy(driver);
}

TEST(escape_gives_up) {
    Field field = {{"12"}};
    Driver *driver = start_typing(&field);
    driver_type(driver, "3");
    driver_key(driver, SDLK_ESCAPE);
    assert_int_equal(field.unused_key, SDLK_UNKNOWN);
    driver_key(driver, SDLK_RETURN);
    assert_int_equal(field.entries, 0);
    driver_destroy(driver);
}

TEST(tab_or_a_click_elsewhere_enters_only_a_change) {
    Field field = {{"12"}};
    Driver *driver = start_typing(&field);
    driver_key(driver, SDLK_TAB);
    driver_click(driver, on);
    driver_click(driver, off);
    assert_int_equal(field.entries, 0);

    driver_click(driver, on);
    driver_type(driver, "3");
    driver_key(driver, SDLK_TAB);
    assert_string_equal(field.value.s, "3");
    driver_click(driver, on);
    driver_type(driver, "4");
    driver_click(driver, off);
    assert_string_equal(field.value.s, "4");
    driver_destroy(driver);
}

TEST(the_caret_moves_and_erases_by_whole_characters) {
    static const struct {
        SDL_Keycode key;
        const char *text;
        size_t caret; // bytes: θ has two, and ₁ three
    } steps[] = {
        {SDLK_END, "aθ₁b", 7},      {SDLK_RIGHT, "aθ₁b", 7}, {SDLK_DELETE, "aθ₁b", 7},
        {SDLK_LEFT, "aθ₁b", 6},     {SDLK_LEFT, "aθ₁b", 3},  {SDLK_BACKSPACE, "a₁b", 1},
        {SDLK_RIGHT, "a₁b", 4},     {SDLK_HOME, "a₁b", 0},   {SDLK_LEFT, "a₁b", 0},
        {SDLK_BACKSPACE, "a₁b", 0}, {SDLK_DELETE, "₁b", 0},  {SDLK_DELETE, "b", 0},
    };
    Field field = {{"aθ₁b"}};
    Driver *driver = start_typing(&field);
    for (int i = 0; i < COUNT_OF(steps); i++) {
        driver_key(driver, steps[i].key);
        assert_string_equal(driver->ui.edit.text.s, steps[i].text);
        assert_int_equal(driver->ui.edit.caret, steps[i].caret);
    }
    driver_destroy(driver);
}

TEST(text_goes_in_at_the_caret_and_ctrl_a_selects_it_all) {
    Field field = {{"12"}};
    Driver *driver = start_typing(&field);
    driver_key(driver, SDLK_LEFT); // from a selection, to the start
    driver_type(driver, "-");
    assert_string_equal(driver->ui.edit.text.s, "-12");
    driver_key_with(driver, SDLK_a, KMOD_LCTRL);
    driver_key(driver, SDLK_BACKSPACE);
    assert_string_equal(driver->ui.edit.text.s, "");
    driver_destroy(driver);
}

TEST(letters_are_typing_but_ctrl_keys_remain_shortcuts) {
    Field field = {{""}};
    Driver *driver = start_typing(&field);
    driver_key(driver, SDLK_q);
    assert_int_equal(field.unused_key, SDLK_UNKNOWN);
    driver_key_with(driver, SDLK_q, KMOD_LCTRL);
    assert_int_equal(field.unused_key, SDLK_q);
    driver_destroy(driver);
}

TEST(a_field_holds_one_line_of_sound_utf_8_however_much_is_typed) {
    Field field = {{""}};
    Driver *driver = start_typing(&field);
    driver_type(driver, "a\nb");
    driver_type(driver, "c\xff");
    assert_string_equal(driver->ui.edit.text.s, "ac");
    for (size_t i = 0; i < sizeof field.value.s; i++) {
        driver_type(driver, "θ");
    }
    driver_key(driver, SDLK_RETURN);
    const size_t length = strlen(field.value.s);
    assert_in_range(length, 200, sizeof field.value.s - sizeof ".png");
    assert_int_equal(text_valid_length(field.value.s, length), length);
    driver_destroy(driver);
}

TEST(a_host_s_text_replaces_the_field_s_and_back_enters_it) {
    Field field = {{"12"}};
    Driver *driver = start_typing(&field);
    UiEdit *edit = &driver->ui.edit;
    ui_field_take(edit, "12", 1, false);
    assert_false(edit->changed);
    ui_field_take(edit, "θ3", 2, false);
    char too_long[sizeof edit->text.s] = "";
    memset(too_long, '1', sizeof too_long - 1);
    ui_field_take(edit, too_long, sizeof too_long - 1, false);
    ui_field_take(edit, "c\xff", 0, true);
    assert_int_equal(edit->caret, 2);
    driver_key(driver, SDLK_AC_BACK);
    assert_string_equal(field.value.s, "θ3");
    driver_destroy(driver);
}

TEST(the_selection_is_copied_cut_and_pasted) {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    assert_int_equal(SDL_VideoInit(NULL), 0); // it holds the clipboard
    Field field = {{"12"}};
    Driver *driver = start_typing(&field);
    driver_key_with(driver, SDLK_c, KMOD_LCTRL);
    driver_key(driver, SDLK_END);
    driver_key_with(driver, SDLK_v, KMOD_LCTRL);
    driver_key_with(driver, SDLK_x, KMOD_LCTRL); // nothing is selected
    assert_string_equal(driver->ui.edit.text.s, "1212");
    driver_key_with(driver, SDLK_a, KMOD_LCTRL);
    driver_key_with(driver, SDLK_x, KMOD_LCTRL);
    driver_type(driver, "-");
    driver_key_with(driver, SDLK_v, KMOD_LCTRL);
    assert_string_equal(driver->ui.edit.text.s, "-1212");
    driver_destroy(driver);
    SDL_VideoQuit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_selects_the_value_so_that_typing_replaces_it),
        cmocka_unit_test(a_shortcut_enters_the_value_and_still_acts),
        cmocka_unit_test(escape_gives_up),
        cmocka_unit_test(tab_or_a_click_elsewhere_enters_only_a_change),
        cmocka_unit_test(the_caret_moves_and_erases_by_whole_characters),
        cmocka_unit_test(text_goes_in_at_the_caret_and_ctrl_a_selects_it_all),
        cmocka_unit_test(letters_are_typing_but_ctrl_keys_remain_shortcuts),
        cmocka_unit_test(a_field_holds_one_line_of_sound_utf_8_however_much_is_typed),
        cmocka_unit_test(a_host_s_text_replaces_the_field_s_and_back_enters_it),
        cmocka_unit_test(the_selection_is_copied_cut_and_pasted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
