/* The RESULT and WORLD objects. */
#include "tests/support/check.h"

#include "shared/base/memory.h"
#include "shared/rules/report.h"
#include "tests/support/duel.h"
#include "tests/support/sandbox.h"
#include "tests/support/scratch.h"

/* Takes over `object`. The parts are divided by |, and have ' for ". */
static void expect_parts(json_t *object, const char *parts) {
    char *text = json_dumps(object, JSON_COMPACT);
    for (char *quote = strchr(text, '"'); quote; quote = strchr(quote, '"')) {
        *quote = '\'';
    }
    char *copy = memory_copy_text(parts);
    for (const char *part = strtok(copy, "|"); part; part = strtok(NULL, "|")) {
        assert_text_contains(text, part);
    }
    free(copy);
    free(text);
    json_decref(object);
}

static json_t *world_json(const Sandbox *sandbox, bool paused) {
    return report_world_json(sandbox->mode, &sandbox->level, &sandbox->world, paused);
}

TEST(a_world_gives_bottom_centres_in_exact_pixels) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    sandbox_drop(&sandbox, ROCK_BOULDER, SANDBOX_LEDGE_X);
    sandbox_drop(&sandbox, ROCK_PEBBLE, 250)->motion.tick += 19;
    sandbox_lay(&sandbox, ITEM_FRUIT, 30, ARENA_GROUND);
    sandbox.world.fires[0] = (Fire){200, 150 * SUBPIXELS, GROUND_Y};
    sandbox_run(&sandbox, 1, INPUT_RIGHT);
    sandbox.other->present = false;
    expect_parts(
        world_json(&sandbox, false),
        "{'tick':181,'mode':'versus','phase':'playing','round':1,'players':[{'x':200.421875,"
        "'y':208,'vx':0.421875,'vy':0,'w':10,'h':20,'hearts':3,'score':0,'wins':0,|"
        "'pose':'run'|"
        "},null],|"
        "'rocks':[{'id':1440,'kind':'boulder','x':70,'y':25.609375,'vx':0,'vy':1.609375,"
        "'w':22,'h':22,'ay':0.046875,|"
        "'land_x':70,'land_y':172,'caller':null,'owner':null}]|"
        "'kind':'pebble','x':250,'ticks':18,'land_x':250,'land_y':208|"
        "'ledges':[{'x':70,'y':180,'w':60,'h':8,'vx':0}],'broken_ledges':[]|"
        "'soft':[{'x':140,'y':208,'w':40}],'sticky':[{'x':300,'y':208,'w':40}]|"
        "'fires':[{'x':150,'y':208,'vx':0,'vy':0,'w':16,'h':10,'ticks':19}]|"
        "'items':[{'kind':'fruit','x':30,'y':208,|"
        "'pup':null");
}

TEST(a_world_shows_a_pause_a_broken_ledge_the_wave_and_the_pup) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &survival_mode);
    sandbox.world.ledge_mend_ticks[0] = sandbox.world.tick + 7;
    expect_parts(world_json(&sandbox, true),
                 "'phase':'paused'|"
                 "'wave':1|"
                 "'pup':{'x':|"
                 "'ledges':[],'broken_ledges':[{'x':70,'y':180,'w':60,'h':8,'vx':0,"
                 "'ticks':7}]");
}

TEST(a_world_does_not_give_the_seed_away) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    sandbox.rain = true;
    sandbox_run(&sandbox, 400, 0);
    json_t *first = world_json(&sandbox, false);
    sandbox.world.seed ^= 12345;
    json_t *second = world_json(&sandbox, false);
    assert_true(json_equal(first, second));
    json_decref(first);
    json_decref(second);
}

TEST(a_result_has_the_winner_the_hash_and_the_players) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    sandbox.me->score = 1450;
    sandbox.me->wins = 2;
    sandbox_run_both(&sandbox, 1, 0, INPUT_ABSENT);
    MatchResult result =
        report_result(sandbox.mode, sandbox.level.name, &sandbox.world, "Ugg", "Oo\nna");
    assert_true(result.hash == fields_hash(&arena_fields, &sandbox.world));
    assert_null(strchr(result.names[1], '\n'));
    result.hash = 0xabc;
    expect_parts(report_result_json(&result),
                 "{'mode':'versus','winner':0,'ticks':181,'hash':'0000000000000abc',"
                 "'players':[{'name':'Ugg','wins':2,'score':1450},{|"
                 "}],'forfeit':true,'seed':1,'level':'stage'}");
}

TEST(a_lone_survivors_result_has_an_empty_seat_and_says_whether_he_won) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &survival_mode);
    MatchSetup setup = duel_setup(1);
    setup.present[1] = false;
    sandbox_restart(&sandbox, &setup);
    sandbox_run_until(&sandbox, EVENT_MATCH_OVER, 0);
    MatchResult result = report_result(sandbox.mode, sandbox.level.name, &sandbox.world, "Ugg", "");
    expect_parts(report_result_json(&result), "'winner':null|"
                                              "},null],'won':false,");
}

TEST(a_world_shows_struck_rocks_gifts_and_the_weather) {
    Sandbox sandbox;
    sandbox_open(&sandbox, &versus_mode);
    int32_t tick = sandbox.world.tick;
    Rock *rock = sandbox_drop(&sandbox, ROCK_PEBBLE, 100);
    rock->striker = 2;
    rock->rally = 3;
    rock->struck_tick = tick;
    rock->motion.tick = tick + HANG_TICKS;
    sandbox.me->shell = true;
    sandbox.world.twist = TWIST_LAVA;
    sandbox.world.stampedes[1] = (Stampede){1, tick + 20};
    sandbox.arena.ledges[0].drift = 75;
    sandbox.arena.geysers[sandbox.arena.geyser_count++] = (Geyser){160, 0};
    sandbox_lay(&sandbox, ITEM_GREAT_CLUB, 30, ARENA_GROUND);
    expect_parts(
        world_json(&sandbox, false),
        "'look':0,|'look':1,|'shell':true|'kind':'great_club'|'warnings':[]|"
        "'rally':3,'hang_ticks':12,'harmless_ticks':42|'caller':null,'owner':1|"
        "'stampedes':[{'x':-30,'y':208,'vx':3.125,'vy':0,'w':60,'h':16,'ticks':20,'owner':1}]|"
        "'ledges':[{'x':115,'y':180,'w':60,'h':8,'vx':0.25}]|'wind':0|"
        "'geysers':[{'x':160,'y':208,'vx':0,'vy':0,'w':20,'h':56,'ticks':130}]|"
        "'lava':{'y':208,'ticks':660}|'rules':'duel','twist':'lava'");
}

TEST(events_say_who_did_it_and_leave_out_the_dust) {
    EventList events = {4,
                        {{EVENT_HIT, .seat = 0, .id = 2},
                         {EVENT_LAND, .seat = 1},
                         {EVENT_HIT, .seat = 1},
                         {EVENT_GIFT, .value = ITEM_HORN}}};
    expect_parts(report_events_json(&versus_mode, &events),
                 "[{'kind':'hit','seat':0,'by':1},{'kind':'hit','seat':1,'by':null},"
                 "{'kind':'gift','seat':0,'gift':'horn'}]");
    expect_parts(report_buttons_json(INPUT_LEFT | INPUT_C | INPUT_ABSENT), "['left','c']");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_world_gives_bottom_centres_in_exact_pixels),
        cmocka_unit_test(a_world_shows_a_pause_a_broken_ledge_the_wave_and_the_pup),
        cmocka_unit_test(a_world_does_not_give_the_seed_away),
        cmocka_unit_test(a_result_has_the_winner_the_hash_and_the_players),
        cmocka_unit_test(a_lone_survivors_result_has_an_empty_seat_and_says_whether_he_won),
        cmocka_unit_test(a_world_shows_struck_rocks_gifts_and_the_weather),
        cmocka_unit_test(events_say_who_did_it_and_leave_out_the_dust),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
