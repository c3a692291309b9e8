#include "client/draw/character.h"

#include <stdio.h>
#include <string.h>

/* A change of colours is a list of palette letters in pairs: the one drawn, and the one shown. */
typedef struct {
    const char *name; /* with which its sprites' names begin */
    const char *clothes[SEAT_COUNT];
    const char *twin;
} Character;

static const Character CHARACTERS[LOOK_COUNT] = {
    {"ugg", {"", "YaoT"}, "bwBg"},
    {"oona", {"aYToiyvbNB", ""}, "Rlowxg"},
    {"grok", {"", "YaoTbv"}, "Gwgldg"},
    {"pip", {"", "YaoT"}, "ewLlfg"},
};

Outfit character_outfit(const int looks[SEAT_COUNT], int seat) {
    return (Outfit){looks[seat], seat, .twin = seat == 1 && looks[0] == looks[1]};
}

static Pixel change_color(Pixel pixel, const char *pairs) {
    for (; pixel && *pairs; pairs += 2) {
        if (pixel == PALETTE[(int)pairs[0]]) {
            return PALETTE[(int)pairs[1]];
        }
    }
    return pixel;
}

void character_paint(Pixel *square, int side, const Sprites *sprites, Outfit outfit,
                     const char *part, int frame) {
    const Character *character = &CHARACTERS[wrap_int(outfit.look, LOOK_COUNT)];
    char name[SPRITE_NAME_SIZE];
    snprintf(name, sizeof name, "%s_%s", character->name, part);
    const Picture *picture = sprites_find(sprites, name);
    memset(square, 0, (size_t)side * (size_t)side * sizeof *square);
    if (!picture || picture->width > side || picture->height > side) {
        return;
    }
    const Pixel *from = picture_frame(picture, frame);
    for (int y = side - picture->height; y < side; y++) {
        Pixel *row = &square[y * side + (side - picture->width) / 2];
        for (int x = 0; x < picture->width; x++) {
            Pixel dressed = change_color(*from++, character->clothes[outfit.seat != 0]);
            row[x] = outfit.twin ? change_color(dressed, character->twin) : dressed;
        }
    }
}
