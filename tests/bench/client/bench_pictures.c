/* Usage: bench_pictures [FILE]
 *
 * With a level's file, reads it and decodes its pictures as the game does, and exits; hostile.py
 * times that. Without, gives the cost of a frame with the largest pictures against one without. */
#include <math.h>
#include <stdio.h>

#include "server/level_files.h"
#include "tests/support/client/village_studio.h"
#include "tests/support/crowd.h"
#include "tests/support/png_maker.h"
#include "tests/support/stopwatch.h"

static int decode(const char *path) {
    Error error;
    LevelArt art = {0};
    Level *level = level_read_file(path, &error);
    bool good = level && level_art_load(&art, level, &error);
    puts(!level ? "refused" : good ? "drawn" : "not drawn");
    level_art_free(&art);
    level_free(level);
    return 0;
}

static double frame_time(Scene *scene, Canvas *canvas, const View *view) {
    double least = 1e9;
    for (int i = 0; i < 500; i++) {
        double start = cpu_microseconds();
        draw_as_a_screen(scene, canvas, view);
        least = fmin(least, cpu_microseconds() - start);
    }
    return least;
}

static void compare(const char *title, Scene *scene, Canvas *canvas, View view, const Level *own) {
    double plain = frame_time(scene, canvas, &view);
    view.level = own;
    double with_pictures = frame_time(scene, canvas, &view);
    printf("%-36s %6.1f us, and with pictures %.2fx that\n", title, plain, with_pictures / plain);
}

static Level *with_figures(int side) {
    Level *level = level_open("meadow", &(Error){0});
    const VillageLevel map = *village_level(level);
    level = png_give(level, (PictureSlot){NULL, "ground"}, png_make_plain(16, 16, 0xff204020));
    for (int i = 0; i < map.tower_kind_count + map.enemy_kind_count; i++) {
        int enemy = i - map.tower_kind_count;
        level = png_give(level,
                         enemy < 0 ? (PictureSlot){"towers", map.tower_kinds[i].name}
                                   : (PictureSlot){"enemies", map.enemy_kinds[enemy].name},
                         png_make_plain(side, side, 0xff808080));
    }
    return level;
}

int main(int argc, char **argv) {
    if (argc > 1) {
        return decode(argv[1]);
    }
    Studio *arena = studio_open(&versus_mode, "volcano");
    Level *level = png_give(level_open("volcano", &(Error){0}), (PictureSlot){NULL, "backdrop"},
                            png_make_plain(320, 240, 0xff102030));
    compare("An arena", arena->scene, &arena->canvas, arena->view, level);
    level_free(level);
    studio_close(arena);

    VillageStudio *village = village_studio_open("meadow");
    crowd_start(&village->world, village->level, 60, 20, 1);
    village->previous = village->world;
    for (int side = 16; side <= 32; side *= 2) {
        char title[64];
        snprintf(title, sizeof title, "60 enemies and 20 towers of %dx%d", side, side);
        level = with_figures(side);
        compare(title, village->scene, &village->canvas, village->view, level);
        level_free(level);
    }
    village_studio_close(village);
    return 0;
}
