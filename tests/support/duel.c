#include "tests/support/duel.h"

#include "shared/modes/arena/query.h"

MatchSetup duel_setup(uint32_t seed) {
    return (MatchSetup){.seed = seed, .present = {true, true}};
}

void duel_start_with(Duel *duel, const Mode *mode, const Level *level, Duellist first,
                     Duellist second, const MatchSetup *setup) {
    *duel = (Duel){.mode = mode, .level = level, .duellists = {first, second}};
    mode->start(&duel->world, level, setup);
    for (uint32_t seat = 0; seat < SEAT_COUNT; seat++) {
        Duellist duellist = duel->duellists[seat];
        duel->brains[seat] =
            arena_brain_start(duellist.skill, duellist.style, 2 * setup->seed + seat);
        duel->scripts[seat] = (Script){.kind = duellist.script,
                                       .delay_ticks = duellist.delay_ms * TICKS_PER_SECOND / 1000};
    }
}

void duel_start(Duel *duel, const Mode *mode, const Level *level, Duellist first, Duellist second,
                uint32_t seed) {
    MatchSetup setup = duel_setup(seed);
    duel_start_with(duel, mode, level, first, second, &setup);
}

bool duel_step(Duel *duel) {
    const ArenaLevel *level = arena_level(duel->level);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (duel->duellists[seat].script != SCRIPT_NONE) {
            duel->inputs[seat] = script_think(&duel->scripts[seat], &duel->world, level, seat);
        } else if (duel->duellists[seat].skill != SKILL_IDLE) {
            Sight sight;
            sight_take(&sight, &duel->world, level, seat);
            duel->inputs[seat] = arena_brain_think(&duel->brains[seat], &sight);
        }
    }
    duel->mode->step(&duel->world, duel->level, duel->inputs, &duel->events);
    return duel->world.phase != PHASE_MATCH_OVER;
}

static void count_events(DuelTally *tally, const Duel *duel) {
    for (const Event *event = duel->events.items; event < duel->events.items + duel->events.count;
         event++) {
        tally->events[event->kind]++;
        if (event->kind == EVENT_ROUND_OVER) {
            int32_t ticks = duel->world.tick - duel->world.round_tick;
            int32_t seconds = (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
            tally->rounds++;
            tally->rounds_by_seconds[min_int(seconds, DUEL_ROUND_SECONDS)]++;
            if (event->seat != NO_SEAT) {
                tally->rounds_won[event->seat]++;
            }
        } else if (event->kind == EVENT_HIT) {
            tally->hits_by_rival += event->id != 0;
        } else if (event->kind == EVENT_STRIKE) {
            tally->returns += event->value > 1;
            tally->longest_rally = max_int(tally->longest_rally, event->value);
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

void duel_add(DuelTally *total, const DuelTally *tally) {
    total->matches += tally->matches;
    total->rounds += tally->rounds;
    total->hits_by_rival += tally->hits_by_rival;
    total->returns += tally->returns;
    total->longest_rally = max_int(total->longest_rally, tally->longest_rally);
    total->ticks += tally->ticks;
    total->waves += tally->waves;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        total->wins[seat] += tally->wins[seat];
        total->rounds_won[seat] += tally->rounds_won[seat];
    }
    for (int i = 0; i < COUNT_OF(total->rounds_by_seconds); i++) {
        total->rounds_by_seconds[i] += tally->rounds_by_seconds[i];
    }
    for (int i = 0; i < COUNT_OF(total->events); i++) {
        total->events[i] += tally->events[i];
    }
}

double duel_percent_won(const DuelTally *tally) {
    return 100.0 * tally->wins[0] / tally->matches;
}

double duel_percent_of_rounds(const DuelTally *tally) {
    return 100.0 * tally->rounds_won[0] / (tally->rounds_won[0] + tally->rounds_won[1]);
}

double duel_percent_by_rival(const DuelTally *tally) {
    return 100.0 * tally->hits_by_rival / (double)tally->events[EVENT_HIT];
}

DuelTally duel_match_me(const Level *level, Duellist player, int count, double *mean_step) {
    enum {
        SETTLING_ROUNDS = 5,
        LAST_ROUND = 10
    };
    DuelTally tally = {.matches = count};
    int steps = 0;
    for (uint32_t seed = 1; seed <= (uint32_t)count; seed++) {
        Duel duel;
        Skill skill = SKILL_EASY;
        MatchSetup setup = duel_setup(seed);
        option_set(&setup.options, &rounds_option, NO_SEAT, ROUNDS_MAX);
        duel_start_with(&duel, &versus_mode, level, player, (Duellist){.skill = skill}, &setup);
        while (duel_step(&duel) && duel.world.round <= LAST_ROUND) {
            bool counts = duel.world.round > SETTLING_ROUNDS;
            if (counts) {
                count_events(&tally, &duel);
            }
            if (duel.world.phase == PHASE_ROUND_OVER && duel.world.phase_tick == duel.world.tick) {
                steps += counts ? (int)skill : 0;
                if (duel.world.round_takers != BOTH_SEATS) {
                    skill = skill_match(skill, duel.world.round_takers == 1);
                    duel.brains[1] = arena_brain_start(skill, (Style){0}, seed);
                }
            }
        }
    }
    *mean_step = (double)steps / tally.rounds;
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
