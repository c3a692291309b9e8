#include "server/input_queue.h"
#include "tests/support/check.h"

/* `inputs` ends with the one for `newest`. */
static void arrive(InputQueue *queue, int32_t room_tick, int32_t newest, const Input *inputs,
                   int count) {
    InputMessage message = {.tick = newest, .count = count};
    for (int i = 0; i < count; i++) {
        message.inputs[i] = inputs[count - 1 - i];
    }
    input_queue_add(queue, &message, room_tick, 0);
}

static void assert_takes(InputQueue *queue, int32_t first_tick, const Input *expected, int count) {
    for (int i = 0; i < count; i++) {
        assert_int_equal(input_queue_take(queue, first_tick + i), expected[i]);
    }
}

TEST(inputs_wait_for_their_tick_and_the_last_is_held) {
    InputQueue queue = input_queue_start(100);
    arrive(&queue, 100, 103, (Input[]){INPUT_LEFT, 0, INPUT_RIGHT}, 3);
    arrive(&queue, 100, 102, (Input[]){INPUT_A, INPUT_A}, 2);
    assert_takes(&queue, 101, (Input[]){INPUT_LEFT, 0, INPUT_RIGHT, INPUT_RIGHT}, 4);
}

TEST(a_tap_that_comes_late_happens_once) {
    InputQueue queue = input_queue_start(100);
    assert_takes(&queue, 101, (Input[]){0, 0, 0}, 3);
    arrive(&queue, 103, 104, (Input[]){0, INPUT_UP, 0, 0}, 4);
    assert_takes(&queue, 104, (Input[]){INPUT_UP}, 1);
    arrive(&queue, 104, 106, (Input[]){0, INPUT_UP, 0, 0, 0, 0}, 6);
    assert_takes(&queue, 105, (Input[]){0, 0}, 2);
}

TEST(a_late_release_and_press_is_still_a_new_press) {
    InputQueue queue = input_queue_start(100);
    arrive(&queue, 100, 101, (Input[]){INPUT_UP}, 1);
    assert_takes(&queue, 101, (Input[]){INPUT_UP, INPUT_UP, INPUT_UP}, 3);
    arrive(&queue, 103, 104, (Input[]){0, INPUT_UP, INPUT_UP}, 3);
    assert_takes(&queue, 104, (Input[]){0, INPUT_UP, INPUT_UP}, 3);
}

TEST(a_tap_from_long_ago_is_forgotten) {
    InputQueue queue = input_queue_start(100);
    arrive(&queue, 103 + LATE_PRESS_TICKS, 103, (Input[]){0, INPUT_UP, 0}, 3);
    assert_takes(&queue, 104 + LATE_PRESS_TICKS, (Input[]){0}, 1);
}

TEST(a_receipt_counts_each_packet_once_and_times_the_newest) {
    InputQueue queue = input_queue_start(100);
    const int32_t packets[] = {101, 104, 104, 102, 101};
    for (int i = 0; i < 5; i++) {
        arrive(&queue, 100, packets[i], NULL, 0);
    }
    Receipt receipt = input_queue_receipt(&queue, TICK_US / 2 + 1);
    assert_true(receipt.fresh);
    assert_int_equal(receipt.input_tick, 104);
    assert_int_equal(receipt.packet_count, 3);
    assert_int_equal(receipt.waited, WAIT_PARTS / 2);
    assert_false(input_queue_receipt(&queue, TICK_US).fresh);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(inputs_wait_for_their_tick_and_the_last_is_held),
        cmocka_unit_test(a_tap_that_comes_late_happens_once),
        cmocka_unit_test(a_late_release_and_press_is_still_a_new_press),
        cmocka_unit_test(a_tap_from_long_ago_is_forgotten),
        cmocka_unit_test(a_receipt_counts_each_packet_once_and_times_the_newest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
