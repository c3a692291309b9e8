#include "client/draw/art.h"

#include <stdlib.h>
#include <string.h>

#include "shared/base/memory.h"

#include "shared/base/unzip.h"

static bool load_sprites(Sprites *sprites, Error *error) {
    SpriteSheet sheet = {0};
    char **texts = memory_alloc((size_t)sprite_assets.count, sizeof *texts);
    bool good = sprite_sheet_add_all(&sheet, &solid_assets, error);
    for (int i = 0; good && i < sprite_assets.count; i++) {
        Asset file = sprite_assets.files[i];
        file.bytes = texts[i] = asset_unzip(&sprite_assets.files[i], &file.size);
        good = file.size > 0 ? sprite_sheet_add(&sheet, &file, error)
                             : error_set(error, "%s cannot be unzipped", file.name);
    }
    good = good && sprites_load(sprites, &sheet, error);
    for (int i = 0; i < sprite_assets.count; i++) {
        free(texts[i]);
    }
    free(texts);
    return good;
}

static void dress_seat(Art *art, int seat) {
    if (!art->has_user_skin[seat]) {
        skin_dress(&art->skins[seat], &art->sprites, character_outfit(art->looks, seat));
    }
}

Art *art_open(ArtHost host, Error *error) {
    Art *art = memory_alloc(1, sizeof *art);
    art->decode_bmp = host.decode_bmp;
    art->font = font_open(host.glyphs);
    if (!load_sprites(&art->sprites, error)) {
        art_close(art);
        return NULL;
    }
    art_seat_looks(art, (int[]){0, 1});
    return art;
}

void art_close(Art *art) {
    if (art) {
        sprites_free(&art->sprites);
        font_close(art->font);
        free(art);
    }
}

void art_seat_looks(Art *art, const int looks[SEAT_COUNT]) {
    if (memcmp(art->looks, looks, sizeof art->looks) != 0) {
        memcpy(art->looks, looks, sizeof art->looks);
        for (int seat = 0; seat < SEAT_COUNT; seat++) {
            dress_seat(art, seat);
        }
    }
}

bool art_load_skin(Art *art, int seat, const char *path, Error *error) {
    bool wanted = path && *path;
    art->has_user_skin[seat] = wanted && skin_load(&art->skins[seat], art->decode_bmp, path, error);
    dress_seat(art, seat);
    return art->has_user_skin[seat] == wanted;
}

void art_stand(Canvas *canvas, const Art *art, const char *name, int x, int y, PictureStyle style) {
    picture_stand(canvas, sprites_find(&art->sprites, name), x, y, style);
}

void art_draw(Canvas *canvas, const Art *art, const char *name, int x, int y, PictureStyle style) {
    picture_draw(canvas, sprites_find(&art->sprites, name), x, y, style);
}
