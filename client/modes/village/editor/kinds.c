/* The tables of a map's kinds of tower and enemy, and of its look. */

#include "client/modes/village/drawing.h"
#include "client/modes/village/editor/parts.h"
#include "shared/base/format.h"
#include "shared/base/memory.h"
#include "shared/base/name.h"

enum {
    PRICE_MAX = 99999,
    STRENGTH_MAX = 100000,
    EFFECT_MAX_MS = EFFECT_MAX_SECONDS * 1000,
};

/* A page's `part`, and so what tells the two lists apart. */
enum {
    TOWERS,
    ENEMIES,
};

static const char *const GROUPS[] = {"towers", "enemies"};

static void list_tower(Form *form);
static void list_enemy(Form *form);

static int count_of(const VillageLevel *level, int group) {
    return group == TOWERS ? level->tower_kind_count : level->enemy_kind_count;
}

static PictureSlot slot_of(const VillageLevel *level, int group, int index) {
    return (PictureSlot){GROUPS[group], group == TOWERS ? level->tower_kinds[index].name
                                                        : level->enemy_kinds[index].name};
}

static FormPage page_of(int group, int index) {
    return (FormPage){group == TOWERS ? list_tower : list_enemy, index, group};
}

static bool is_name_taken(const VillageLevel *level, int group, const char *name, int except) {
    for (int i = 0; i < count_of(level, group); i++) {
        if (i != except && text_matches(name, slot_of(level, group, i).name)) {
            return true;
        }
    }
    return false;
}

static bool names(json_t *object, const char *key, const char *name) {
    char text[NAME_SIZE] = "";
    Error ignored; /* the level has been read */
    json_get_text(json_key(json_top(object, ""), key), text, sizeof text, NAME_MAX_LETTERS,
                  &ignored);
    return text_matches(text, name);
}

/* The entry that has the last word on a kind. A standard kind gets one when it is first changed. */
static json_t *entry_of(json_t *document, PictureSlot kind) {
    json_t *list = document_list(document, kind.group);
    for (size_t i = json_array_size(list); i-- > 0;) {
        if (names(json_array_get(list, i), "name", kind.name)) {
            return json_array_get(list, i);
        }
    }
    json_t *entry = json_pack("{ss}", "name", kind.name);
    json_array_append_new(list, entry);
    return entry;
}

/* The standard kinds come first, and cannot be renamed or removed. */
static bool is_standard(const Form *form) {
    VillageLevel *standard = memory_alloc(1, sizeof *standard);
    JsonPlace top = json_top(form->document, "");
    bool wanted = true, extras = false;
    Error ignored;
    json_get_bool(json_key(top, "standard_kinds"), &wanted, &ignored);
    json_get_bool(json_key(top, "extras"), &extras, &ignored);
    bool among = wanted && village_read_standard_kinds(standard, extras, &ignored) &&
                 form->page.item < count_of(standard, form->page.part);
    free(standard);
    return among;
}

static void rename_in(json_t *list, const char *key, const char *old, const char *name) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (names(json_array_get(list, i), key, old)) {
            document_put_text(json_array_get(list, i), key, name);
        }
    }
}

static void rename_kind(Form *form, PictureSlot kind, const char *name) {
    if (is_name_taken(village_level(form->level), form->page.part, name, form->page.item)) {
        form->changed = false;
        form->refusal = TRANSLATABLE("Another kind has that name.");
        return;
    }
    json_t *list = document_find(form->document, kind.group);
    rename_in(list, "name", kind.name, name);
    level_picture_rename(form->document, kind, name);
    if (form->page.part == ENEMIES) {
        rename_in(list, "splits_into", kind.name, name);
        json_t *waves = document_find(form->document, "waves");
        for (size_t i = 0; i < json_array_size(waves); i++) {
            rename_in(document_find(json_array_get(waves, i), "spawns"), "enemyType", kind.name,
                      name);
        }
    }
}

static void list_tint(Form *form, json_t *entry, int32_t tint) {
    static const int32_t tints[] = {NO_TINT,  0xff8080, 0xffc080, 0xffff80,
                                    0x80ff80, 0x80c0ff, 0xd090ff, 0x909090};
    int index = COUNT_OF(tints) - 1;
    while (index > 0 && tints[index] != tint) {
        index--;
    }
    if (form_choice(form, tr("Colour"), NULL, &index, COUNT_OF(tints))) {
        json_replace_key(entry, "tint", json_sprintf("#%06x", (unsigned)tints[index]));
    }
}

/* The rows that both lists begin with. Returns the kind's entry. */
static json_t *list_appearance(Form *form, int look, int32_t tint) {
    bool tower = form->page.part == TOWERS;
    PictureSlot kind = slot_of(village_level(form->level), form->page.part, form->page.item);
    json_t *entry = entry_of(form->document, kind);
    form_title(form, tr_level_text(kind.name));
    form->portrait = (FormPortrait){
        tower ? towers_sprite((TowerLook)look, 0) : crowd_sprite((EnemyLook)look), dye_of(tint),
        PICTURE_FIRST_FIGURE + (tower ? 0 : FIRST_ENEMY_FIGURE) + form->page.item};
    const char *name = is_standard(form) ? NULL : form_name(form, tr("Name"), kind.name);
    if (name) {
        rename_kind(form, kind, name);
    }
    form_picture(form, tr("Picture"), kind);
    if (form_choice(form, tr("Shape"), NULL, &look, tower ? TOWER_LOOK_COUNT : ENEMY_LOOK_COUNT)) {
        document_put_text(entry, "look", (tower ? village_tower_looks : village_enemy_looks)[look]);
    }
    list_tint(form, entry, tint);
    return entry;
}

static void list_removal(Form *form) {
    const VillageLevel *level = village_level(form->level);
    if (is_standard(form) || count_of(level, form->page.part) == 1 ||
        !form_button(form, tr("Remove this kind"))) {
        return;
    }
    PictureSlot kind = slot_of(level, form->page.part, form->page.item);
    json_t *list = document_find(form->document, kind.group);
    for (size_t i = json_array_size(list); i-- > 0;) {
        if (names(json_array_get(list, i), "name", kind.name)) {
            json_array_remove(list, i);
        }
    }
    level_picture_remove(form->document, kind);
    form->refusal = TRANSLATABLE("A wave or another enemy still needs this kind.");
    form->closes = true;
}

/* The object that holds the numbers of the tower's `n`th level, as village_nth_level counts. */
static json_t *level_entry(json_t *entry, const TowerKind *kind, int n) {
    int branch = kind->branches ? n - (kind->level_count - 1) : -1;
    json_t *list = document_list(entry, branch >= 0 ? "branches" : "levels");
    for (int i = (int)json_array_size(list); i < (branch >= 0 ? BRANCH_COUNT : n + 1); i++) {
        json_array_append_new(list, branch >= 0 ? json_pack("{ss}", "name", kind->branch_names[i])
                                                : json_object());
    }
    return json_array_get(list, (size_t)(branch >= 0 ? branch : n));
}

static void name_level(char text[FORM_TEXT_SIZE], const TowerKind *kind, int n) {
    if (kind->branches && n >= kind->level_count - 1) {
        text_format(text, FORM_TEXT_SIZE, "%s",
                    tr_level_text(kind->branch_names[n + 1 - kind->level_count]));
    } else {
        // Translators: how far a tower has been upgraded.
        text_format(text, FORM_TEXT_SIZE, trc("tower", "Level %d"), n + 1);
    }
}

static void list_tower_level(Form *form) {
    const VillageLevel *level = village_level(form->level);
    const TowerKind *kind = &level->tower_kinds[form->page.item];
    const TowerLevel *at = village_nth_level(kind, form->page.part);
    json_t *entry = level_entry(entry_of(form->document, slot_of(level, TOWERS, form->page.item)),
                                kind, form->page.part);
    Range strength = {0, STRENGTH_MAX, .step = 1};
    Range time = {100, EFFECT_MAX_MS, 100, UNIT_SECONDS};
    name_level(form->title, kind, form->page.part);
    form_field(form, tr("Cost"), entry, "cost", at->cost, (Range){0, PRICE_MAX, .step = 5});
    form_field(form, tr("Damage"), entry, "damage", at->damage, strength);
    form_field(form, tr("Range"), entry, "range", at->range,
               (Range){TILE_SIZE, SCREEN_WIDTH, .step = 2});
    form_field(form, tr("Time between shots"), entry, "reload", at->reload.milliseconds, time);
    form_field(form, tr("Splash"), entry, "splash", at->splash, (Range){0, 64, .step = 2});
    form_field(form, tr("Slows enemies"), entry, "slow", at->slow,
               (Range){0, SLOW_MAX, 5, UNIT_PERCENT});
    if (at->slow) {
        form_field(form, tr("For how long"), entry, "slow_time", at->slow_time.milliseconds, time);
        form_row(form)->indented = true;
    }
    form_field(form, tr("Burns enemies"), entry, "burn", at->burn, strength);
    if (at->burn) {
        form_field(form, tr("For how long"), entry, "burn_time", at->burn_time.milliseconds, time);
        form_row(form)->indented = true;
    }
    form_field(form, tr("Speeds up towers"), entry, "haste", at->haste,
               (Range){0, 200, 5, UNIT_PERCENT});
}

static void list_tower(Form *form) {
    const TowerKind *kind = &village_level(form->level)->tower_kinds[form->page.item];
    json_t *entry = list_appearance(form, (int)kind->look, kind->tint);
    form_switch(form, tr("Hits fliers"), entry, "hits_fliers", kind->hits_fliers);
    for (int n = 0; n < kind->level_count + kind->branches; n++) {
        char label[FORM_TEXT_SIZE], cost[FORM_TEXT_SIZE];
        name_level(label, kind, n);
        text_format(cost, sizeof cost, tr("Costs %d"), village_nth_level(kind, n)->cost);
        form_link(form, label, cost, (FormPage){list_tower_level, form->page.item, n});
    }
    if (kind->level_count < TOWER_LEVELS && !kind->branches &&
        form_button(form, tr("Add an upgrade"))) {
        const TowerLevel *last = &kind->levels[kind->level_count - 1];
        document_put_int(level_entry(entry, kind, kind->level_count), "damage",
                         min_int(2 * last->damage, STRENGTH_MAX));
    }
    list_removal(form);
}

static void list_splitting(Form *form, json_t *entry, const EnemyKind *kind) {
    const VillageLevel *level = village_level(form->level);
    int32_t splits = kind->splits;
    int into = splits ? kind->splits_into : form->page.item;
    bool changed = form_number(form, tr("Splits when it falls"), &splits, (Range){0, 8, .step = 1});
    if (kind->splits) {
        changed |= form_choice(form, tr("Into"), tr_level_text(level->enemy_kinds[into].name),
                               &into, level->enemy_kind_count);
        form_row(form)->indented = true;
    }
    /* Any kind that leads back to this one is passed over. */
    for (int tries = 0, young = into; changed && tries < level->enemy_kind_count;) {
        if (young == form->page.item) {
            young = into = wrap_int(into + form->step, level->enemy_kind_count);
            tries++;
        } else if (level->enemy_kinds[young].splits) {
            young = level->enemy_kinds[young].splits_into;
        } else {
            break;
        }
    }
    if (changed) {
        document_put_int(entry, "splits", splits);
        document_put_text(entry, "splits_into", level->enemy_kinds[into].name);
    }
}

static void list_enemy(Form *form) {
    const EnemyKind *kind = &village_level(form->level)->enemy_kinds[form->page.item];
    json_t *entry = list_appearance(form, (int)kind->look, kind->tint);
    Range strength = {0, STRENGTH_MAX, .step = 1};
    form_field(form, tr("Health"), entry, "health", kind->health,
               (Range){1, STRENGTH_MAX, .step = 2});
    form_field(form, tr("Speed"), entry, "speed", kind->speed, (Range){1, 240, .step = 2});
    form_field(form, tr("Armour"), entry, "armour", kind->armour, strength);
    form_field(form, tr("Bounty"), entry, "bounty", kind->bounty, (Range){0, PRICE_MAX, .step = 1});
    form_field(form, tr("Lives it takes"), entry, "lives", kind->lives,
               (Range){0, LIVES_MAX, .step = 1});
    form_switch(form, trc("enemy", "Flies"), entry, "flies", kind->flies);
    form_field(form, tr("Heals others"), entry, "heals", kind->heals, strength);
    form_field(form, tr("Shields others"), entry, "shields", kind->shields,
               (Range){0, 90, 5, UNIT_PERCENT});
    if (kind->heals || kind->shields) {
        form_field(form, tr("Range"), entry, "aura", kind->aura,
                   (Range){TILE_SIZE, SCREEN_WIDTH, .step = 4});
        form_row(form)->indented = true;
    }
    list_splitting(form, entry, kind);
    list_removal(form);
}

static void add_kind(Form *form, int group) {
    const VillageLevel *level = village_level(form->level);
    char name[NAME_SIZE];
    int number = 1;
    do {
        name_with_number(name, group == TOWERS ? tr("Tower") : tr("Enemy"), number++);
    } while (is_name_taken(level, group, name, -1));
    json_t *entry = entry_of(form->document, (PictureSlot){GROUPS[group], name});
    if (group == TOWERS) {
        json_array_append_new(document_list(entry, "levels"), json_pack("{si}", "cost", 50));
    }
    form->opens = page_of(group, count_of(level, group));
}

static void list_kinds(Form *form, int group, int capacity, const char *add) {
    const VillageLevel *level = village_level(form->level);
    for (int i = 0; i < count_of(level, group); i++) {
        form_link(form, tr_level_text(slot_of(level, group, i).name), "", page_of(group, i));
    }
    if (count_of(level, group) < capacity && form_button(form, add)) {
        add_kind(form, group);
    }
}

void village_list_towers(Form *form) {
    form_title(form, tr("Towers"));
    list_kinds(form, TOWERS, TOWER_KIND_CAPACITY, tr("Add a tower"));
}

void village_list_enemies(Form *form) {
    form_title(form, tr("Enemies"));
    list_kinds(form, ENEMIES, ENEMY_KIND_CAPACITY, tr("Add an enemy"));
}

void village_list_look(Form *form) {
    static const char *const places[VILLAGE_THEME_COUNT] = {"Meadow", "Frozen Lake", "Ash Fields"};
    const VillageLevel *level = village_level(form->level);
    form_title(form, tr("Look"));
    int theme = (int)level->theme;
    if (form_choice(form, tr("Place"), tr_level_text(places[theme]), &theme, VILLAGE_THEME_COUNT)) {
        document_put_text(form->document, "theme", village_theme_names[theme]);
    }
    form_scenery_pictures(form);
    for (int group = TOWERS; group <= ENEMIES; group++) {
        for (int i = 0; i < count_of(level, group); i++) {
            form_picture(form, tr_level_text(slot_of(level, group, i).name),
                         slot_of(level, group, i));
        }
    }
}
