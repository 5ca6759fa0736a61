"""Finds what scripts use that an old browser lacks. Types are not known, so a method is judged by its name."""

import re
from collections import defaultdict
from functools import cache

import tree_sitter_javascript
from tree_sitter import Language, Parser, Query, QueryCursor

from tests.old_browsers.support import features, is_supported

JAVASCRIPT = Language(tree_sitter_javascript.language())
QUERY = """
[(variable_declarator name: (identifier) @ours) (function_declaration name: (_) @ours)
 (class_declaration name: (_) @ours) (method_definition name: (_) @ours) (field_definition property: (_) @ours)
 (pair key: (_) @ours) (shorthand_property_identifier) @ours (shorthand_property_identifier_pattern) @ours
 (formal_parameters (identifier) @ours) (assignment_pattern left: (_) @ours) (array_pattern (identifier) @ours)
 (for_in_statement left: (identifier) @ours) (import_specifier (identifier) @ours)]
(call_expression function: [(identifier) @called (member_expression property: (property_identifier) @called)])
(new_expression constructor: (identifier) @called)
(member_expression property: (property_identifier) @read)
(member_expression object: (member_expression property: (_) @owner (#eq? @owner "dataset")) property: (_) @ours)
(member_expression object: (identifier) property: (property_identifier)) @member
[(regex) (class_static_block) (import_attribute) (using_declaration) (decorator) (ERROR)] @syntax
"""
OPTIONAL = {"vibrate", "userActivation", "isActive"}  # used after `?.`, for what can be done without
NEW_IN_A_PATTERN = re.compile(r"\(\?<[=!]|/[a-z]*v[a-z]*$")


def too_new(*sources):
    """The sources are read together, since one calls what another defines."""
    found = defaultdict(set)
    for source in sources:
        root = Parser(JAVASCRIPT).parse(source.encode()).root_node
        for kind, nodes in QueryCursor(Query(JAVASCRIPT, QUERY)).captures(root).items():
            found[kind] |= {node.text.decode() for node in nodes}
    members = [re.split(r"\s*\??\.", text) for text in found["member"]]
    theirs = {name for owner, name in members if owner == "htmx"} | {"await"}  # `await (…)` can parse as a call
    is_old = _is_old_by_name()
    faults = {name for name in found["called"] - found["ours"] - theirs if not is_old.get(name)}
    faults |= {name for name in found["read"] - found["ours"] if is_old.get(name) is False}
    for owner, name in members:
        interface = features("javascript", "builtins", owner) or features("api", owner)
        if owner[0].isupper() and interface and not name.isupper() and not is_supported(interface.get(name, {})):
            faults.add(f"{owner}.{name}")
    faults |= {text for text in found["syntax"] if not text.startswith("/") or NEW_IN_A_PATTERN.search(text)}
    return sorted(faults - OPTIONAL)


@cache
def _is_old_by_name():
    is_old = {}
    headings = [features("api"), features("javascript", "builtins"), features("javascript", "builtins", "Intl")]
    for names in [*headings, *(interface for heading in headings for interface in heading.values())]:
        for name, feature in names.items():
            if isinstance(feature, dict):
                is_old[name] = is_old.get(name) or is_supported(feature)
    return is_old
