"""Finds what a style sheet uses that an old browser lacks, unless the same rule first says it in an older way."""

from itertools import pairwise

import tinycss2

from tests.old_browsers.support import features, is_supported

# An old browser ignores these, and nothing is lost that a reader needs.
HARMLESS = {"@page", "page", "size", "font-variant-emoji", "scrollbar-width", "overscroll-behavior"}
HARMLESS |= {"forced-color-adjust", "text-size-adjust", "text-wrap", "field-sizing"}
# Where the data is silent or wrong.
NEEDS_PREFIX = "mask"
OLD_PROPERTIES = ("-", "fill", "stroke", "vector-effect")
OLD_KEYWORDS = {"anywhere"}
OLD_FUNCTIONS = {"var", "env", "repeat", "minmax", "format"}
OLD_UNITS = {"px", "em", "pt", "mm", "cm", "fr", "s", "ms", "dvh", "svh", "dvw"}


def too_new(source):
    return sorted(set(_in_rules(tinycss2.parse_stylesheet(source, skip_comments=True, skip_whitespace=True))))


def _in_rules(rules):
    for rule in rules:
        words = list(_walk(rule.prelude))
        name = getattr(rule, "lower_at_keyword", None)
        if not name:
            yield from _in_selector(words)
        elif f"@{name}" not in HARMLESS and not is_supported(features("css", "at-rules", name)):
            yield f"@{name}"
        elif "<" in words or ">" in words:
            yield "a range in a media query"
        parts = tinycss2.parse_blocks_contents(rule.content or [], skip_comments=True, skip_whitespace=True)
        inner = [part for part in parts if part.type != "declaration"]
        if inner and not name:
            yield "nesting"
        yield from _in_rules(inner)
        if name != "font-face":
            yield from _in_declarations([part for part in parts if part.type == "declaration"])


def _in_selector(words):
    for before, word in pairwise(words):
        if before == ":" and word != ":":
            name = word.lower_name if word.type == "function" else word.lower_value
            if not name.startswith("-") and not is_supported(features("css", "selectors", name)):
                yield f":{name}"
        elif word.type == "ident" and word.value == "of":
            yield ":nth-child(of)"


def _in_declarations(declarations):
    names, settled = {declaration.lower_name for declaration in declarations}, set()
    for declaration in declarations:
        name = declaration.lower_name
        if name in settled or name.removeprefix("-webkit-") in HARMLESS:
            continue
        faults = list(_in_value(name, list(_walk(declaration.value))))
        prefixes = (None, "-webkit-") if f"-webkit-{name}" in names else (None,)
        is_known = name.startswith(OLD_PROPERTIES) or is_supported(features("css", "properties", name), prefixes)
        if not is_known or (name.startswith(NEEDS_PREFIX) and "-webkit-" not in prefixes):
            faults.append(name)
        if not faults and not name.startswith("--"):
            settled.add(name)
        yield from faults


def _in_value(name, words):
    for word in words:
        if word.type == "function" and word.lower_name not in OLD_FUNCTIONS and not _is_old_type(word.lower_name):
            yield f"{word.lower_name}()"
        elif word.type == "dimension" and word.lower_unit not in OLD_UNITS and not _is_old_type(word.lower_unit):
            yield f"the unit {word.lower_unit}"
        elif word.type == "ident":
            keyword = features("css", "properties", name, word.lower_value)
            if keyword and not is_supported(keyword) and word.lower_value not in OLD_KEYWORDS:
                yield f"{name}: {word.lower_value}"
        elif name == "content" and word == "/":
            yield "alternative text in content"


def _is_old_type(name):
    types = features("css", "types")
    kinds = [types, types["image"]["gradient"], *(types[kind] for kind in types if kind != "calc")]
    found = [kind[type_name] for kind in kinds for type_name in kind if type_name.lower() == name]
    return any(map(is_supported, found))


def _walk(words):
    for word in words:
        yield word
        if word.type != "[] block":
            yield from _walk(getattr(word, "arguments", None) or getattr(word, "content", []))
