#include "client/app/pet.h"

#include <math.h>
#include <string.h>

#include "shared/base/memory.h"

enum {
    TREADMILL_X = SCREEN_WIDTH / 2,
    START_DISTANCE = 24,
    FAR_DISTANCE = 40, /* it does not give up on a resting pointer that is further than this */
    BODY_SIZE = 12,
    BELLY_HEIGHT = 4,
    HEART_HEIGHT = 18,
    HEART_RISE = 8,
};

static const float INTEREST_SECONDS = 3;
static const float HEART_SECONDS = 1;
static const float LONGEST_STEP = 0.25F;
static const float CLOCK_PERIOD = 3600;

Pet *pet_new(const Mascot *mascot, Rect bounds, Spot pointer) {
    Pet *pet = memory_alloc(1, sizeof *pet);
    pet->mascot = mascot;
    pet->bounds = bounds;
    pet->pointer = pointer;
    pet->x = (float)(pointer.x - START_DISTANCE);
    pet->y = (float)pointer.y;
    pet->side = 1;
    mascot->start(pet->state);
    mascot->carry(pet->state, TREADMILL_X - mascot->pose(pet->state).feet.x);
    return pet;
}

static void move(Pet *pet, float right, float down) {
    Rect room = rect_inset(pet->bounds, BODY_SIZE);
    pet->x = fmaxf((float)room.x, fminf(pet->x + right, (float)(room.x + room.width)));
    pet->y = fmaxf((float)room.y, fminf(pet->y + down, (float)(room.y + room.height)));
}

/* Takes the box around it out of the canvas, which is left clear. */
static void cut_out(Pet *pet, MascotPose pose) {
    int left = pose.feet.x - PET_WIDTH / 2;
    int top = pose.ground - BELLY_HEIGHT - PET_HEIGHT / 2;
    for (int y = 0; y < PET_HEIGHT; y++) {
        memcpy(pet->pixels[y], &pet->canvas.pixels[top + y][left], sizeof pet->pixels[y]);
        memset(pet->canvas.pixels[top + y], 0, sizeof pet->canvas.pixels[0]);
    }
}

static void draw_heart(Pet *pet, const Art *art, MascotPose pose) {
    int risen = (int)(HEART_RISE * (1 - pet->heart_left / HEART_SECONDS));
    art_stand(&pet->canvas, art, "heart", pose.feet.x, pose.ground - HEART_HEIGHT - risen,
              (PictureStyle){0});
}

void pet_update(Pet *pet, const Art *art, Spot pointer, float seconds) {
    seconds = fminf(seconds, LONGEST_STEP);
    pet->seconds = fmodf(pet->seconds + seconds, CLOCK_PERIOD);
    float right = (float)pointer.x - pet->x, down = (float)pointer.y - pet->y;
    float distance = sqrtf(right * right + down * down);
    if (fabsf(right) > fabsf(down) / 4) { /* or it would dither under a pointer straight above */
        pet->side = right < 0 ? -1 : 1;
    }
    bool moved = pointer.x != pet->pointer.x || pointer.y != pet->pointer.y;
    bool on_its_way = pet->interest_left > 0 && distance > FAR_DISTANCE;
    pet->interest_left = moved || on_its_way ? INTEREST_SECONDS : pet->interest_left - seconds;
    pet->pointer = pointer;

    MascotFrame frame = {.seconds = pet->seconds,
                         .frame_seconds = seconds,
                         .mouse_awake = pet->interest_left > 0,
                         .mouse_x = TREADMILL_X + pet->side * (int)distance,
                         .mouse_y = pet->mascot->pose(pet->state).ground - BELLY_HEIGHT};
    pet->mascot->draw(pet->state, &pet->canvas, art, &frame);
    MascotPose pose = pet->mascot->pose(pet->state);
    if (pet->heart_left > 0) {
        draw_heart(pet, art, pose);
        pet->heart_left -= seconds;
    }
    cut_out(pet, pose);
    pet->asleep = pose.asleep;

    int step = pose.feet.x - TREADMILL_X;
    pet->mascot->carry(pet->state, -step);
    if (frame.mouse_awake && distance > BODY_SIZE) {
        float share = (float)(step * pet->side) / distance;
        move(pet, right * share, down * share);
    } else {
        move(pet, (float)step, 0);
    }
}

void pet_click(Pet *pet) {
    Spot feet = pet->mascot->pose(pet->state).feet;
    pet->mascot->poke(pet->state, feet.x, feet.y);
    pet->heart_left = HEART_SECONDS;
}
