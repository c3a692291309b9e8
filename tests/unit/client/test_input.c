/* Keys, bindings, pads and text fields, each by itself. */
#include "shared/base/numbers.h"
#include "tests/support/check.h"

#include <stdio.h>
#include <string.h>

#include "client/input/controls.h"
#include "client/input/text_field.h"

static Controls usual_controls(bool two_players) {
    Controls controls = {.two_players = two_players};
    Settings settings = settings_default();
    Error warning;
    assert_true(bindings_read(&controls.bindings, &settings, &warning));
    return controls;
}

static void hold(Controls *controls, Key key, bool down) {
    InputEvent event = {down ? INPUT_EVENT_KEY_DOWN : INPUT_EVENT_KEY_UP, .key = key};
    controls_handle(controls, &event);
}

TEST(each_player_has_their_own_keys) {
    static const struct {
        int key;
        int player;
        Input button;
    } keys[] = {
        {KEY_A, 0, INPUT_LEFT},  {KEY_D, 0, INPUT_RIGHT},   {KEY_W, 0, INPUT_UP},
        {KEY_S, 0, INPUT_DOWN},  {KEY_F, 0, INPUT_A},       {KEY_K, 0, INPUT_B},
        {KEY_H, 0, INPUT_C},     {KEY_LEFT, 1, INPUT_LEFT}, {KEY_UP, 1, INPUT_UP},
        {KEY_COMMA, 1, INPUT_A}, {KEY_KP_2, 1, INPUT_B},    {KEY_SLASH, 1, INPUT_C},
        {KEY_SPACE, 0, 0},
    };
    for (int i = 0; i < COUNT_OF(keys); i++) {
        Controls pair = usual_controls(true), alone = usual_controls(false);
        hold(&pair, (Key)keys[i].key, true);
        hold(&alone, (Key)keys[i].key, true);
        assert_int_equal(controls_take(&pair, keys[i].player), keys[i].button);
        assert_int_equal(controls_take(&pair, 1 - keys[i].player), 0);
        assert_int_equal(controls_take(&alone, 0), keys[i].button ? keys[i].button : INPUT_UP);
    }
}

TEST(a_tap_between_two_ticks_counts_once) {
    Controls controls = usual_controls(true);
    hold(&controls, KEY_F, true);
    hold(&controls, KEY_F, false);
    assert_int_equal(controls_take(&controls, 0), INPUT_A);
    assert_int_equal(controls_take(&controls, 0), 0);
}

TEST(letting_go_and_pressing_again_between_ticks_is_a_new_press) {
    Controls controls = usual_controls(true);
    hold(&controls, KEY_W, true);
    assert_int_equal(controls_take(&controls, 0), INPUT_UP);
    hold(&controls, KEY_W, true); /* the keyboard's own repeat is not */
    assert_int_equal(controls_take(&controls, 0), INPUT_UP);
    hold(&controls, KEY_W, false);
    hold(&controls, KEY_W, true);
    assert_int_equal(controls_take(&controls, 0), 0);
    assert_int_equal(controls_take(&controls, 0), INPUT_UP);
}

TEST(a_button_stays_down_while_either_of_its_keys_is) {
    Controls controls = usual_controls(true);
    hold(&controls, KEY_F, true);
    hold(&controls, KEY_J, true);
    controls_take(&controls, 0);
    hold(&controls, KEY_F, false);
    assert_int_equal(controls_take(&controls, 0), INPUT_A);
}

TEST(losing_focus_releases_everything) {
    Controls controls = usual_controls(true);
    hold(&controls, KEY_D, true);
    hold(&controls, KEY_LEFT, true);
    controls_handle(&controls, &(InputEvent){.kind = INPUT_EVENT_FOCUS_LOST});
    assert_int_equal(controls_take(&controls, 0) | controls_take(&controls, 1), 0);
}

TEST(binding_a_key_in_use_swaps_the_two) {
    Controls controls = usual_controls(true);
    Settings settings = settings_default();
    bindings_assign(&controls.bindings, &settings, (KeyPlace){0, 0, 0}, KEY_UP);
    Bindings saved;
    Error warning;
    assert_true(bindings_read(&saved, &settings, &warning));
    assert_memory_equal(&saved, &controls.bindings, sizeof saved);
    assert_int_equal(bindings_buttons(&saved, 0, KEY_UP), INPUT_LEFT);
    assert_int_equal(bindings_buttons(&saved, 1, KEY_UP), 0);
    assert_int_equal(bindings_buttons(&saved, 1, KEY_A), INPUT_UP);
}

TEST(an_unknown_or_reserved_key_is_named_and_gives_way_to_the_default) {
    static const char *const names[] = {"Hyperspace", "Escape"};
    for (int i = 0; i < 2; i++) {
        Settings settings = settings_default();
        snprintf(settings.keys[0][0][0], KEY_NAME_SIZE, "%s", names[i]);
        Bindings bindings;
        Error warning;
        assert_false(bindings_read(&bindings, &settings, &warning));
        assert_non_null(strstr(warning.text, names[i]));
        assert_int_equal(bindings.keys[0][0][0], KEY_A);
    }
}

TEST(a_text_field_edits_whole_letters) {
    TextField field = {.max_letters = 4};
    text_field_insert(&field, "a\n穴\033é😀xyz");
    assert_string_equal(field.text, "a穴é😀");
    text_field_erase(&field, 1);
    text_field_move(&field, -1);
    text_field_erase(&field, -1);
    text_field_insert(&field, "bc");
    assert_string_equal(field.text, "a穴b😀");
    for (int i = 0; i < 9; i++) {
        text_field_move(&field, -1);
    }
    text_field_erase(&field, -1);
    text_field_erase(&field, 1);
    assert_string_equal(field.text, "穴b😀");
}

TEST(a_full_text_field_takes_no_half_letter) {
    TextField field = {.max_letters = 1000};
    for (int i = 0; i < 1000; i++) {
        text_field_insert(&field, "穴");
    }
    assert_int_equal(strlen(field.text), (TEXT_FIELD_SIZE - 1) / 3 * 3);
}

TEST(a_pad_is_heard_once_added_and_a_host_may_offer_nothing) {
    Controls controls = usual_controls(false);
    InputEvent press = {INPUT_EVENT_PAD_DOWN, .pad = -7, .button = PAD_WEST};
    InputEvent added = {INPUT_EVENT_PAD_ADDED, .pad = -7};
    assert_int_equal(controls_handle(&controls, &press), -1);
    assert_int_equal(controls_handle(&controls, &added), 0);
    assert_int_equal(controls_handle(&controls, &added), -1);
    assert_int_equal(controls_handle(&controls, &press), 0);
    assert_int_equal(controls_take(&controls, 0), INPUT_A);

    controls_rumble(&controls, 0, 1, 100);
    assert_string_equal(key_label(&controls.host, KEY_KP_2).text, "Num2");
    assert_string_equal(input_host_clipboard(&controls.host), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_player_has_their_own_keys),
        cmocka_unit_test(a_tap_between_two_ticks_counts_once),
        cmocka_unit_test(letting_go_and_pressing_again_between_ticks_is_a_new_press),
        cmocka_unit_test(a_button_stays_down_while_either_of_its_keys_is),
        cmocka_unit_test(losing_focus_releases_everything),
        cmocka_unit_test(binding_a_key_in_use_swaps_the_two),
        cmocka_unit_test(an_unknown_or_reserved_key_is_named_and_gives_way_to_the_default),
        cmocka_unit_test(a_text_field_edits_whole_letters),
        cmocka_unit_test(a_full_text_field_takes_no_half_letter),
        cmocka_unit_test(a_pad_is_heard_once_added_and_a_host_may_offer_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
