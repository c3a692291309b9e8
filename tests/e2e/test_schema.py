"""Keeps assets/schema/level.schema.json in step with the reader.

Each part of the schema is matched with a few places in sample levels. The reader is given a wrong
value there, and what its error says it expected must be what the schema says."""

import copy
import functools
import json
import operator
import re
import shutil
import subprocess
import unittest

from isolation import lacking
from programs import BIN, SOURCE, ProgramTest

SCHEMA = json.loads((SOURCE / "assets/schema/level.schema.json").read_text(encoding="utf-8"))
PLACES_TRIED = 2  # a range may depend on its neighbours, as a ledge's width does on its x
ABSENT = object()
TYPES = {"object": dict, "array": list, "string": str, "boolean": bool, "integer": int,
         "number": (int, float)}
WAVES = [{"spawns": [{"enemyType": "goblin", "count": 1}]}]

# These come first, and leave each range its full width. The built-in levels supply the rest.
SAMPLES = [
    {"ledges": [{"x": 0, "y": 150, "w": 16}, {"x": 150, "y": 150, "w": 16}],
     "soft": [{"x": 0, "w": 16}], "geysers": [{"x": 100}], "rocks": {"pebble": 1, "boulder": 1},
     "pictures": {}},
    {"kind": "village", "village": [9, 6], "paths": [[[0, 6], [9, 6]]], "trees": [[0, 0, 1, 1]],
     "towers": [{"name": "sling", "levels": [{}]}, {"name": "catapult"}],
     "enemies": [{"name": "orc"}], "waves": WAVES, "pictures": {}},
    WAVES,
]


def resolve(node):
    while "$ref" in node:
        node = SCHEMA["definitions"][node["$ref"].rpartition("/")[2]]
    return node


def root_of(document):
    kind = "waves" if isinstance(document, list) else document.get("kind", "arena")
    return SCHEMA["definitions"][kind]


def walk(node, value, path=()):
    """Each part of the schema, with its path and value, for all that `value` has or could have."""
    node = resolve(node)
    yield node, path, value
    if isinstance(value, dict):
        for key, inner in node.get("properties", {}).items():
            yield from walk(inner, value.get(key, ABSENT), (*path, key))
    elif isinstance(value, list) and "items" in node:
        items = node["items"] if isinstance(node["items"], list) else [node["items"]] * len(value)
        for index, (inner, item) in enumerate(zip(items, value)):
            yield from walk(inner, item, (*path, index))


def changed(document, path, value):
    if not path:
        return value
    document = copy.deepcopy(document)
    parent = functools.reduce(operator.getitem, path[:-1], document)
    if value is ABSENT:
        parent.pop(path[-1], None)
    else:
        parent[path[-1]] = value
    return document


def names_in(error):
    return set(re.search(r"expected one of (.*?)(, not |$)", error.strip())[1].split(", "))


class SchemaTest(ProgramTest):
    @classmethod
    def setUpClass(cls):
        cls.built_in = [
            json.loads(subprocess.check_output([BIN / "caveman-server", "--check", path]))
            for path in sorted((SOURCE / "assets/levels").glob("*.json"))]
        cls.places = {}
        for document in SAMPLES + cls.built_in:
            for node, path, value in walk(root_of(document), document):
                places = cls.places.setdefault(id(node), (node, []))[1]
                if value is not ABSENT or node.get("type") not in ("object", "array"):
                    places += [(document, path, value)][:PLACES_TRIED - len(places)]

    def check(self, document, path, value):
        (self.home / "level.json").write_text(json.dumps(changed(document, path, value)))
        return subprocess.run([BIN / "caveman-server", "--check", "level.json"], cwd=self.home,
                              env=self.env, capture_output=True, encoding="utf-8", check=False)

    def refusal(self, document, path, value):
        process = self.check(document, path, value)
        self.assertEqual(process.returncode, 1, f"the reader takes {value!r} at {path}")
        return process.stderr

    def parts_with(self, keyword):
        parts = [(node, places) for node, places in self.places.values() if keyword in node]
        self.assertTrue(parts)
        for node, places in parts:
            self.assertTrue(places, f"no sample has this: {node}")
        return parts

    def test_it_has_the_kinds_of_level_that_the_reader_has(self):
        roots = [resolve(node).get("properties", {}) for node in SCHEMA["anyOf"]]
        self.assertEqual({root["kind"]["const"] for root in roots if "kind" in root},
                         names_in(self.refusal({}, ("kind",), "?")))

    def test_each_object_has_the_readers_keys(self):
        for node, places in self.parts_with("properties"):
            document, path, value = places[0]
            with self.subTest(path):
                error = self.refusal(document, (*path, "?"), 1)
                self.assertEqual(set(node["properties"]), names_in(error))
                self.assertIs(node["additionalProperties"], False)
                needed = {key for key in value
                          if "required" in self.check(document, (*path, key), ABSENT).stderr}
                self.assertEqual(set(node.get("required", ())) - {"kind"}, needed)

    def test_each_choice_has_the_readers_names(self):
        for node, places in self.parts_with("enum"):
            document, path, _ = places[0]
            with self.subTest(path):
                self.assertEqual(set(node["enum"]), names_in(self.refusal(document, path, "?")))

    def test_each_number_has_the_readers_range(self):
        for node, places in self.parts_with("minimum"):
            with self.subTest(places[0][1]):
                errors = [self.refusal(document, path, wrong) for document, path, _ in places
                          for wrong in (node["minimum"] - 1, node["maximum"] + 1)]
                said = [re.search(r"a (whole )?number from (\S+) to (\S+),", one) for one in errors]
                if all(said):  # else the reader checks it in another way, as it does a tile
                    self.assertEqual((node["type"], node["minimum"], node["maximum"]),
                                     ("integer" if said[0][1] else "number",
                                      min(float(one[2]) for one in said),
                                      max(float(one[3]) for one in said)))

    def test_each_list_has_the_readers_length(self):
        for node, places in self.parts_with("maxItems"):
            document, path, _ = places[0]
            with self.subTest(path):
                error = self.refusal(document, path, [0] * (node["maxItems"] + 1))
                low, high = re.search(r"expected (\d+)(?: to (\d+))? items", error).groups()
                self.assertEqual((node.get("minItems", 0), node["maxItems"]),
                                 (int(low), int(high or low)))

    def test_each_default_is_the_readers(self):
        for node, places in self.parts_with("default"):
            document, path, _ = places[0]
            with self.subTest(path):
                stated = self.check(document, path, node["default"])
                self.assertEqual(stated.returncode, 0, stated.stderr)
                self.assertEqual(stated.stdout, self.check(document, path, ABSENT).stdout)

    def test_what_the_game_writes_has_the_schemas_types(self):
        for document in self.built_in:
            for node, path, value in walk(root_of(document), document):
                if value is not ABSENT and "type" in node:
                    self.assertIsInstance(value, TYPES[node["type"]], path)

    def test_a_real_validator_agrees(self):
        validator = shutil.which("jsonschema") or lacking("jsonschema")
        schema = SOURCE / "assets/schema/level.schema.json"

        def validate(documents):
            command = [validator, schema]
            for number, document in enumerate(documents):
                file = self.home / f"{number}.json"
                file.write_text(json.dumps(document))
                command += ["--instance", file]
            return subprocess.run(command, capture_output=True, text=True)

        good = validate([*SAMPLES, *self.built_in, {"author": "Ugg", "waves": WAVES}])
        self.assertEqual(good.returncode, 0, good.stderr)
        for document in ({"rian": 50}, {"rain": 5}, {"kind": "village"}, [{"spawns": [{}]}]):
            self.assertEqual(validate([document]).returncode, 1, document)


if __name__ == "__main__":
    unittest.main()
