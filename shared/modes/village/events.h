/* The events of Village, besides the common ones. */
#pragma once

#include "shared/rules/event.h"

/* Replays store these numbers: add to the end, and never reorder. */
enum {
    EVENT_BUILD = 34, /* id: the tower, here and in the next three; value: the price */
    EVENT_UPGRADE,    /* value: the new level */
    EVENT_SELL,       /* value: the price */
    EVENT_AIM,        /* value: the new Aim */
    EVENT_REFUSED,    /* value: the Refusal */
    EVENT_PICKER,     /* it opened, moved or closed; value: its card, or -1 once closed */
    /* By the TowerLook. id: the tower; value: its level. */
    EVENT_SLING_SHOT,
    EVENT_CATAPULT_SHOT,
    EVENT_TAR_SHOT,
    /* The same, where it comes down. value: the radius of the splash, in pixels. */
    EVENT_SLING_IMPACT,
    EVENT_CATAPULT_IMPACT,
    EVENT_TAR_IMPACT,
    EVENT_ENEMY_KILLED, /* seat: who did the most; id: the enemy; value: the whole bounty */
    EVENT_VOTE,         /* value: 1 to call the next wave, 0 to take that back */
    EVENT_FIRE_SHOT,
    EVENT_FIRE_IMPACT,
    EVENT_STONE_THROWN,
    EVENT_COIN_FETCHED, /* value: its worth */
    EVENT_HEALED,       /* id: the healer; value: its aura */
    EVENT_SPLIT,        /* id: the enemy that fell */
    EVENT_HURRY,        /* value: 1 to ask for double speed, 0 to take that back */
    VILLAGE_EVENT_COUNT
};
