#include "tests/support/duel.h"

#include "shared/modes/arena/query.h"

MatchSetup duel_setup(uint32_t seed) {
    return (MatchSetup){.seed = seed, .present = {true, true}};
}

void duel_start(Duel *duel, const Mode *mode, const Level *level, Duellist first, Duellist second,
                uint32_t seed) {
    *duel = (Duel){.mode = mode, .level = level, .duellists = {first, second}};
    MatchSetup setup = duel_setup(seed);
    mode->start(&duel->world, level, &setup);
    for (uint32_t seat = 0; seat < SEAT_COUNT; seat++) {
        Duellist duellist = duel->duellists[seat];
        duel->brains[seat] = arena_brain_start(duellist.skill, duellist.style, 2 * seed + seat);
    }
}

bool duel_step(Duel *duel) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (duel->duellists[seat].skill != SKILL_IDLE) {
            Sight sight;
            sight_take(&sight, &duel->world, arena_level(duel->level), seat);
            duel->inputs[seat] = arena_brain_think(&duel->brains[seat], &sight);
        }
    }
    duel->mode->step(&duel->world, duel->level, duel->inputs, &duel->events);
    return duel->world.phase != PHASE_MATCH_OVER;
}

static void count_events(DuelTally *tally, const Duel *duel) {
    for (int i = 0; i < duel->events.count; i++) {
        EventKind kind = duel->events.items[i].kind;
        tally->events[kind]++;
        if (kind == EVENT_ROUND_OVER) {
            int32_t ticks = duel->world.tick - duel->world.round_tick;
            int32_t seconds = (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
            tally->rounds++;
            tally->rounds_by_seconds[min_int(seconds, DUEL_ROUND_SECONDS)]++;
        }
    }
}

DuelTally duel_series(const Mode *mode, const Level *level, Duellist first, Duellist second,
                      int count) {
    DuelTally tally = {.matches = count};
    for (int i = 1; i <= count; i++) {
        Duel duel;
        duel_start(&duel, mode, level, first, second, (uint32_t)i);
        while (duel_step(&duel)) {
            count_events(&tally, &duel);
        }
        tally.ticks += duel.world.tick;
        tally.waves += duel.world.round;
        if (duel.world.winner != NO_SEAT) {
            tally.wins[duel.world.winner]++;
        }
    }
    return tally;
}

int duel_round_seconds(const DuelTally *tally, int percent) {
    int seconds = 0;
    for (int seen = tally->rounds_by_seconds[0]; seen * 100 < tally->rounds * percent;) {
        seen += tally->rounds_by_seconds[++seconds];
    }
    return seconds;
}

int duel_count_campers_out(const Level *level, Vector at, Input held, int count) {
    int out = 0;
    for (int i = 1; i <= count; i++) {
        ArenaWorld world;
        MatchSetup setup = duel_setup((uint32_t)i);
        versus_mode.start(&world, level, &setup);
        Caveman *camper = &world.cavemen[0];
        world.cavemen[1].safe_until = MATCH_MAX_TICKS;
        while (arena_round_ticks(&world) < 45 * TICKS_PER_SECOND && !caveman_is_out(camper)) {
            if (camper->footing == FOOTING_STANDING) {
                camper->x = at.x;
                camper->y = arena_surface_below(&world, arena_level(level), at);
            }
            EventList events;
            versus_mode.step(&world, level, (Input[]){held, 0}, &events);
        }
        out += caveman_is_out(camper);
    }
    return out;
}
