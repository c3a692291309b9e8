#include "tests/support/fairness.h"

#include <string.h>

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
    fairness->first_seen[world->tick % SIGHTING_TICKS] =
        (Sighting){world->tick, now->x, now->y, hit};
}

static void judge(Fairness *fairness, const ArenaWorld *world, const Session *session) {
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
    judge(fairness, rig_world(rig), rig->guests[0].session);
}

void fairness_play(Fairness *fairness, uint32_t seed, GuestConfig player, Skill rival) {
    ServerOptions options = rig_options(seed);
    option_set(&options.values, &rounds_option, NO_SEAT, ROUNDS_DEFAULT);
    options.level = rig_arena(seed)->name;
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

double fairness_mean_margin(const Fairness *fairness) {
    return fairness->margin_sum / (double)fairness->ticks;
}

void fairness_print(const Fairness *fairness, const char *title) {
    printf("%-22s %d matches, exact on %.3f%% of %lld ticks, %d of %d hits unseen, margin %.2f, "
           "%.1f changes/s, %d dropouts, %d disagreements\n",
           title, fairness->matches, fairness_exact_percent(fairness), (long long)fairness->ticks,
           fairness->unseen_hits, fairness->hits, fairness_mean_margin(fairness),
           fairness->button_changes * (double)TICKS_PER_SECOND / (double)fairness->ticks,
           fairness->dropouts, fairness->disagreements);
}
