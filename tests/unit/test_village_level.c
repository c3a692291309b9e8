/* Reading and refusing Village maps and files of waves. */
#include "tests/support/check.h"

#include <stdio.h>
#include <stdlib.h>

#include "server/level_files.h"
#include "shared/base/numbers.h"
#include "tests/support/hamlet.h"
#include "tests/support/scratch.h"

static const char sample_waves[] =
    "[{\"wave\":1,\"spawns\":[{\"enemyType\":\"goblin\",\"count\":8,\"interval\":1.0},"
    "{\"enemyType\":\"orc\",\"count\":2,\"interval\":2.5}],\"delayBeforeNextWave\":10.0}]";

static void expect_round_trip(const Level *level) {
    Error error;
    Level *again = level_parse(level->text, level->text_size, "again", &error);
    assert_non_null(again);
    assert_string_equal(again->text, level->text);
    assert_memory_equal(again->data, level->data, sizeof(VillageLevel));
    level_free(again);
}

TEST(six_maps_of_ten_waves_or_more_are_built_in) {
    Error error;
    LevelList levels = {0};
    assert_true(level_list_add_built_in(&levels, &error));
    int maps = 0;
    for (int i = 0; i < levels.count; i++) {
        assert_int_equal(levels.items[i]->kind->part != NULL,
                         levels.items[i]->kind == &village_level_kind);
        if (levels.items[i]->kind->part != NULL) {
            const VillageLevel *map = village_level(levels.items[i]);
            assert_int_equal(map->theme, maps++ % VILLAGE_THEME_COUNT);
            assert_true(map->wave_count >= 10 && map->path_count >= 2);
            expect_round_trip(levels.items[i]);
        }
    }
    assert_int_equal(maps, 6);
    level_list_free(&levels);
}

static void a_map_adds_kinds_and_changes_standard_ones(void **state) {
    Hamlet *h = hamlet_open(
        state, "{'standard_kinds': true, 'water': [[2, 9, 3, 2]], 'rocks': [[8, 6]],"
               " 'towers': [{'name': 'Sling', 'levels': [{'cost': 1}, {}]},"
               "            {'name': 'bow', 'tint': '#Ff8001', 'flight': 5,"
               "             'levels': [{'damage': 7, 'reload': 0.33}, {'range': 99}]}],"
               " 'enemies': [{'name': 'orc', 'health': 7}, {'name': 'bat', 'look': 'pterodactyl'}],"
               " 'waves': [{'spawns': [{'enemyType': ' BAT ', 'count': '3'}]}]}");
    const TowerKind *sling = &h->map->tower_kinds[0];
    assert_true(sling->hits_fliers && sling->level_count == 3 && sling->levels[0].cost == 1);
    const TowerKind *bow = &h->map->tower_kinds[3];
    assert_int_equal(h->map->tower_kind_count, 4);
    assert_int_equal(bow->tint, 0xff8001);
    assert_true(bow->levels[1].damage == 7 && bow->levels[1].range == 99);
    assert_true(bow->levels[1].reload.ticks == 20 && bow->flight.ticks == 20);
    assert_true(h->map->enemy_kinds[1].health == 7 &&
                h->map->enemy_kinds[1].look == ENEMY_LOOK_ORC);
    assert_int_equal(h->map->enemy_kinds[5].look, ENEMY_LOOK_PTERODACTYL);
    assert_int_equal(village_wave_count(&h->map->waves[0], 5), 3);
    assert_int_equal(village_tile_kind(h->map, (Tile){4, 10}), TILE_WATER);
    assert_int_equal(village_tile_kind(h->map, (Tile){5, 10}), TILE_GROUND);
    assert_true(tile_equals(h->map->starts[0], (Tile){8, 5}));
    assert_text_contains(h->level->text, "\"reload\":0.33,");
    expect_round_trip(h->level);
}

TEST(a_mistake_is_refused_with_the_file_and_the_place) {
    static const char *const cases[][2] = {
        {"{'waves': [{'spawns': [{'enemyType': 'dragon', 'count': 1}]}]}",
         "waves[0].spawns[0].enemyType: expected one of walker, tank, flier, not \"dragon\""},
        {"{'waves': [{'spawns': []}, {'spawns': [{'enemyType': 'tank', 'count': -1}]}]}",
         "waves[1].spawns[0].count: expected a whole number from 0"},
        {"{'waves': [{'spawns': [{'enemyType': 'tank', 'count': 1, 'interval': -1}]}]}",
         "waves[0].spawns[0].interval: expected a number from 0"},
        {"{'waves': [{'spawns': [{'enemyType': 'tank'}]}]}", "waves[0].spawns[0].count: this is"},
        {"{'waves': [{'spawns': [{'count': 1}]}]}", "waves[0].spawns[0].enemyType: this is"},
        {"{'waves': [{'wave': 2, 'spawns': []}, {'wave': 2, 'spawns': []}]}",
         "waves[1].wave: wave 2 comes after wave 2"},
        {"{'waves': [{'spawns': [], 'delay': 1}]}", "waves[0]: unknown key \"delay\""},
        {"{'waves': []}", "waves: expected 1 to 99 items"},
        {"{'waves': null}", "waves: this is required"},
        {"{'paths': [[[0, 7], [20, 7]]]}", "paths[0][1]: [20, 7] is off the map"},
        {"{'paths': [[[-1, 7], [9, 7]]]}", "paths[0][0]: [-1, 7] is off the map"},
        {"{'paths': [[[9, 15], [9, 7]]]}", "paths[0][0]: [9, 15] is off the map"},
        {"{'paths': [[[9, -1], [9, 7]]]}", "paths[0][0]: [9, -1] is off the map"},
        {"{'paths': [[[1, 7], [9, 7]]]}", "paths[0][0]: a path must start on the edge"},
        {"{'paths': [[[0, 7], [8, 7]]]}", "paths[0][1]: a path must end in the village"},
        {"{'paths': [[[0, 6], [9, 7]]]}", "paths[0][1]: expected another tile in the row"},
        {"{'paths': [[[0, 7], [0, 7], [9, 7]]]}", "paths[0][1]: expected another tile"},
        {"{'paths': [[[0, 7], [9]]]}", "paths[0][1]: expected 2 items"},
        {"{'paths': [null]}", "paths[0]: this is required"},
        {"{'paths': []}", "paths: expected 1 to 8 items"},
        {"{'village': [19, 6]}", "village: its top left tile must be"},
        {"{'village': [9, 1]}", "village: its top left tile must be"},
        {"{'village': [9, 12]}", "village: its top left tile must be"},
        {"{'trees': [[2, 6, 1, 2]]}", "trees[0]: this covers a path at [2, 7]"},
        {"{'rocks': [[10, 6]]}", "rocks[0]: this covers the village"},
        {"{'water': [[18, 2, 3, 1]]}", "water[0][2]: expected a whole number from 1 to 2"},
        {"{'water': [null]}", "water[0][0]: this is required"},
        {"{'theme': 'moon'}", "theme: expected one of meadow, snow, ash"},
        {"{'lives': 0}", "lives: expected a whole number from 1"},
        {"{'ledges': []}", "unknown key \"ledges\""},
        {"{'towers': []}", "towers: expected 1 to 8 items"},
        {"{'towers': [{'name': 'bow'}]}", "towers[0].levels: this is required"},
        {"{'towers': [{'name': 'bow', 'levels': [{'reload': 0}]}]}", "towers[0].levels[0].reload"},
        {"{'towers': [{'name': ' '}]}", "towers[0].name: expected a name"},
        {"{'enemies': [{'name': 'seventeen letters'}]}", "enemies[0].name: expected a name"},
        {"{'enemies': [{'name': 'a', 'tint': '#12345'}]}", "enemies[0].tint: expected a colour"},
        {"{'enemies': [{'name': 'a', 'look': 'cow'}]}", "enemies[0].look: expected one of goblin"},
        {"{'enemies': [{'name': 'a', 'speed': 0}]}", "enemies[0].speed"},
        {"{'standard_kinds': true, 'towers': [{'name': 1, 'levels': [{}]},"
         " {'name': 2, 'levels': [{}]}, {'name': 3, 'levels': [{}]}, {'name': 4, 'levels': [{}]},"
         " {'name': 5, 'levels': [{}]}, {'name': 6}]}",
         "towers[5]: a map may have 8 kinds"},
        {"{'standard_kinds': true, 'enemies': [{'name': 1}, {'name': 2}, {'name': 3}, {'name': 4},"
         " {'name': 5}, {'name': 6}, {'name': 7}, {'name': 8}, {'name': 9}, {'name': 10},"
         " {'name': 11}, {'name': 12}]}",
         "enemies[11]: a map may have 16 kinds"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        char expected[200];
        snprintf(expected, sizeof expected, "hamlet.json: %s", cases[i][1]);
        assert_null(hamlet_level(cases[i][0], &error));
        assert_text_contains(error.text, expected);
    }
}

TEST(a_map_that_lacks_its_kind_is_told_so) {
    Error error;
    assert_null(hamlet_level("{'kind': null}", &error));
    assert_text_contains(error.text, "\"kind\": \"village\"");
}

TEST(a_file_of_waves_replaces_those_of_a_map) {
    Scratch scratch = scratch_make();
    const char *path = scratch_write(&scratch, "waves.json", sample_waves, strlen(sample_waves));
    Error error;
    Level *meadow = level_open("meadow", &error);
    Level *changed = level_replace_part(meadow, village_level_kind.part, path, &error);
    assert_non_null(changed);
    const VillageLevel *map = village_level(changed);
    assert_int_equal(map->wave_count, 1);
    assert_int_equal(map->waves[0].spawns[1].interval.ticks, 150);
    assert_int_equal(map->waves[0].delay.ticks, 600);
    assert_string_equal(changed->name, meadow->name);
    assert_text_contains(changed->text, sample_waves);
    assert_true(changed->hash != meadow->hash && village_level(meadow)->wave_count > 1);
    expect_round_trip(changed);

    Level *hamlet = hamlet_level("{}", &error);
    assert_null(level_replace_part(hamlet, village_level_kind.part, path, &error));
    assert_text_contains(error.text, "waves.json: [0].spawns[0].enemyType");
    Level *arena = level_open("ice", &error);
    assert_null(level_replace_part(arena, village_level_kind.part, path, &error));
    assert_text_contains(error.text, "has no waves");
    assert_null(level_replace_part(meadow, village_level_kind.part,
                                   scratch_path(&scratch, "none.json"), &error));
    assert_text_contains(error.text, "none.json");
    level_free(arena);
    level_free(hamlet);
    level_free(changed);
    level_free(meadow);
    scratch_remove(&scratch);
}

TEST(waves_too_long_to_send_are_refused) {
    json_t *spawns = json_array();
    json_t *waves = json_array();
    for (int i = 0; i < SPAWN_CAPACITY; i++) {
        json_array_append_new(spawns, json_pack("{ss si}", "enemyType", "pterodactyl", "count", 1));
    }
    for (int i = 0; i < WAVE_CAPACITY; i++) {
        json_array_append_new(waves, json_pack("{sO}", "spawns", spawns));
    }
    Scratch scratch = scratch_make();
    const char *path = scratch_path(&scratch, "long.json");
    assert_int_equal(json_dump_file(waves, path, 0), 0);
    Error error;
    Level *meadow = level_open("meadow", &error);
    assert_null(level_replace_part(meadow, village_level_kind.part, path, &error));
    assert_text_contains(error.text, "65536 at most");
    level_free(meadow);
    json_decref(waves);
    json_decref(spawns);
    scratch_remove(&scratch);
}

static void expect_checked(const char *name_or_path, const char *expected) {
    Error error;
    char *text = level_check(name_or_path, NULL, NULL, &error);
    assert_non_null(text);
    assert_string_equal(text, expected);
    free(text);
}

TEST(checking_takes_a_level_or_waves) {
    static const char untidy[] = "[{\"Spawns\": [{\"enemytype\": \"Goblin\", \"count\": \"8\"},\r\n"
                                 "{\"enemyType\": \"orc\", \"count\": 2, \"interval\": 2.5},]}]";
    Scratch scratch = scratch_make();
    Error error;
    Level *meadow = level_open("meadow", &error);
    expect_checked("meadow", meadow->text);
    expect_checked(scratch_write(&scratch, "a.json", meadow->text, meadow->text_size),
                   meadow->text);
    expect_checked(scratch_write(&scratch, "b.json", untidy, strlen(untidy)), sample_waves);
    assert_null(level_check(scratch_write(&scratch, "c.json", "[{}]", 4), NULL, NULL, &error));
    assert_text_contains(error.text, "c.json: [0].spawns");
    assert_null(level_check(scratch_path(&scratch, "d.json"), NULL, NULL, &error));
    assert_text_contains(error.text, "d.json");
    level_free(meadow);
    scratch_remove(&scratch);
}

/* Saves the next JSON example of a page, and moves past it. */
static const char *save_example(Scratch *scratch, const char **page) {
    const char *start = strstr(*page, "```json\n");
    assert_non_null(start);
    start += strlen("```json\n");
    *page = strstr(start, "```");
    return scratch_write(scratch, "example.json", start, (size_t)(*page - start));
}

TEST(the_examples_in_the_docs_load) {
    char text[1 << 14] = "";
    FILE *file = fopen(CAVEMAN_SOURCE_DIR "/docs/village-levels.md", "r");
    assert_non_null(file);
    assert_true(fread(text, 1, sizeof text - 1, file) > 0);
    fclose(file);
    const char *page = text;
    Scratch scratch = scratch_make();
    Error error;
    Level *level = level_open(save_example(&scratch, &page), &error);
    assert_non_null(level);
    assert_string_equal(village_level(level)->tower_kinds[5].name, "bow");
    assert_string_equal(village_level(level)->enemy_kinds[9].name, "chief");
    expect_round_trip(level);
    expect_checked(save_example(&scratch, &page), sample_waves);
    level_free(level);
    scratch_remove(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(six_maps_of_ten_waves_or_more_are_built_in),
        HAMLET_TEST(a_map_adds_kinds_and_changes_standard_ones),
        cmocka_unit_test(a_mistake_is_refused_with_the_file_and_the_place),
        cmocka_unit_test(a_map_that_lacks_its_kind_is_told_so),
        cmocka_unit_test(a_file_of_waves_replaces_those_of_a_map),
        cmocka_unit_test(waves_too_long_to_send_are_refused),
        cmocka_unit_test(checking_takes_a_level_or_waves),
        cmocka_unit_test(the_examples_in_the_docs_load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
