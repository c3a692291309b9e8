/* How the pup behaves on a desktop. tests/e2e/client/test_pet_window.py has its window. */
#include "tests/support/check.h"

#include <math.h>
#include <stdlib.h>

#include "client/app/pet.h"
#include "client/modes/view.h"

#define DESKTOP ((Rect){-600, 0, 1900, 700})

typedef struct {
    Art *art;
    Pet *pet;
    Spot pointer;
} Desk;

static Desk desk_open(Spot pointer) {
    Error error;
    Desk desk = {art_open((ArtHost){0}, &error),
                 pet_new(mode_view(mode_at(0))->mascot, DESKTOP, pointer), pointer};
    assert_non_null(desk.art);
    return desk;
}

static void desk_close(Desk *desk) {
    free(desk->pet);
    art_close(desk->art);
}

static void wait_frames(Desk *desk, int frames) {
    for (int i = 0; i < frames; i++) {
        pet_update(desk->pet, desk->art, desk->pointer, 1.0F / 60);
        assert_true(rect_contains(DESKTOP, (int)desk->pet->x, (int)desk->pet->y));
    }
}

static float distance(const Desk *desk) {
    return hypotf(desk->pet->x - (float)desk->pointer.x, desk->pet->y - (float)desk->pointer.y);
}

static int count_pixels(const Pet *pet, int rows) {
    int count = 0;
    for (int i = 0; i < rows * PET_WIDTH; i++) {
        count += pet->pixels[i / PET_WIDTH][i % PET_WIDTH] != 0;
    }
    return count;
}

TEST(it_runs_straight_to_the_pointer_wherever_that_is) {
    Desk desk = desk_open((Spot){100, 100});
    const Spot places[] = {{1299, 699}, {1280, 0}, {-600, 300}, {-500, 690}, {0, 690}};
    for (int i = 0; i < COUNT_OF(places); i++) {
        desk.pointer = places[i];
        wait_frames(&desk, 30 + (int)distance(&desk) / 2); /* two pixels a tick, at full speed */
        assert_in_range((int)distance(&desk), 0, 20);
    }
    desk_close(&desk);
}

TEST(it_naps_by_a_resting_pointer_and_wakes_when_that_leaves) {
    Desk desk = desk_open((Spot){-600, 0});
    wait_frames(&desk, 8 * 60);
    assert_false(desk.pet->asleep);
    wait_frames(&desk, 8 * 60);
    assert_true(desk.pet->asleep);
    assert_true(desk.pet->pixels[PET_HEIGHT / 2][PET_WIDTH / 2]);
    desk.pointer.y += 200;
    wait_frames(&desk, 1);
    assert_false(desk.pet->asleep);
    desk_close(&desk);
}

TEST(a_click_brings_a_heart_which_goes_again) {
    Desk desk = desk_open((Spot){100, 100});
    wait_frames(&desk, 1);
    assert_int_equal(count_pixels(desk.pet, PET_HEIGHT / 4), 0);
    pet_click(desk.pet);
    wait_frames(&desk, 5);
    MascotPose pose = desk.pet->mascot->pose(desk.pet->state);
    assert_true(pose.feet.y < pose.ground);
    wait_frames(&desk, 40);
    assert_true(count_pixels(desk.pet, PET_HEIGHT / 4) > 20);
    wait_frames(&desk, 30);
    assert_int_equal(count_pixels(desk.pet, PET_HEIGHT / 4), 0);
    desk_close(&desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_runs_straight_to_the_pointer_wherever_that_is),
        cmocka_unit_test(it_naps_by_a_resting_pointer_and_wakes_when_that_leaves),
        cmocka_unit_test(a_click_brings_a_heart_which_goes_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
