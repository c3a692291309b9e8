/* The tables of a map's waves, and of the terms that it is played on. */
#include <stdio.h>
#include <string.h>

#include "client/modes/village/editor/parts.h"
#include "shared/base/format.h"

enum {
    WAIT_MAX_MS = WAIT_MAX_SECONDS * 1000
};

/* Where the author numbered the waves, the numbers must go on rising. */
static void renumber(json_t *waves) {
    for (size_t i = 0; i < json_array_size(waves); i++) {
        json_t *wave = json_array_get(waves, i);
        if (document_find(wave, "wave")) {
            document_put_int(wave, "wave", (int32_t)i + 1);
        }
    }
}

static void copy_wave(Form *form, int index) {
    json_t *waves = document_find(form->document, "waves");
    json_array_insert_new(waves, (size_t)index + 1,
                          json_deep_copy(json_array_get(waves, (size_t)index)));
    renumber(waves);
    form->opens = (FormPage){village_list_wave, .item = index + 1};
}

static void name_wave(char text[FORM_TEXT_SIZE], int index) {
    text_format(text, FORM_TEXT_SIZE, tr("Wave %d"), index + 1);
}

void village_list_waves(Form *form) {
    const VillageLevel *level = village_level(form->level);
    form_title(form, tr("Waves"));
    for (int i = 0; i < level->wave_count; i++) {
        const Wave *wave = &level->waves[i];
        char label[FORM_TEXT_SIZE], who[4 * FORM_TEXT_SIZE] = "";
        name_wave(label, i);
        for (const Spawn *spawn = wave->spawns; spawn < wave->spawns + wave->spawn_count; spawn++) {
            size_t used = strlen(who);
            snprintf(who + used, sizeof who - used, "%s%s \u00d7%d", used ? ", " : "",
                     tr_level_text(level->enemy_kinds[spawn->kind].name), spawn->count);
        }
        form_link(form, label, who, (FormPage){village_list_wave, .item = i});
    }
    if (level->wave_count < WAVE_CAPACITY && form_button(form, tr("Add a wave"))) {
        copy_wave(form, level->wave_count - 1);
    }
}

static void list_spawn(Form *form, json_t *spawns, const Wave *wave, int index) {
    const VillageLevel *level = village_level(form->level);
    const Spawn *spawn = &wave->spawns[index];
    json_t *entry = json_array_get(spawns, (size_t)index);
    int kind = spawn->kind;
    if (form_choice(form, tr("Enemy"), tr_level_text(level->enemy_kinds[kind].name), &kind,
                    level->enemy_kind_count)) {
        document_put_text(entry, "enemyType", level->enemy_kinds[kind].name);
    }
    int first = form->count;
    form_field(form, tr("How many"), entry, "count", spawn->count,
               (Range){1, SPAWN_COUNT_MAX, .step = 1});
    form_field(form, tr("Time between them"), entry, "interval", spawn->interval.milliseconds,
               (Range){0, WAIT_MAX_MS, 100, UNIT_SECONDS});
    if (wave->spawn_count > 1 && form_button(form, tr("Remove these enemies"))) {
        json_array_remove(spawns, (size_t)index);
    }
    for (int i = first; i < form->count; i++) {
        form->rows[i].indented = true;
    }
}

void village_list_wave(Form *form) {
    const VillageLevel *level = village_level(form->level);
    int index = form->page.item;
    const Wave *wave = &level->waves[index];
    json_t *waves = document_find(form->document, "waves");
    json_t *entry = json_array_get(waves, (size_t)index);
    json_t *spawns = document_find(entry, "spawns");
    name_wave(form->title, index);
    for (int i = 0; i < wave->spawn_count; i++) {
        list_spawn(form, spawns, wave, i);
    }
    if (wave->spawn_count < SPAWN_CAPACITY && form_button(form, tr("Add more enemies"))) {
        json_array_append_new(
            spawns, json_pack("{ss si}", "enemyType", level->enemy_kinds[0].name, "count", 5));
    }
    form_field(form, tr("Rest afterwards"), entry, "delayBeforeNextWave", wave->delay.milliseconds,
               (Range){0, WAIT_MAX_MS, 1000, UNIT_SECONDS});
    if (level->wave_count < WAVE_CAPACITY && form_button(form, tr("Copy this wave"))) {
        copy_wave(form, index);
        form->closes = true;
    }
    if (level->wave_count > 1 && form_button(form, tr("Remove this wave"))) {
        json_array_remove(waves, (size_t)index);
        renumber(waves);
        form->closes = true;
    }
}

void village_list_rules(Form *form) {
    const VillageLevel *level = village_level(form->level);
    json_t *top = form->document;
    form_title(form, tr("Rules"));
    form_field(form, tr("Lives"), top, "lives", level->lives, (Range){1, LIVES_MAX, .step = 1});
    form_field(form, tr("Money to begin with"), top, "money", level->money,
               (Range){0, MONEY_MAX, .step = 10});
    form_field(form, tr("Pay for each wave"), top, "wave_pay", level->wave_pay,
               (Range){0, MONEY_MAX, .step = 5});
    form_field(form, tr("Time to build first"), top, "build_time", level->build_time.milliseconds,
               (Range){0, WAIT_MAX_MS, 1000, UNIT_SECONDS});
    // Translators: by how many percent enemies get stronger with each wave.
    form_field(form, tr("Tougher each wave"), top, "toughening", level->toughening,
               (Range){0, 1000, 1, UNIT_PERCENT});
}
