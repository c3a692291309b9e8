#include "client/draw/skin.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/numbers.h"

typedef struct {
    const char *name;
    int frame_count;
    int frame_ms;
} AnimationInfo;

static const AnimationInfo ANIMATIONS[ANIMATION_COUNT] = {
    [ANIMATION_IDLE] = {"idle", 6, 330},   [ANIMATION_RUN] = {"run", 6, 100},
    [ANIMATION_JUMP] = {"jump", 2, 200},   [ANIMATION_FALL] = {"fall", 2, 100},
    [ANIMATION_LAND] = {"land", 1, 100},   [ANIMATION_THROW] = {"throw", 4, 200},
    [ANIMATION_DIG] = {"dig", 4, 200},     [ANIMATION_HURT] = {"hurt", 2, 100},
    [ANIMATION_DAZED] = {"dazed", 2, 130}, [ANIMATION_TAUNT] = {"taunt", 4, 110},
    [ANIMATION_OUT] = {"out", 2, 500},     [ANIMATION_CHEER] = {"cheer", 4, 140},
    [ANIMATION_CALL] = {"call", 2, 120},
};

const char *animation_name(Animation animation) {
    return ANIMATIONS[animation].name;
}

int animation_frame_count(Animation animation) {
    return ANIMATIONS[animation].frame_count;
}

int animation_frame_at(Animation animation, float seconds) {
    const AnimationInfo *info = &ANIMATIONS[animation];
    int64_t frames = (int64_t)((double)seconds * 1000) / info->frame_ms;
    return frames < 0 ? 0 : (int)(frames % info->frame_count);
}

/* Stands a frame at the bottom centre of its cell. */
static void copy_frame(Pixel cell[SKIN_CELL][SKIN_CELL], const Picture *picture, int frame) {
    const Pixel *from = &picture->pixels[frame * picture->width * picture->height];
    for (int y = SKIN_CELL - picture->height; y < SKIN_CELL; y++, from += picture->width) {
        memcpy(&cell[y][(SKIN_CELL - picture->width) / 2], from,
               (size_t)picture->width * sizeof(Pixel));
    }
}

void skin_default(Skin *skin, const Sprites *sprites, int seat) {
    memset(skin, 0, sizeof *skin);
    for (int row = 0; row < ANIMATION_COUNT; row++) {
        char name[SPRITE_NAME_SIZE];
        snprintf(name, sizeof name, "%s_%s", seat == 0 ? "ugg" : "oona", ANIMATIONS[row].name);
        const Picture *picture = sprites_find(sprites, name);
        if (picture && picture->width <= SKIN_CELL && picture->height <= SKIN_CELL) {
            for (int frame = 0; frame < min_int(picture->frame_count, SKIN_COLUMNS); frame++) {
                copy_frame(skin->pixels[row][frame], picture, frame);
            }
        }
    }
}

void skin_draw(Canvas *canvas, const Skin *skin, Animation animation, int x, int y,
               PictureStyle style) {
    Picture picture = {"", SKIN_CELL, SKIN_CELL, animation_frame_count(animation),
                       (const Pixel *)skin->pixels[animation]};
    picture_stand(canvas, &picture, x, y, style);
}
