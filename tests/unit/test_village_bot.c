/* The Village bot: what it builds, what it may know, and how it treats its partner. */
#include "tests/support/check.h"
#include "tests/support/levels.h"

#include <stdio.h>
#include <string.h>

#include "shared/rules/random.h"
#include "tests/support/allocations.h"
#include "tests/support/bot_pair.h"

enum {
    SLING,
    CATAPULT,
    TAR_POT,
    USERS_TOWER,
    BEFORE_THE_WAVE = 25 * TICKS_PER_SECOND,
};

/* One straight path from the west, and one wave of `enemy` after 30 s. `more` adds keys. */
static Level *lane(const char *enemy, const char *more) {
    char text[1024];
    snprintf(text, sizeof text,
             "{\"kind\": \"village\", \"name\": \"Lane\", \"village\": [9, 6], \"money\": 200,"
             "\"build_time\": 30, \"paths\": [[[0, 7], [9, 7]]], %s \"waves\": [{\"wave\": 1,"
             "\"spawns\": [{\"enemyType\": \"%s\", \"count\": 6, \"interval\": 1}],"
             "\"delayBeforeNextWave\": 1}]}",
             more, enemy);
    return levels_parse(text, "lane");
}

/* The bot is in seat 0, and its partner does nothing. */
static void run(BotPair *pair, int ticks) {
    for (int i = 0; i < ticks; i++) {
        bot_pair_step(pair, bot_pair_think(pair, 0), 0);
    }
}

static int count_towers(const VillageWorld *world, int kind) {
    int count = 0;
    for (int i = 0; i < TOWER_CAPACITY; i++) {
        count += world->towers[i].level > 0 && world->towers[i].kind == kind;
    }
    return count;
}

static int towers_against(const char *enemy, const char *more, int kind) {
    Level *level = lane(enemy, more);
    BotPair pair;
    bot_pair_start(&pair, level, SKILL_HARD, EVERY_TOWER_KIND, 1);
    run(&pair, BEFORE_THE_WAVE);
    level_free(level);
    return count_towers(&pair.world, kind);
}

TEST(it_builds_for_the_wave_that_is_coming) {
    assert_true(towers_against("pterodactyl", "", SLING) > 0);
    assert_int_equal(towers_against("pterodactyl", "", CATAPULT), 0);
    assert_true(towers_against("mammoth", "", CATAPULT) > 0);
    assert_int_equal(towers_against("mammoth", "", SLING), 0);
}

TEST(it_uses_a_new_kind_of_tower_if_that_is_worth_its_price) {
#define SPEAR(cost)                                                                                \
    "\"towers\": [{\"name\": \"spear\", \"look\": \"sling\", \"flight\": 0.2, \"levels\": "        \
    "[{\"cost\": " #cost ", \"damage\": 40, \"range\": 60, \"reload\": 0.5}]}],"
    assert_true(towers_against("orc", SPEAR(50), USERS_TOWER) >= 2);
    assert_true(towers_against("goblin", SPEAR(5000), SLING) > 0); /* and does not save for ever */
}

TEST(it_decides_only_from_what_can_be_seen_and_allocates_nothing) {
    Level *level = lane("orc", "");
    static BotPair pair;
    static BotPair twin;
    bot_pair_start(&pair, level, SKILL_NORMAL, EVERY_TOWER_KIND, 1);
    twin = pair;
    long allocations = allocations_so_far();
    for (uint32_t tick = 0; tick < BEFORE_THE_WAVE; tick++) {
        twin.world = pair.world;
        twin.world.seed = (int32_t)(random_mix(tick) >> 1);
        twin.world.players[1].held = twin.world.seed & INPUT_BUTTONS;
        Input input = bot_pair_think(&pair, 0);
        assert_int_equal(bot_pair_think(&twin, 0), input);
        bot_pair_step(&pair, input, 0);
    }
    assert_true(pair.world.players[0].statistics.built > 0);
    assert_int_equal(allocations_so_far(), allocations);
    level_free(level);
}

TEST(it_leaves_the_place_where_its_partner_is_choosing) {
    Level *level = lane("goblin", "");
    BotPair pair;
    bot_pair_start(&pair, level, SKILL_HARD, EVERY_TOWER_KIND, 1);
    for (int i = 0; i < BEFORE_THE_WAVE && !pair.world.players[0].picking; i++) {
        run(&pair, 1);
    }
    assert_true(pair.world.players[0].picking);
    Tile wanted = pair.world.players[0].tile;
    pair.world.players[1].tile = wanted;
    pair.world.players[1].picking = true;
    run(&pair, BEFORE_THE_WAVE);
    assert_true(pair.world.players[0].statistics.built > 0);
    for (int32_t i = 0; i < 9; i++) {
        Tile near = {wanted.column + i % 3 - 1, wanted.row + i / 3 - 1};
        assert_int_equal(village_tower_at(&pair.world, near), -1);
    }
    level_free(level);
}

TEST(it_never_calls_a_wave_but_agrees_once_it_has_built) {
    Level *level = lane("goblin", "");
    for (int asked = 0; asked <= 1; asked++) {
        BotPair pair;
        bot_pair_start(&pair, level, SKILL_NORMAL, EVERY_TOWER_KIND, 1);
        run(&pair, VILLAGE_COUNTDOWN_TICKS + 1);
        pair.world.players[1].tile = village_level(level)->village;
        bot_pair_step(&pair, 0, asked ? INPUT_B : 0);
        for (int i = 0; i < BEFORE_THE_WAVE && pair.world.wave == 0; i++) {
            run(&pair, 1);
        }
        assert_int_equal(pair.world.wave, asked);
        assert_int_equal(pair.world.players[0].voted, false);
        assert_in_range(pair.world.players[0].money, 0, 99);
    }
    level_free(level);
}

/* Worse than a session ever is to it: a session shows a press in the very next world. */
TEST(it_wins_though_its_presses_come_late_and_some_never_do) {
    Level *level = levels_open("meadow");
    BotPair pair;
    bot_pair_start(&pair, level, SKILL_NORMAL, EVERY_TOWER_KIND, 1);
    Input late[9] = {0};
    for (uint32_t tick = 0;; tick++) {
        Input input = late[tick % 9];
        late[tick % 9] = random_mix(tick / 10) % 10 == 0 ? 0 : bot_pair_think(&pair, 0);
        if (!bot_pair_step(&pair, input, bot_pair_think(&pair, 1))) {
            break;
        }
    }
    assert_true(pair.world.won);
    const Villager *lagging = &pair.world.players[0];
    assert_in_range(lagging->statistics.built + lagging->statistics.upgrades, 10, 99);
    assert_in_range(lagging->money, 0, lagging->statistics.earned / 4);
    level_free(level);
}

TEST(seeds_give_different_defences) {
    Level *level = levels_open("meadow");
    static Tower towers[6][TOWER_CAPACITY];
    for (uint32_t seed = 0; seed < 6; seed++) {
        BotPair pair;
        bot_pair_start(&pair, level, SKILL_NORMAL, EVERY_TOWER_KIND, seed);
        run(&pair, 15 * TICKS_PER_SECOND);
        memcpy(towers[seed], pair.world.towers, sizeof towers[seed]);
        for (uint32_t earlier = 0; earlier < seed; earlier++) {
            assert_memory_not_equal(towers[seed], towers[earlier], sizeof towers[seed]);
        }
    }
    level_free(level);
}

/* Anything worse than a wrong button is for the sanitizers to see. */
TEST(it_bears_any_world_in_range_and_outlandish_kinds) {
    static WordRange ranges[FIELD_WORDS(sizeof(VillageWorld))];
    static int32_t words[FIELD_WORDS(sizeof(VillageWorld))];
    fields_ranges(&village_fields, ranges);
    Level *level =
        lane("orc", "\"enemies\": [{\"name\": \"orc\", \"health\": 10000, \"speed\": 1, "
                    "\"lives\": 999}], \"towers\": [{\"name\": \"doom\", \"look\": \"tar\", "
                    "\"flight\": 0.1, \"levels\": [{\"cost\": 0, \"damage\": 10000, "
                    "\"range\": 320, \"reload\": 0.1, \"splash\": 40, \"slow\": 90, "
                    "\"slow_time\": 10}]}],");
    int presses = 0;
    for (uint32_t seed = 0; seed < 60; seed++) {
        BotPair pair;
        bot_pair_start(&pair, level, (Skill)(SKILL_EASY + seed % 3 * 3), EVERY_TOWER_KIND, seed);
        for (uint32_t i = 0; i < FIELD_WORDS(sizeof words); i++) {
            int64_t span = (int64_t)ranges[i].max - ranges[i].min + 1;
            words[i] = (int32_t)(ranges[i].min + random_bits(seed, 0, i) % span);
        }
        memcpy(&pair.world, words, sizeof words);
        pair.world.phase = PHASE_PLAYING;
        pair.world.players[0].held = 0;
        for (pair.world.tick = 0; pair.world.tick < 200; pair.world.tick++) {
            Input input = bot_pair_think(&pair, 0);
            assert_int_equal(input & ~INPUT_BUTTONS, 0);
            presses += input != 0;
        }
    }
    assert_true(presses > 0);
    level_free(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_builds_for_the_wave_that_is_coming),
        cmocka_unit_test(it_uses_a_new_kind_of_tower_if_that_is_worth_its_price),
        cmocka_unit_test(it_decides_only_from_what_can_be_seen_and_allocates_nothing),
        cmocka_unit_test(it_leaves_the_place_where_its_partner_is_choosing),
        cmocka_unit_test(it_never_calls_a_wave_but_agrees_once_it_has_built),
        cmocka_unit_test(it_wins_though_its_presses_come_late_and_some_never_do),
        cmocka_unit_test(seeds_give_different_defences),
        cmocka_unit_test(it_bears_any_world_in_range_and_outlandish_kinds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
