#include "shared/modes/village/bot/defence.h"

#include "shared/base/numbers.h"
#include "shared/modes/village/route.h"

enum {
    FINE = 64, /* damage and health are reckoned in these parts of a point */
    WHOLE = 1 << 12,
    COUNT_THAT_MATTERS = 1000, /* a longer wave is no different to plan for */
};

static const Route *lane_route(const VillageLevel *level, int lane) {
    const Path *path = &level->paths[lane % PATH_CAPACITY];
    return lane < PATH_CAPACITY ? &path->walk : &path->flight;
}

static int threat_lane(const Threat *threat, int path) {
    return threat->kind->flies ? PATH_CAPACITY + path : path;
}

static void mark_spots(Vector spots[LANE_SPOTS], const Route *route) {
    for (int i = 0; i < LANE_SPOTS; i++) {
        int64_t distance = (int64_t)route->length * (2 * i + 1) / LANE_SPOTS / 2;
        Vector at = route_position(route, (int32_t)distance);
        spots[i] = (Vector){at.x / SUBPIXELS, at.y / SUBPIXELS};
    }
}

/* The haste of `post`, with what `drum` would give it. */
static int32_t haste_with(const Post *post, const Post *drum) {
    bool hears =
        drum->stats && drum->stats->haste > post->haste && !tile_equals(post->tile, drum->tile) &&
        is_within(tile_centre(post->tile), tile_centre(drum->tile), drum->stats->range * SUBPIXELS);
    return hears ? drum->stats->haste : post->haste;
}

/* Its `stats` are NULL if nothing ever comes into range, unless it is a drum. */
static Post post_of(const Defence *defence, const Tower *tower) {
    const VillageLevel *level = defence->level;
    const TowerLevel *stats = village_tower_level(level, tower);
    int lanes = village_tower_kind(level, tower->kind)->hits_fliers ? LANE_CAPACITY : PATH_CAPACITY;
    Vector centre = tile_centre(tower->tile);
    Post post = {.stats = stats->haste ? stats : NULL, .tile = tower->tile};
    for (int lane = 0; lane < lanes; lane++) {
        for (int i = 0; lane % PATH_CAPACITY < level->path_count && i < LANE_SPOTS; i++) {
            int32_t dx = defence->spots[lane][i].x - centre.x / SUBPIXELS;
            int32_t dy = defence->spots[lane][i].y - centre.y / SUBPIXELS;
            post.reach[lane] |= (uint64_t)(dx * dx + dy * dy <= stats->range * stats->range) << i;
        }
        post.stats = post.reach[lane] ? stats : post.stats;
    }
    return post;
}

/* How long an enemy spends within reach of a post. */
static int64_t ticks_in_reach(const Defence *defence, const Threat *threat, const Toll *toll,
                              const Post *post, int path) {
    int lane = threat_lane(threat, path);
    uint64_t reach = post->reach[lane];
    if (!reach) {
        return 0;
    }
    int64_t spots = __builtin_popcountll(reach) * INT64_C(100) +
                    __builtin_popcountll(reach & toll->slowed[path]) * toll->lingering;
    return spots * lane_route(defence->level, lane)->length * TICKS_PER_SECOND /
           ((int64_t)max_int(threat->kind->speed, 1) * 100 * LANE_SPOTS * SUBPIXELS);
}

/* How many times a post hits each enemy on each path, in parts of FINE. Its shots are shared among
 * all who are in reach at once, but a splash catches the neighbours too. */
static void count_hits(const Defence *defence, const Threat *threat, const Toll *toll,
                       const Post *post, int64_t hits[PATH_CAPACITY]) {
    int paths = defence->level->path_count;
    int64_t ticks[PATH_CAPACITY];
    int64_t total = 0;
    for (int path = 0; path < paths; path++) {
        ticks[path] = ticks_in_reach(defence, threat, toll, post, path);
        total += ticks[path];
    }
    int64_t gap = threat->interval * paths; /* between two on one path */
    int64_t crowd = clamp_int64(FINE * total / gap, FINE, FINE * threat->count);
    int64_t splashed = (int64_t)post->stats->splash * FINE * TICKS_PER_SECOND * 3 / 2 /
                       (gap * max_int(threat->kind->speed, 1));
    splashed += post->stats->burn ? (int64_t)FINE * post->stats->burn_time.ticks / gap / 2 : 0;
    int64_t caught = min_int64(FINE + splashed, FINE * threat->count);
    for (int path = 0; path < paths; path++) {
        hits[path] = ticks[path] * FINE * caught /
                     (crowd * max_int(village_reload_ticks(post->stats, post->haste), 1));
    }
}

static void add_slowing(const Defence *defence, const Threat *threat, const Post *post,
                        Toll *toll) {
    if (!post->stats || post->stats->slow == 0) {
        return;
    }
    static const Toll unslowed;
    int64_t hits[PATH_CAPACITY];
    count_hits(defence, threat, &unslowed, post, hits);
    for (int path = 0; path < defence->level->path_count; path++) {
        int64_t ticks = ticks_in_reach(defence, threat, &unslowed, post, path);
        if (ticks > 0) {
            int64_t share = min_int64(hits[path] * post->stats->slow_time.ticks / ticks, FINE);
            /* Less a third, as the best share is then taken for every slowed spot. */
            int64_t slow = post->stats->slow * share / FINE * 2 / 3;
            toll->lingering = clamp_int64(100 * slow / (100 - slow), toll->lingering, INT32_MAX);
            toll->slowed[path] |= post->reach[threat_lane(threat, path)];
        }
    }
}

/* What one shot does to one enemy, with the licks that it takes on its way out of the fire. */
static int64_t damage_of(const Defence *defence, const EnemyKind *kind, const TowerLevel *stats) {
    int64_t blow = (int64_t)(stats->damage - kind->armour) * (100 - defence->shield) / 100;
    int32_t in_fire =
        min_int(stats->burn_time.ticks, stats->splash * TICKS_PER_SECOND / max_int(kind->speed, 1));
    int64_t licks = kind->flies ? 0 : 1 + in_fire / BURN_TICKS;
    return (blow > 0 ? blow : 0) + stats->burn * licks;
}

static void add_damage(const Defence *defence, const Threat *threat, const Post *post, Toll *toll) {
    if (!post->stats || (post->stats->damage == 0 && post->stats->burn == 0)) {
        return;
    }
    int64_t hits[PATH_CAPACITY];
    count_hits(defence, threat, toll, post, hits);
    int64_t damage =
        clamp_int64(damage_of(defence, threat->kind, post->stats), 1, threat->health / FINE);
    for (int path = 0; path < defence->level->path_count; path++) {
        toll->damage[path] += hits[path] * damage;
    }
}

/* With `post` in place of what is in `slot`. */
static Toll toll_with(const Defence *defence, const Threat *threat, int slot, const Post *post) {
    Toll toll = {0};
    for (int i = 0; i < TOWER_CAPACITY; i++) {
        add_slowing(defence, threat, i == slot ? post : &defence->posts[i], &toll);
    }
    for (int i = 0; i < TOWER_CAPACITY; i++) {
        const Post *each = i == slot ? post : &defence->posts[i];
        if (each->stats) {
            Post hastened = *each;
            hastened.haste = haste_with(each, post);
            add_damage(defence, threat, &hastened, &toll);
        }
    }
    return toll;
}

/* The lives at stake, falling steeply as the damage passes the enemies' health. It never reaches
 * nothing, so the weakest place always draws the next tower. */
static int64_t danger(const Defence *defence, const Threat *threat, const Toll *toll) {
    int64_t sum = 0;
    for (int path = 0; path < defence->level->path_count; path++) {
        int64_t left = WHOLE * threat->health / (threat->health + toll->damage[path]);
        sum += left * left * left * left / WHOLE / WHOLE;
    }
    return sum * threat->count * threat->kind->lives;
}

/* How many of a kind a spawn brings, as themselves or as its enemies' young. */
static int64_t brings(const VillageLevel *level, const Spawn *spawn, int kind) {
    const EnemyKind *own = &level->enemy_kinds[spawn->kind];
    int32_t young = own->splits && own->splits_into == kind ? own->splits : 0;
    return (int64_t)spawn->count * ((spawn->kind == kind) + young);
}

static void list_threats(Defence *defence, const VillageSight *sight, int waves_ahead) {
    const VillageLevel *level = sight->level;
    int next = clamp_int(sight->wave, 0, sight->last_wave - 1);
    int first = sight->waiting ? next : clamp_int(sight->wave - 1, 0, next);
    int last = min_int(next + waves_ahead - 1, sight->last_wave - 1);
    defence->threat_count = defence->shield = 0;
    for (int kind = 0; kind < level->enemy_kind_count; kind++) {
        Threat threat = {.kind = &level->enemy_kinds[kind]};
        for (int number = first + 1; number <= last + 1; number++) {
            const Wave *wave = village_wave(level, number);
            for (const Spawn *spawn = wave->spawns; spawn < wave->spawns + wave->spawn_count;
                 spawn++) {
                int64_t count = brings(level, spawn, kind);
                threat.count += count;
                threat.interval += count ? (int64_t)spawn->count * spawn->interval.ticks : 0;
            }
        }
        if (threat.count > 0) {
            threat.interval = threat.interval / threat.count + 1;
            threat.count = min_int64(threat.count, COUNT_THAT_MATTERS);
            threat.health =
                min_int64(threat.kind->health * village_toughness(level, next + 1) / 100,
                          HEALTH_MAX) *
                FINE;
            defence->shield = max_int(defence->shield, threat.kind->shields / 2);
            defence->threats[defence->threat_count++] = threat;
        }
    }
}

void defence_survey(Defence *defence, const VillageSight *sight, int waves_ahead) {
    defence->level = sight->level;
    for (int lane = 0; lane < LANE_CAPACITY; lane++) {
        if (lane % PATH_CAPACITY < sight->level->path_count) {
            mark_spots(defence->spots[lane], lane_route(sight->level, lane));
        }
    }
    int32_t hastes[TOWER_CAPACITY];
    village_hastes(sight->towers, sight->level, hastes);
    for (int i = 0; i < TOWER_CAPACITY; i++) {
        const Tower *tower = &sight->towers[i];
        defence->posts[i] = tower->level > 0 ? post_of(defence, tower) : (Post){0};
        defence->posts[i].haste = hastes[i];
    }
    list_threats(defence, sight, waves_ahead);
    for (int i = 0; i < defence->threat_count; i++) {
        defence->tolls[i] = toll_with(defence, &defence->threats[i], 0, &defence->posts[0]);
    }
}

int64_t defence_gain(const Defence *defence, int slot, const Tower *tower) {
    Post post = post_of(defence, tower);
    for (int i = 0; i < TOWER_CAPACITY; i++) {
        post.haste = haste_with(&post, &defence->posts[i]);
    }
    int64_t gain = 0;
    for (int i = 0; post.stats && i < defence->threat_count; i++) {
        const Threat *threat = &defence->threats[i];
        Toll toll = defence->tolls[i];
        if (post.stats->slow > 0 || post.stats->haste > 0 || defence->posts[slot].stats) {
            toll = toll_with(defence, threat, slot, &post);
        } else {
            add_damage(defence, threat, &post, &toll); /* the others' shares stay as they are */
        }
        gain += danger(defence, threat, &defence->tolls[i]) - danger(defence, threat, &toll);
    }
    return gain;
}
