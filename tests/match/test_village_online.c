/* Village goes through the same rooms and sessions as the arena, even when it is crowded. */

#include <math.h>
#include <stdlib.h>

#include "shared/modes/village/query.h"
#include "tests/support/check.h"
#include "tests/support/rig.h"
#include "tests/support/scratch.h"

enum {
    CROWD = 200,
    DATAGRAM_HEADER_BYTES = 38,
};

static ServerOptions crowded_options(uint32_t seed) {
    ServerOptions options = rig_options(seed);
    options.level = CAVEMAN_SOURCE_DIR "/tests/support/crowded.json";
    return options;
}

/* What one client is shown while the crowd lasts. */
typedef struct {
    VillageWorld world; /* as it was last seen */
    int ticks, skipped_ticks;
    int enemy_steps, enemy_jumps;
} Watch;

static void watch(Watch *seen, const View *view) {
    const VillageWorld *world = view->current;
    const VillageLevel *level = village_level(view->level);
    if (world->tick == seen->world.tick) {
        return;
    }
    if (village_enemy_count(world) >= CROWD && seen->world.tick > 0) {
        seen->ticks++;
        seen->skipped_ticks += world->tick != seen->world.tick + 1;
        for (int i = 0; i < ENEMY_CAPACITY; i++) {
            const Enemy *now = &world->enemies[i];
            const Enemy *before = &seen->world.enemies[i];
            int32_t distance = village_enemy_distance(world, level, now, world->tick);
            if (now->health > 0 && before->health > 0 && distance > SUBPIXELS) {
                int32_t was = village_enemy_distance(world, level, before, seen->world.tick);
                seen->enemy_steps++;
                seen->enemy_jumps += abs(distance - was) > 2 * SUBPIXELS;
            }
        }
    }
    seen->world = *world;
}

static int count_towers(const VillageWorld *world) {
    int count = 0;
    for (int i = 0; i < TOWER_CAPACITY; i++) {
        count += world->towers[i].level > 0;
    }
    return count;
}

static double bytes_sent(const Rig *rig) {
    return (double)(rig->bytes_sent + rig->packets_sent * DATAGRAM_HEADER_BYTES);
}

TEST(two_hundred_enemies_at_150_ms_are_smooth_and_fit_in_16_kilobytes_a_second) {
    ServerOptions options = crowded_options(1);
    options.matches = 1;
    Rig *rig = rig_new(options);
    GuestConfig bot = {.link = poor_link, .hands = HANDS_BOT, .skill = SKILL_HARD};
    Guest *first = rig_join(rig, bot);
    Guest *second = rig_join(rig, bot);
    const VillageWorld *truth = NULL;
    RIG_AWAIT(rig, 120, village_enemy_count(truth = server_world(rig->server, 0)) >= CROWD);

    static Watch seen;
    int towers = count_towers(truth);
    int64_t began = rig->now;
    rig->bytes_sent = rig->packets_sent = 0;
    int64_t second_began = began;
    double before_second = 0;
    double busiest_second = 0;
    while (village_enemy_count(server_world(rig->server, 0)) >= CROWD) {
        rig_step(rig);
        busiest_second = fmax(busiest_second, (bytes_sent(rig) - before_second) / SEAT_COUNT);
        if (rig->now - second_began >= US_PER_SECOND) {
            second_began = rig->now;
            before_second = bytes_sent(rig);
        }
        View view = rig_view(rig, first);
        watch(&seen, &view);
    }
    double seconds = (double)(rig->now - began) / US_PER_SECOND;
    double rate = bytes_sent(rig) / SEAT_COUNT / seconds;
    printf("%.0f s with %d towers: %.1f kB/s, at most %.1f, in %.0f snapshots a second; "
           "%d of %d ticks skipped, "
           "%d of %d enemy steps over 2 px\n",
           seconds, towers, rate / 1000, busiest_second / 1000,
           (double)rig->packets_sent / SEAT_COUNT / seconds, seen.skipped_ticks, seen.ticks,
           seen.enemy_jumps, seen.enemy_steps);
    assert_true(seconds > 20 && towers >= 20);
    assert_true(busiest_second <= 16000);
    assert_int_equal(seen.skipped_ticks, 0);
    assert_true(seen.enemy_jumps * 1000 <= seen.enemy_steps);

    RIG_AWAIT(rig, 600, server_is_finished(rig->server));
    assert_true(rig_agrees(rig, first) && rig_agrees(rig, second));
    assert_int_equal(session_stats(first->session).desyncs, 0);
    rig_free(rig);
}

TEST(a_spectator_and_a_restarted_player_get_into_a_crowd_over_an_awful_link) {
    Rig *rig = rig_new(crowded_options(2));
    GuestConfig player = {.link = awful_link, .ready = true, .ticket = {{1}}};
    Guest *guest = rig_join(rig, player);
    rig_join(rig, (GuestConfig){.hands = HANDS_BOT, .skill = SKILL_HARD});
    RIG_AWAIT(rig, 120, village_enemy_count(server_world(rig->server, 0)) >= 2 * CROWD);

    rig_kill(guest);
    Guest *spectator = rig_join(rig, (GuestConfig){.link = awful_link, .spectate = true});
    guest = rig_join(rig, player);
    rig_run(rig, 5);
    assert_int_equal(session_state(spectator->session), SESSION_JOINED);
    assert_int_equal(session_state(guest->session), SESSION_JOINED);
    assert_false(rig_view(rig, guest).paused);
    assert_true(village_enemy_count(rig_view(rig, spectator).current) >= CROWD);
    rig_free(rig);
}

TEST(whole_crowds_for_someone_who_has_vanished_are_sent_sparingly) {
    Rig *rig = rig_new(crowded_options(3));
    Guest *guest = rig_join(rig, (GuestConfig){0});
    rig_ask(rig, guest, REQUEST_START_ALONE, 1);
    RIG_AWAIT(rig, 120, village_enemy_count(server_world(rig->server, 0)) >= CROWD);
    rig_kill(guest);
    rig_run(rig, 2);
    rig->bytes_sent = rig->packets_sent = 0;
    rig_run(rig, 10);
    assert_true(rig->bytes_sent > 1000 * rig->packets_sent);
    assert_true(bytes_sent(rig) / 10 <= 16000);
    rig_free(rig);
}

static const Mode *first_mode(ServerOptions options) {
    Rig *rig = rig_new(options);
    const Mode *mode = rig_view(rig, rig_join(rig, (GuestConfig){0})).mode;
    rig_free(rig);
    return mode;
}

static void assert_refused(ServerOptions options, const char *words) {
    MemoryNet *net = memory_net_new(1, 0);
    ServerConfig config = {.options = options, .built_in = rig_levels()};
    Error error;
    assert_null(server_new(&config, memory_net_listener(net), &error));
    assert_text_contains(error.text, words);
    memory_net_free(net);
}

TEST(a_map_or_waves_choose_the_mode_unless_another_was_asked_for) {
    Scratch scratch = scratch_make();
    const char waves[] = "[{\"wave\": 1, \"spawns\": [{\"enemyType\": \"orc\", \"count\": 1, "
                         "\"interval\": 1}], \"delayBeforeNextWave\": 1}]";
    ServerOptions options = rig_options(1);
    options.part = village_level_kind.part;
    options.part_file = scratch_write(&scratch, "waves.json", waves, strlen(waves));
    assert_refused(options, "has no waves");
    options.level = NULL;
    assert_ptr_equal(first_mode(options), &village_mode);
    options.level = "meadow";
    options.part = NULL;
    assert_ptr_equal(first_mode(options), &village_mode);
    options.mode_fixed = true;
    assert_refused(options, "Versus cannot be played");
    scratch_remove(&scratch);
}

TEST(players_go_from_the_arena_to_the_village_and_back_without_leaving) {
    ServerOptions options = rig_options(1);
    options.level = NULL;
    Rig *rig = rig_new(options);
    Guest *guest = rig_join(rig, (GuestConfig){.link = poor_link, .hands = HANDS_MASHING});
    rig_ask(rig, guest, REQUEST_MODE, mode_index(&village_mode));
    assert_ptr_equal(rig_view(rig, guest).mode, &village_mode);
    assert_ptr_equal(rig_view(rig, guest).level->kind, &village_level_kind);
    rig_ask(rig, guest, REQUEST_MODE, mode_index(&versus_mode));
    assert_ptr_equal(rig_view(rig, guest).level, rig_levels()->items[0]);
    rig_free(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_hundred_enemies_at_150_ms_are_smooth_and_fit_in_16_kilobytes_a_second),
        cmocka_unit_test(a_spectator_and_a_restarted_player_get_into_a_crowd_over_an_awful_link),
        cmocka_unit_test(whole_crowds_for_someone_who_has_vanished_are_sent_sparingly),
        cmocka_unit_test(a_map_or_waves_choose_the_mode_unless_another_was_asked_for),
        cmocka_unit_test(players_go_from_the_arena_to_the_village_and_back_without_leaving),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
