/* Village's files of format 1 must read the same in every later version. Never edit them. */
#include "tests/support/check.h"
#include "tests/support/levels.h"

#include "server/level_files.h"
#include "shared/modes/village/village_level.h"
#include "tests/support/bot_pair.h"

#define FIXTURES CAVEMAN_SOURCE_DIR "/tests/fixtures/"

static Level *open_old_map(void) {
    return levels_open(FIXTURES "village-format-1.json");
}

static void expect_spawn(const VillageLevel *map, const Spawn *spawn, const char *enemy, int count,
                         int ticks) {
    assert_string_equal(map->enemy_kinds[spawn->kind].name, enemy);
    assert_int_equal(spawn->count, count);
    assert_int_equal(spawn->interval.ticks, ticks);
}

TEST(a_format_1_map_still_reads_in_full) {
    Level *level = open_old_map();
    const VillageLevel *map = village_level(level);
    assert_string_equal(level->name, "Old Ford");
    assert_int_equal(map->theme, VILLAGE_THEME_SNOW);
    const int32_t numbers[] = {
        map->lives,      map->money,      map->wave_pay,  map->build_time.ticks,
        map->toughening, map->path_count, map->wave_count};
    assert_memory_equal(numbers, ((int32_t[]){7, 150, 30, 240, 10, 2, 2}), sizeof numbers);
    assert_int_equal(village_tile_kind(map, (Tile){4, 6}), TILE_VILLAGE);
    assert_int_equal(village_tile_kind(map, (Tile){7, 3}), TILE_PATH);
    assert_int_equal(village_tile_kind(map, (Tile){19, 12}), TILE_TREE);
    assert_int_equal(village_tile_kind(map, (Tile){1, 3}), TILE_ROCK);
    assert_int_equal(village_tile_kind(map, (Tile){3, 12}), TILE_WATER);
    expect_spawn(map, &map->waves[1].spawns[1], "bat", 3, 15);
    assert_true(map->enemy_kinds[map->waves[1].spawns[1].kind].flies);

    const TowerKind *spear = &map->tower_kinds[map->tower_kind_count - 1];
    assert_string_equal(spear->name, "spear");
    assert_true(spear->hits_fliers && spear->look == TOWER_LOOK_SLING);
    assert_int_equal(spear->tint, 0xffc080);
    assert_int_equal(spear->flight.ticks, 15);
    assert_int_equal(spear->level_count, 2);
    assert_memory_equal(
        &spear->levels[1],
        (&(TowerLevel){60, 45, 80, 8, 20, {500, 30}, {1500, 90}, 0, {2000, 120}, 0}),
        sizeof(TowerLevel));

    const EnemyKind *chief = &map->enemy_kinds[map->waves[1].spawns[0].kind];
    const int32_t traits[] = {chief->tint,   chief->health, chief->speed,
                              chief->armour, chief->bounty, chief->lives};
    assert_int_equal(chief->look, ENEMY_LOOK_ORC);
    assert_memory_equal(traits, ((int32_t[]){0xff8080, 150, 40, 2, 25, 3}), sizeof traits);
    level_free(level);
}

TEST(a_format_1_file_of_waves_still_reads_in_full) {
    Error error;
    Level *old = open_old_map();
    Level *level =
        level_replace_part(old, village_level_kind.part, FIXTURES "waves-format-1.json", &error);
    assert_non_null(level);
    const VillageLevel *map = village_level(level);
    assert_int_equal(map->wave_count, 1);
    assert_int_equal(map->waves[0].spawn_count, 2);
    expect_spawn(map, &map->waves[0].spawns[0], "goblin", 8, 60);
    expect_spawn(map, &map->waves[0].spawns[1], "orc", 2, 150);
    assert_int_equal(map->waves[0].delay.ticks, 600);
    level_free(level);
    level_free(old);
}

/* The figures are those of the rules before there were stones, branches or abilities. */
TEST(a_map_without_extras_keeps_its_hash_and_plays_as_it_did) {
    static const int32_t outcomes[][6] = {{20175, 4, 2761, 1867, 26839, 16684},
                                          {20210, 11, 3144, 2250, 27755, 16055}};
    static BotPair pair;
    const VillageWorld *world = &pair.world;
    Level *level = levels_open(FIXTURES "village-ash-format-1.json");
    assert_true(level->hash == UINT64_C(0x4123382fd488f4f8));
    for (uint32_t i = 0; i < 2; i++) {
        bot_pair_start(&pair, level, SKILL_HARD, EVERY_TOWER_KIND, i + 1);
        while (bot_pair_step(&pair, bot_pair_think(&pair, 0), bot_pair_think(&pair, 1))) {
        }
        const int32_t outcome[] = {world->tick,
                                   world->lives,
                                   world->players[0].score,
                                   world->players[1].score,
                                   world->players[0].statistics.damage,
                                   world->players[1].statistics.damage};
        assert_memory_equal(outcome, outcomes[i], sizeof outcome);
    }
    level_free(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_format_1_map_still_reads_in_full),
        cmocka_unit_test(a_format_1_file_of_waves_still_reads_in_full),
        cmocka_unit_test(a_map_without_extras_keeps_its_hash_and_plays_as_it_did),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
