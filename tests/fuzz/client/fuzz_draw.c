/* Any world in range, in any level that loads. The input is a level's JSON, a zero byte, and then
 * the bytes that the worlds are made from. If the level does not load, built-in ones stand in. */
#include <string.h>

#include "tests/fuzz/fuzz.h"
#include "tests/support/client/village_studio.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Studio *studio;
    static VillageStudio *village;
    if (!studio) {
        village = village_studio_open("meadow");
        studio = studio_open(&versus_mode, "tar");
    }
    const uint8_t *zero = memchr(data, 0, size);
    size_t text_size = zero ? (size_t)(zero - data) : size;
    Error error;
    Level *level = level_parse((const char *)data, text_size, "fuzz.json", &error);
    if (!level || level->kind == &arena_level_kind) {
        studio->view.level = level ? level : studio->level;
        scene_reset(studio->scene);
        studio_draw_anything(studio, data + text_size, size - text_size);
    }
    if (!level || level->kind == &village_level_kind) {
        village->view.level = level ? level : village->level;
        scene_reset(village->scene);
        draw_anything(village->scene, &village->canvas, &village->view,
                      (Worlds){&village->world, &village->previous}, data + text_size,
                      size - text_size);
    }
    level_free(level);
    return 0;
}
