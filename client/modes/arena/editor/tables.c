/* An arena's look and its weather. */
#include "client/modes/arena/editor/parts.h"
#include "shared/base/format.h"

void arena_list_look(Form *form) {
    /* Each goes by the name of the built-in level that has it. */
    static const char *const places[BACKDROP_COUNT] = {"Volcano",    "Ice Cave",  "Tar Pit",
                                                       "Windy Peak", "Log River", "Hot Springs"};
    form_title(form, tr("Look"));
    int place = (int)arena_level(form->level)->backdrop;
    if (form_choice(form, tr("Place"), tr_level_text(places[place]), &place, BACKDROP_COUNT)) {
        document_put_text(form->document, "backdrop", arena_backdrop_names[place]);
    }
    form_scenery_pictures(form);
}

/* All the shares are written together, since one that is left out would mean none. */
static void list_rocks(Form *form, const ArenaLevel *level) {
    static const char *const labels[ROCK_SHARD] = {[ROCK_PEBBLE] = TRANSLATABLE("Pebbles"),
                                                   [ROCK_BOULDER] = TRANSLATABLE("Boulders"),
                                                   [ROCK_SPLITTER] =
                                                       TRANSLATABLE("Splitting rocks"),
                                                   [ROCK_LAVA_BOMB] = TRANSLATABLE("Lava bombs")};
    json_t *shares = json_object();
    bool changed = false;
    for (RockKind kind = ROCK_PEBBLE; kind < ROCK_SHARD; kind++) {
        int32_t share = level->rock_mix[kind];
        changed |= form_number(form, tr(labels[kind]), &share, (Range){0, MAX_SHARE, .step = 1});
        form_row(form)->indented = true;
        if (share > 0) {
            document_put_int(shares, rock_kind_name(kind), share);
        }
    }
    if (changed) {
        json_replace_key(form->document, "rocks", json_incref(shares));
        form->refusal = TRANSLATABLE("Some kind of rock must fall.");
    }
    json_decref(shares);
}

void arena_list_weather(Form *form) {
    const ArenaLevel *level = arena_level(form->level);
    json_t *top = form->document;
    form_title(form, tr("Rain and wind"));
    form_field(form, tr("Rain of rocks"), top, "rain", level->rain,
               (Range){MIN_RAIN, MAX_RAIN, 5, UNIT_PERCENT});
    list_rocks(form, level);
    form_field(form, tr("Wind"), top, "wind", level->wind, (Range){0, 100, 10, UNIT_PERCENT});
    // Translators: how firmly feet hold the ground; little of it is slippery.
    form_field(form, tr("Grip"), top, "grip", level->grip,
               (Range){MIN_GRIP, FULL_GRIP, 10, UNIT_PERCENT});
    for (int i = 0; i < level->geyser_count; i++) {
        char label[FORM_TEXT_SIZE];
        text_format(label, sizeof label, tr("Delay of geyser %d"), i + 1);
        form_field(form, label, json_array_get(document_find(top, "geysers"), (size_t)i), "delay",
                   level->geysers[i].delay * 1000,
                   (Range){0, MAX_GEYSER_DELAY * 1000, 1000, UNIT_SECONDS});
    }
}
