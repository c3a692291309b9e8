#include "client/draw/skin.h"

#include <string.h>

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
    [ANIMATION_CALL] = {"call", 2, 120},   [ANIMATION_SWING] = {"swing", 4, 200},
    [ANIMATION_MISS] = {"miss", 2, 200},   [ANIMATION_TOTTER] = {"totter", 4, 70},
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

void skin_dress(Skin *skin, const Sprites *sprites, Outfit outfit) {
    memset(skin, 0, sizeof *skin);
    for (int row = 0; row < ANIMATION_COUNT; row++) {
        for (int frame = 0; frame < ANIMATIONS[row].frame_count; frame++) {
            character_paint((Pixel *)skin->pixels[row][frame], SKIN_CELL, sprites, outfit,
                            ANIMATIONS[row].name, frame);
        }
    }
}

void skin_draw(Canvas *canvas, const Skin *skin, Animation animation, int x, int y,
               PictureStyle style) {
    Picture picture = {"", SKIN_CELL, SKIN_CELL, animation_frame_count(animation),
                       (const Pixel *)skin->pixels[animation]};
    picture_stand(canvas, &picture, x, y, style);
}
