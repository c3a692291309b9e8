/* How a mode keeps a local game for another day. What it writes is named and plain, unlike a world,
 * so that it still opens after the rules have changed. */
#pragma once

#include "shared/base/json.h"
#include "shared/rules/mode.h"

struct SaveKind {
    /* 0 while the world cannot be saved. Otherwise it changes when there is something to save. */
    uint32_t (*stamp)(const void *world);

    /* For a world whose stamp is not 0. The caller owns the result. */
    json_t *(*write)(const void *world, const Level *level);

    /* Brings a world that has just been started to where `state` left off. */
    bool (*read)(JsonPlace state, void *world, const Level *level, Error *error);

    /* How far such a world has got, as "wave 4". */
    void (*name_point)(const void *world, char *text, size_t size);
};
