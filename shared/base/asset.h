/* Files from assets/ that the build compiles in, so that a program runs from any folder. */
#pragma once

#include <stddef.h>

typedef struct {
    const char *name;  /* the file's name, without its folder */
    const char *bytes; /* followed by a zero byte that `size` does not count */
    size_t size;
} Asset;

typedef struct {
    const Asset *files; /* in order of name */
    int count;
} AssetList;

extern const AssetList level_assets;  /* assets/levels */
extern const AssetList solid_assets;  /* assets/sprites/solid: sprites that are also masks */
extern const AssetList sprite_assets; /* assets/sprites, each gzipped; only in the game */
extern const AssetList music_assets;  /* assets/music; only in the game */
extern const AssetList page_assets;   /* the game for browsers, or nothing; only in servers */
extern const AssetList font_assets;   /* the HUD font, or nothing; only in the game */
