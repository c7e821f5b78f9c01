// From SDL's events to the input of a pass.
#include "ui/input.h"

#include "support/check.h"

static bool take_button(Input *input, Uint32 type, Uint8 button) {
    input_settle(input);
    return input_take(input, &(SDL_Event){.button = {type, .button = button}}, 1);
}

static bool take_motion(Input *input, int x, Uint32 milliseconds, double density) {
    const SDL_Event event = {
        .motion = {SDL_MOUSEMOTION, .timestamp = milliseconds, .x = x, .y = 7}};
    return input_take(input, &event, density);
}

static bool take_key(Input *input, Uint32 type, SDL_Keysym key) {
    return input_take(input, &(SDL_Event){.key = {type, .keysym = key}}, 1);
}

TEST(a_second_button_is_ignored_until_the_first_is_let_go) {
    Input input = {0};
    assert_false(take_button(&input, SDL_MOUSEBUTTONDOWN, SDL_BUTTON_MIDDLE));
    assert_false(take_button(&input, SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT));
    assert_true(take_button(&input, SDL_MOUSEBUTTONDOWN, SDL_BUTTON_RIGHT));
    assert_int_equal(input.pressed, BUTTON_RIGHT);
    assert_false(take_button(&input, SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT));
    assert_false(take_button(&input, SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT));
    assert_int_equal(input.held, BUTTON_RIGHT);
    assert_int_equal(input.pressed, BUTTON_NONE);
    assert_true(take_button(&input, SDL_MOUSEBUTTONUP, SDL_BUTTON_RIGHT));
    assert_int_equal(input.released, BUTTON_RIGHT);
    assert_int_equal(input.held, BUTTON_NONE);
}

TEST(the_pointer_is_in_pixels_and_inside_until_it_leaves) {
    Input input = {0};
    assert_false(take_motion(&input, 30, 0, 2));
    assert_near(input_pointer(&input, 0).x, 60, 0);
    assert_near(input_pointer(&input, 0).y, 14, 0);
    input_take(&input, &(SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_MOVED}},
               2);
    assert_true(input.inside);
    input_take(&input, &(SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_LEAVE}},
               2);
    assert_false(input.inside);
}

TEST(past_positions_reach_back_to_the_oldest_sample_kept) {
    Input input = {0};
    for (int x = 1; x <= 1000; x++) {
        take_motion(&input, x, 10 * (Uint32)x, 1);
        if (x == 5) {
            assert_near(input_pointer(&input, 60).x, 1, 0);
        }
    }
    assert_near(input_pointer(&input, 0.095).x, 990, 0);
    assert_near(input_pointer(&input, 60).x, 1000 - INPUT_POINTER_SAMPLES + 1, 0);
}

TEST(letters_are_latin_on_every_layout_and_both_enters_are_one) {
    static const struct {
        SDL_Keysym key;
        SDL_Keycode expected;
    } cases[] = {
        {{SDL_SCANCODE_T, 0x435}, SDLK_t},      // Cyrillic е
        {{SDL_SCANCODE_Q, SDLK_a}, SDLK_a},     // a French keyboard keeps its own letters
        {{SDL_SCANCODE_SEMICOLON, 0xF6}, 0xF6}, // ö is on no letter's key
        {{SDL_SCANCODE_KP_ENTER, SDLK_KP_ENTER}, SDLK_RETURN},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Input input = {0};
        assert_true(take_key(&input, SDL_KEYDOWN, cases[i].key));
        assert_int_equal(input.key, cases[i].expected);
    }
}

TEST(shift_lasts_while_it_is_down_and_a_key_for_one_pass) {
    Input input = {0};
    take_key(&input, SDL_KEYDOWN, (SDL_Keysym){.sym = SDLK_z, .mod = KMOD_LSHIFT | KMOD_LGUI});
    assert_true(input.shift && input.ctrl);
    input_settle(&input);
    assert_true(input.shift && !input.ctrl);
    assert_false(take_key(&input, SDL_KEYUP, (SDL_Keysym){.sym = SDLK_LSHIFT}));
    assert_false(input.shift);
    assert_int_equal(input.key, SDLK_UNKNOWN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_second_button_is_ignored_until_the_first_is_let_go),
        cmocka_unit_test(the_pointer_is_in_pixels_and_inside_until_it_leaves),
        cmocka_unit_test(past_positions_reach_back_to_the_oldest_sample_kept),
        cmocka_unit_test(letters_are_latin_on_every_layout_and_both_enters_are_one),
        cmocka_unit_test(shift_lasts_while_it_is_down_and_a_key_for_one_pass),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
