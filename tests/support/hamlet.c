#include "tests/support/hamlet.h"

#include "tests/support/check.h"

#include <string.h>

#include "shared/base/memory.h"

static const char usual[] =
    "{'kind': 'village', 'lives': 10, 'money': 100, 'wave_pay': 20, 'build_time': 600,"
    " 'village': [9, 6], 'paths': [[[0, 7], [9, 7]]], 'trees': [[3, 3]], 'standard_kinds': false,"
    " 'towers': ["
    "  {'name': 'gun', 'hits_fliers': true, 'flight': 0.2, 'levels': ["
    "   {'cost': 40, 'damage': 10, 'range': 48, 'reload': 1},"
    "   {'cost': 30, 'damage': 20}, {'cost': 50, 'damage': 30}]},"
    "  {'name': 'bomb', 'look': 'catapult', 'flight': 0.5, 'levels': ["
    "   {'cost': 70, 'damage': 30, 'range': 48, 'reload': 2, 'splash': 16}]},"
    "  {'name': 'glue', 'look': 'tar', 'flight': 0.1, 'levels': ["
    "   {'cost': 50, 'damage': 0, 'range': 48, 'reload': 10, 'slow': 50, 'slow_time': 2},"
    "   {'slow': 75, 'slow_time': 1}]}],"
    " 'enemies': ["
    "  {'name': 'walker', 'health': 30, 'speed': 60, 'bounty': 10},"
    "  {'name': 'tank', 'health': 100, 'speed': 15, 'armour': 12, 'bounty': 9, 'lives': 3},"
    "  {'name': 'flier', 'health': 30, 'speed': 60, 'bounty': 10, 'flies': true}],"
    " 'waves': ["
    "  {'spawns': [{'enemyType': 'walker', 'count': 2, 'interval': 0.5},"
    "              {'enemyType': 'flier', 'count': 1, 'interval': 1}], 'delayBeforeNextWave': 5},"
    "  {'spawns': [{'enemyType': 'walker', 'count': 1}]}]}";

static json_t *read_quoted(const char *text) {
    size_t size = strlen(text);
    char *copy = memcpy(memory_alloc(size + 1, 1), text, size);
    for (char *quote = strchr(copy, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    json_t *value = json_loads(copy, 0, NULL);
    free(copy);
    assert_non_null(value);
    return value;
}

Level *hamlet_level(const char *changes, Error *error) {
    json_t *document = read_quoted(usual);
    json_object_update_new(document, read_quoted(changes));
    char *text = json_dumps(document, 0);
    Level *level = level_parse(text, strlen(text), "hamlet.json", error);
    free(text);
    json_decref(document);
    return level;
}

Hamlet *hamlet_open(void **state, const char *changes) {
    hamlet_close(state);
    Hamlet *hamlet = *state = memory_alloc(1, sizeof *hamlet);
    Error error;
    hamlet->level = hamlet_level(changes, &error);
    if (!hamlet->level) {
        fail_msg("%s", error.text);
    }
    hamlet->map = village_level(hamlet->level);
    hamlet->me = &hamlet->world.players[0];
    hamlet->other = &hamlet->world.players[1];
    hamlet_restart(hamlet, (MatchSetup){.present = {true, true}});
    hamlet_run_until(hamlet, EVENT_GO);
    return hamlet;
}

int hamlet_close(void **state) {
    Hamlet *hamlet = *state;
    if (hamlet) {
        level_free(hamlet->level);
        free(hamlet);
        *state = NULL;
    }
    return 0;
}

void hamlet_restart(Hamlet *hamlet, MatchSetup setup) {
    memset(hamlet->counts, 0, sizeof hamlet->counts);
    village_mode.start(&hamlet->world, hamlet->level, &setup);
}

void hamlet_run_both(Hamlet *hamlet, int ticks, Input mine, Input others) {
    for (int tick = 0; tick < ticks; tick++) {
        EventList events;
        village_mode.step(&hamlet->world, hamlet->level, (Input[]){mine, others}, &events);
        for (int i = 0; i < events.count; i++) {
            hamlet->counts[events.items[i].kind]++;
            hamlet->last[events.items[i].kind] = events.items[i];
        }
    }
}

void hamlet_run(Hamlet *hamlet, int ticks, Input mine) {
    hamlet_run_both(hamlet, ticks, mine, 0);
}

void hamlet_tap(Hamlet *hamlet, Input mine, Input others) {
    hamlet_run_both(hamlet, 1, mine, others);
    hamlet_run(hamlet, 1, 0);
}

int hamlet_run_until(Hamlet *hamlet, EventKind kind) {
    int before = hamlet->counts[kind];
    int ticks = 0;
    for (; hamlet->counts[kind] == before; ticks++) {
        assert_true(ticks < 2 * WAIT_MAX_SECONDS * TICKS_PER_SECOND);
        hamlet_run(hamlet, 1, 0);
    }
    return ticks;
}

Tower *hamlet_add_tower(Hamlet *hamlet, int kind, int owner, Tile tile) {
    Tower *tower = hamlet->world.towers;
    while (tower->level) {
        tower++;
    }
    *tower = (Tower){.level = 1, .kind = kind, .owner = owner, .tile = tile};
    return tower;
}

Enemy *hamlet_add_enemy(Hamlet *hamlet, int kind, int32_t pixels_along) {
    Enemy *enemy = &hamlet->world.enemies[hamlet->world.enemy_end++];
    *enemy = (Enemy){.health = hamlet->map->enemy_kinds[kind].health,
                     .tick = hamlet->world.tick,
                     .distance = pixels_along * SUBPIXELS,
                     .kind = kind};
    return enemy;
}
