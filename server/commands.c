#include "server/commands.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/numbers.h"

typedef struct {
    Admission *admission;
    Peers *peers;
    const char *argument;
    json_t *answer;
    Error error;
} Command;

static bool list_players(Command *command) {
    const Rooms *rooms = command->peers->rooms;
    json_t *list = json_array();
    for (Place at = rooms_next_member(rooms, (Place){0}); at.member;
         at = rooms_next_member(rooms, at)) {
        const Member *member = at.member;
        json_t *seat = report_seat_json(member->seat);
        json_array_append_new(
            list, json_pack("{ss si so ss ss?}", "name", member->name, "room", at.room->number,
                            "seat", seat, "address", ip_text(member->ip).text, "link",
                            member->peer == NO_PEER ? NULL : link_kind_name(member->link)));
    }
    json_object_set_new(command->answer, "players", list);
    return true;
}

/* Names differ only within a room, so ROOM/NAME is understood too. */
static Place find_member(Command *command) {
    const Rooms *rooms = command->peers->rooms;
    Place found = {0};
    for (Place at = rooms_next_member(rooms, (Place){0}); at.member;
         at = rooms_next_member(rooms, at)) {
        char full[NAME_SIZE + 16];
        snprintf(full, sizeof full, "%d/%s", at.room->number, at.member->name);
        if (!text_matches(command->argument, at.member->name) &&
            !text_matches(command->argument, full)) {
            continue;
        }
        if (found.member) {
            error_format(&command->error, "several are called '%s'; give the room too, as in '%s'",
                         command->argument, full);
            return (Place){0};
        }
        found = at;
    }
    error_format(&command->error, "nobody here is called '%s'; 'players' lists them",
                 command->argument);
    return found;
}

static bool kick(Command *command) {
    Place place = find_member(command);
    if (place.member) {
        peers_expel(command->peers, place, REFUSAL_KICKED);
    }
    return place.member;
}

static bool ban(Command *command) {
    Ip ip;
    if (!ip_parse(command->argument, &ip)) {
        const Member *member = find_member(command).member;
        if (!member || member->brain) {
            return member &&
                   error_set(&command->error, "that is one of the server's own bots; use 'kick'");
        }
        ip = member->ip;
    }
    json_object_set_new(command->answer, "address", json_string(ip_text(ip).text));
    return admission_ban(command->admission, command->peers, ip) ||
           error_set(&command->error, "%d addresses are banned already; 'unban' some", BANS_MAX);
}

static bool unban(Command *command) {
    Ip ip;
    return (ip_parse(command->argument, &ip) && bans_remove(&command->admission->bans, ip)) ||
           error_set(&command->error, "'%s' is not a banned address", command->argument);
}

static bool say(Command *command) {
    const Rooms *rooms = command->peers->rooms;
    char whole[4 * CHAT_SIZE], cut[CHAT_SIZE];
    text_clean(whole, sizeof whole, command->argument, INT32_MAX);
    text_clean(cut, sizeof cut, command->argument, CHAT_MAX_LETTERS);
    if (strcmp(whole, cut) != 0) {
        return error_set(&command->error, "a line may have %d letters at most", CHAT_MAX_LETTERS);
    }
    for (int number = 0; number < rooms->limit; number++) {
        if (rooms->items[number]) {
            chat_announce(&rooms->items[number]->chat, cut, rooms->items[number]->tick);
        }
    }
    return true;
}

static bool drain(Command *command) {
    command->peers->rooms->context->draining = true;
    return true;
}

static bool obey(Command *command, const char *word) {
    static const struct {
        const char *word, *argument;
        bool (*run)(Command *command);
    } commands[] = {
        {"players", NULL, list_players}, {"kick", "NAME", kick}, {"ban", "NAME or IP", ban},
        {"unban", "IP", unban},          {"say", "TEXT", say},   {"drain", NULL, drain}};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        if (!text_matches(word, commands[i].word)) {
            continue;
        }
        if (!commands[i].argument != !command->argument[0]) {
            return error_set(&command->error, "'%s' takes %s", commands[i].word,
                             commands[i].argument ? commands[i].argument : "nothing more");
        }
        return commands[i].run(command);
    }
    return error_set(&command->error,
                     "there is no command '%s'; use players, stats, kick, ban, unban, say or drain",
                     word);
}

json_t *commands_run(Admission *admission, Peers *peers, const char *line) {
    char word[512];
    text_clean(word, sizeof word, line, INT32_MAX);
    char *rest = word + strcspn(word, " ");
    Command command = {
        admission, peers, rest + strspn(rest, " "), json_pack("{sb}", "ok", true), {"", ""}};
    *rest = '\0';
    if (!obey(&command, word)) {
        json_decref(command.answer);
        return json_pack("{sb ss}", "ok", false, "error", command.error.text);
    }
    return command.answer;
}
