/* Levels that open, but may not be what their writers meant. */
#include "tests/support/check.h"
#include "tests/support/levels.h"

#include <stdio.h>

#include "server/catalog.h"
#include "server/level_files.h"
#include "shared/base/numbers.h"
#include "shared/modes/village/village_level.h"
#include "tests/support/home.h"
#include "tests/support/scratch.h"

#define GOBLINS "\"waves\": [{\"spawns\": [{\"enemyType\": \"goblin\", \"count\": 3}]}]"
#define BATS                                                                                       \
    "\"standard_kinds\": false, \"enemies\": [{\"name\": \"bat\", \"flies\": true}],"              \
    "\"waves\": [{\"spawns\": [{\"enemyType\": \"bat\", \"count\": 5}, {\"enemyType\": \"bat\", "  \
    "\"count\": 5}]}]"

static Level *open_map(const char *keys) {
    char text[1024];
    snprintf(text, sizeof text,
             "{\"kind\": \"village\", \"village\": [9, 6], \"paths\": [[[0, 6], [9, 6]]], %s}",
             keys);
    return levels_parse(text, "map.json");
}

TEST(a_change_to_one_level_of_a_tower_leaves_the_others) {
    Level *plain = open_map(GOBLINS);
    Level *cheap =
        open_map(GOBLINS ", \"towers\": [{\"name\": \"sling\", \"levels\": [{\"cost\": 10}]}]");
    const TowerKind *before = &village_level(plain)->tower_kinds[0];
    const TowerKind *after = &village_level(cheap)->tower_kinds[0];
    assert_int_equal(after->level_count, before->level_count);
    assert_int_equal(after->levels[0].cost, 10);
    assert_int_equal(after->levels[0].damage, before->levels[0].damage);
    assert_memory_equal(&after->levels[1], &before->levels[1], 2 * sizeof(TowerLevel));
    assert_int_equal(cheap->warnings.count, 0);
    level_free(plain);
    level_free(cheap);
}

TEST(each_doubt_gets_one_warning_that_names_the_cause) {
    static const char *const cases[][2] = {
        {GOBLINS ", \"enemies\": [{\"name\": \"giant\", \"health\": \"2.000\"}]",
         "map.json: enemies[0].health: 2.000 is read as 2; write 2000"},
        {GOBLINS ", \"towers\": [{\"name\": \"tar_pot\", \"levels\": [{}]}]",
         "towers[0].name: \"tar_pot\" adds a new tower; to change the standard one, write \"tar "
         "pot\""},
        {GOBLINS ", \"towers\": [{\"name\": \"tar\", \"levels\": [{}]}]", "write \"tar pot\""},
        {GOBLINS ", \"towers\": [{\"name\": \"catapolt\", \"levels\": [{}]}]",
         "write \"catapult\""},
        {GOBLINS ", \"enemies\": [{\"name\": \"Orcs\"}]", "write \"orc\""},
        {GOBLINS ", \"enemies\": [{\"name\": \"gobiln\"}]", "write \"goblin\""},
        {GOBLINS ", \"enemies\": [{\"name\": \"terodactil\"}]", "write \"pterodactyl\""},
        {GOBLINS ", \"enemies\": [{\"name\": \"imp\"}, {\"name\": \"Imp\"}]",
         "enemies[1].name: \"Imp\" is listed twice"},
        {GOBLINS ", \"towers\": [{\"name\": \"bow\", \"flight\": 2, \"levels\": [{}]}]",
         "towers[0].flight: 2 is cut to 1"},
        {GOBLINS ", \"name\": \"The Long and Winding Road\"", "cut to \"The Long and Win\""},
        {BATS ", \"towers\": [{\"name\": \"pit\", \"levels\": [{}]}]",
         "waves[0].spawns[0]: nothing can hit the fliers: \"bat\""},
        {BATS ", \"towers\": [{\"name\": \"pit\", \"levels\": [{}]},"
              "{\"name\": \"net\", \"hits_fliers\": true, \"levels\": [{\"damage\": 0}]}]",
         "nothing can hit the fliers"},
        {GOBLINS ", \"standard_kinds\": false, \"enemies\": [{\"name\": \"goblin\"}],"
                 "\"towers\": [{\"name\": \"net\", \"levels\": [{\"damage\": 0}]}]",
         "towers: no tower does any damage"},
        {GOBLINS ", \"money\": 5", "money: the players can never afford a tower"},
        {GOBLINS ", \"water\": [[0, 2, 20, 4], [0, 8, 20, 5], [11, 6, 9, 2], [0, 7, 9, 1]]",
         "no ground is left to build on"},
        {"\"waves\": [{\"spawns\": []}]", "waves: no enemy ever comes"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Level *level = open_map(cases[i][0]);
        assert_int_equal(level->warnings.count, 1);
        assert_text_contains(level->warnings.items[0].text, cases[i][1]);
        level_free(level);
    }
}

TEST(what_is_plainly_meant_gets_none) {
    static const char *const cases[] = {
        GOBLINS
        ", \"enemies\": [{\"name\": \"orc 2\"}, {\"name\": \"orc chief\"}, {\"name\": \"ORC\"}]",
        GOBLINS ", \"enemies\": [{\"name\": \"bat\"}, {\"name\": \"rat\"}, {\"name\": \"ogre\"}]",
        GOBLINS ", \"lives\": \"2.000\", \"money\": 200.0, \"build_time\": \"1.500\"",
        BATS ", \"towers\": [{\"name\": \"bow\", \"hits_fliers\": true, \"levels\": [{\"damage\": "
             "0}, {\"damage\": 1}]}]",
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Level *level = open_map(cases[i]);
        assert_int_equal(level->warnings.count, 0);
        level_free(level);
    }
    Error error;
    LevelList built_in = {0};
    assert_true(level_list_add_built_in(&built_in, &error));
    for (int i = 0; i < built_in.count; i++) {
        assert_int_equal(built_in.items[i]->warnings.count, 0);
    }
    level_list_free(&built_in);
}

TEST(a_file_of_waves_is_judged_against_the_map) {
    static const char waves[] = "{\"author\": \"Ugg\", \"waves\": [{\"spawns\": [{\"enemyType\": "
                                "\"pterodactyl\", \"count\": 1}]}]}";
    Level *map = open_map(GOBLINS ", \"towers\": [{\"name\": \"sling\", \"hits_fliers\": false}]");
    Scratch scratch = scratch_make();
    Error error;
    Level *changed =
        level_replace_part(map, village_level_kind.part,
                           scratch_write(&scratch, "air.json", waves, strlen(waves)), &error);
    assert_int_equal(map->warnings.count, 0);
    assert_int_equal(changed->warnings.count, 1);
    assert_text_contains(changed->warnings.items[0].text,
                         "air.json: waves[0].spawns[0]: nothing can hit");
    level_free(changed);
    level_free(map);
    scratch_remove(&scratch);
}

TEST(levels_of_one_name_are_told_apart) {
    Error error;
    LevelList built_in = {0};
    assert_true(level_list_add_built_in(&built_in, &error));
    home_write(".local/share/caveman/levels/a.json", "{\"name\": \"Volcano\", \"rain\": 50}");
    home_write(".local/share/caveman/levels/b.json", built_in.items[0]->text);
    home_write(".local/share/caveman/levels/volcano.json", "{\"rain\": 60}");
    Catalog catalog;
    ServerOptions options = server_options_default();
    assert_true(catalog_open(&catalog, &built_in, &options, &error));
    assert_int_equal(catalog.count, built_in.count + 2);
    assert_string_equal(catalog.levels[0]->name, "Volcano");
    assert_string_equal(catalog.levels[built_in.count]->name, "Volcano 2");
    assert_text_contains(catalog.levels[built_in.count]->text, "\"name\":\"Volcano 2\"");
    assert_string_equal(catalog.levels[built_in.count + 1]->name, "volcano 3");
    Level *by_name = level_open("a", &error);
    assert_string_equal(by_name->text, catalog.levels[built_in.count]->text);
    level_free(by_name);
    catalog_close(&catalog);
    level_list_free(&built_in);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_change_to_one_level_of_a_tower_leaves_the_others),
        cmocka_unit_test(each_doubt_gets_one_warning_that_names_the_cause),
        cmocka_unit_test(what_is_plainly_meant_gets_none),
        cmocka_unit_test(a_file_of_waves_is_judged_against_the_map),
        HOME_TEST(levels_of_one_name_are_told_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
