#include "shared/rules/mask.h"

#include <stdlib.h>

#include "shared/base/numbers.h"
#include "shared/rules/units.h"

bool mask_from_sprite(Mask *mask, const SpriteSheet *sheet, const char *name, Error *error) {
    const Sprite *sprite = sprite_sheet_find(sheet, name);
    if (!sprite || sprite->width > MASK_MAX_SIZE || sprite->height > MASK_MAX_SIZE) {
        return error_set(error, "the solid sprite \"%s\" is missing or over %d pixels in size",
                         name, MASK_MAX_SIZE);
    }
    *mask = (Mask){.width = sprite->width, .height = sprite->height};
    for (int y = 0; y < sprite->height; y++) {
        for (int x = 0; x < sprite->width; x++) {
            mask->rows[y] |= (uint32_t)sprite_is_solid(sprite, 0, x, y) << x;
        }
    }
    return true;
}

Mask mask_scaled(const Mask *mask, int32_t width, int32_t height) {
    Mask scaled = {.width = width, .height = height};
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            bool solid = mask_pixel(mask, (2 * x + 1) * mask->width / (2 * width),
                                    (2 * y + 1) * mask->height / (2 * height));
            scaled.rows[y] |= (uint32_t)solid << x;
        }
    }
    return scaled;
}

static int32_t nearest_pixel(int32_t subpixels) {
    int32_t raised = subpixels + SUBPIXELS / 2;
    return (raised >= 0 ? raised : raised - (SUBPIXELS - 1)) / SUBPIXELS;
}

/* `offset` leads from a's position to b's. Its size is rounded before its sign is applied, so that
 * a mirror image gives the same answer. */
static bool overlap_at(const Mask *a, const Mask *b, Vector offset) {
    int32_t spare = a->width - b->width;
    int32_t left = nearest_pixel(abs(offset.x) + spare * (SUBPIXELS / 2));
    if (offset.x < 0) {
        left = spare - left;
    }
    if (left >= a->width || left <= -b->width) {
        return false;
    }
    int32_t top = nearest_pixel(offset.y) + a->height - b->height;
    int32_t end = min_int(a->height, top + b->height);
    for (int32_t y = max_int(0, top); y < end; y++) {
        uint32_t row = b->rows[y - top];
        if (a->rows[y] & (left >= 0 ? row << left : row >> -left)) {
            return true;
        }
    }
    return false;
}

bool sweeps_collide(const Sweep *a, const Sweep *b) {
    Vector from = {b->from.x - a->from.x, b->from.y - a->from.y};
    Vector to = {b->to.x - a->to.x, b->to.y - a->to.y};
    int32_t reach = (a->mask->width + b->mask->width) * (SUBPIXELS / 2);
    if (min_int(from.x, to.x) > reach || max_int(from.x, to.x) < -reach ||
        min_int(from.y, to.y) > b->mask->height * SUBPIXELS ||
        max_int(from.y, to.y) < -a->mask->height * SUBPIXELS) {
        return false;
    }
    Vector travel = {to.x - from.x, to.y - from.y};
    int32_t steps = max_int(abs(travel.x), abs(travel.y)) / SUBPIXELS + 1;
    for (int64_t i = 1; i <= steps; i++) {
        Vector offset = {from.x + (int32_t)(travel.x * i / steps),
                         from.y + (int32_t)(travel.y * i / steps)};
        if (overlap_at(a->mask, b->mask, offset)) {
            return true;
        }
    }
    return false;
}
