#include "tests/support/fairness.h"

#include <stdlib.h>
#include <string.h>

#include "shared/base/hash.h"
#include "shared/modes/arena/caveman.h"

static uint32_t path_of(const Rock *rock) {
    return rock->kind != ROCK_NONE && rock->striker == 2
               ? (uint32_t)hash_bytes(HASH_START, &rock->motion, sizeof rock->motion) | 1
               : 0;
}

/* When a rock that has just been struck lands, or reaches where its target is if that is sooner. */
static int32_t arrival(const ArenaWorld *world, const ArenaLevel *level, const Rock *rock) {
    const Caveman *target = &world->cavemen[0];
    const Mask *mask = &level->masks.rocks[rock->kind];
    int32_t last = rock_is_rolling(rock) ? world->tick + 2 * TICKS_PER_SECOND
                                         : arena_rock_landing(world, level, rock).tick;
    for (int32_t tick = world->tick + HARMLESS_TICKS; tick < last; tick++) {
        Vector at = motion_position(&rock->motion, tick);
        if (abs(at.x - target->x) <= (BODY_WIDTH + mask->width * SUBPIXELS) / 2 &&
            at.y >= target->y - BODY_HEIGHT) {
            return tick;
        }
    }
    return last;
}

static void judge_struck_rocks(Fairness *fairness, const ArenaWorld *world,
                               const ArenaLevel *level) {
    /* The newest tick that was shown by then. */
    int32_t shown = world->tick;
    while (shown > 0 && shown > world->tick - NOTICE_TICKS &&
           fairness->first_seen[shown % SIGHTING_TICKS].tick != shown) {
        shown--;
    }
    for (int i = 0; i < ROCK_CAPACITY; i++) {
        const Rock *rock = &world->rocks[i];
        if (!path_of(rock)) {
            continue;
        }
        if (rock->struck_tick == world->tick) {
            fairness->due_ticks[i] = arrival(world, level, rock) - NOTICE_TICKS;
        } else if (fairness->due_ticks[i] == world->tick) {
            bool seen = false;
            for (int j = 0; j < ROCK_CAPACITY; j++) {
                seen |= fairness->first_seen[shown % SIGHTING_TICKS].paths[j] == path_of(rock);
            }
            fairness->struck_rocks++;
            fairness->struck_rocks_seen += seen;
        }
    }
}

static void note_view(Fairness *fairness, const View *view) {
    const ArenaWorld *world = view->current;
    if (view->slow_motion || world->phase == PHASE_LOBBY ||
        world->tick <= fairness->predicted_tick) {
        return;
    }
    const Caveman *now = &world->cavemen[0];
    const Caveman *before = &((const ArenaWorld *)view->previous)->cavemen[0];
    bool hit = now->statistics.hits_taken > before->statistics.hits_taken;
    fairness->predicted_tick = world->tick;
    Sighting *sighting = &fairness->first_seen[world->tick % SIGHTING_TICKS];
    *sighting = (Sighting){.tick = world->tick, .x = now->x, .y = now->y, .hit = hit};
    for (int i = 0; i < ROCK_CAPACITY; i++) {
        sighting->paths[i] = path_of(&world->rocks[i]);
    }
}

static void judge(Fairness *fairness, const ArenaWorld *world, const ArenaLevel *level,
                  const Session *session) {
    const Caveman *caveman = &world->cavemen[0];
    bool hit = caveman->statistics.hits_taken > fairness->server_hits;
    if (world->tick > fairness->server_tick && (world->phase == PHASE_PLAYING || hit)) {
        /* A tick that the view skipped, or had not reached, counts against it. */
        const Sighting *seen = &fairness->first_seen[world->tick % SIGHTING_TICKS];
        bool shown = seen->tick == world->tick;
        fairness->ticks++;
        fairness->ticks_exact += shown && seen->x == caveman->x && seen->y == caveman->y;
        fairness->hits += hit;
        fairness->unseen_hits += hit && !(shown && seen->hit);
        judge_struck_rocks(fairness, world, level);
        fairness->button_changes += caveman->buttons != fairness->server_buttons;
        fairness->margin_sum += session_stats(session).margin_ticks;
    }
    fairness->server_tick = world->tick;
    fairness->server_hits = caveman->statistics.hits_taken;
    fairness->server_buttons = caveman->buttons;
}

void fairness_step(Fairness *fairness, Rig *rig) {
    rig_step(rig);
    View view = rig_view(rig, &rig->guests[0]);
    note_view(fairness, &view);
    judge(fairness, rig_world(rig), arena_level(view.level), rig->guests[0].session);
}

void fairness_play(Fairness *fairness, uint32_t seed, GuestConfig player, Skill rival,
                   const Level *arena) {
    ServerOptions options = rig_options(seed);
    option_set(&options.values, &rounds_option, NO_SEAT, ROUNDS_DEFAULT);
    options.level = arena->name;
    options.matches = 1;
    Rig *rig = rig_new(options);
    player.hands = HANDS_MASHING;
    player.ready = true;
    Guest *first = rig_join(rig, player);
    rig_choose(rig, first, &hearts_option, HEARTS_MAX);
    Guest *second =
        rig_add(rig, (GuestConfig){.link = player.link, .hands = HANDS_BOT, .skill = rival});
    session_set_option(second->session, &hearts_option, HEARTS_MAX);

    memset(fairness->first_seen, 0, sizeof fairness->first_seen);
    fairness->predicted_tick = 0;
    bool dropped = false;
    while (!server_is_finished(rig->server)) {
        fairness_step(fairness, rig);
        dropped = dropped || rig_room(first)->interrupted;
    }
    fairness->matches++;
    fairness->dropouts += dropped || rig->rejoins > 0 || rig->notices[NOTICE_LEAVE] > 0;
    fairness->disagreements += !rig_agrees(rig, first) || !rig_agrees(rig, second);
    rig_free(rig);
}

double fairness_exact_percent(const Fairness *fairness) {
    return 100.0 * (double)fairness->ticks_exact / (double)fairness->ticks;
}

double fairness_seen_percent(const Fairness *fairness) {
    return 100.0 * fairness->struck_rocks_seen / fairness->struck_rocks;
}

double fairness_mean_margin(const Fairness *fairness) {
    return fairness->margin_sum / (double)fairness->ticks;
}

void fairness_print(const Fairness *fairness, const char *title) {
    printf("%-22s %d matches, exact on %.3f%% of %lld ticks, %d of %d hits unseen, "
           "%d of %d struck rocks seen late, margin %.2f, "
           "%.1f changes/s, %d dropouts, %d disagreements\n",
           title, fairness->matches, fairness_exact_percent(fairness), (long long)fairness->ticks,
           fairness->unseen_hits, fairness->hits,
           fairness->struck_rocks - fairness->struck_rocks_seen, fairness->struck_rocks,
           fairness_mean_margin(fairness),
           fairness->button_changes * (double)TICKS_PER_SECOND / (double)fairness->ticks,
           fairness->dropouts, fairness->disagreements);
}
