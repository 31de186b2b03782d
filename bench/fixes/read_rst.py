"""Reads reStructuredText with docutils: a JSON string on each line of stdin gives a reading on each line of stdout."""
import json
import sys

from docutils import nodes
from docutils.core import publish_doctree
from docutils.parsers.rst import Directive, directives, roles

SETTINGS = {"report_level": 5, "halt_level": 5, "file_insertion_enabled": False, "raw_enabled": False}
LITERAL_DIRECTIVES = {"code-block", "sourcecode", "toctree", "literalinclude"}


class Container(Directive):
    """Stands in for a directive of Sphinx, so that the prose in it is read."""

    has_content = True

    def run(self):
        node = nodes.container()
        if self.name not in LITERAL_DIRECTIVES:
            self.state.nested_parse(self.content, self.content_offset, node)
        return [node]


def any_role(name, raw, text, *_args, **_options):
    return [nodes.literal(raw, f"{name} {text}")], []


find_directive = directives.directive
find_role = roles.role
directives.directive = lambda name, *rest: (
    Container if name in LITERAL_DIRECTIVES else find_directive(name, *rest)[0] or Container,
    [],
)
roles.role = lambda name, *rest: (find_role(name, *rest)[0] or any_role, [])


def read_block(node):
    return {
        "text": node.astext(),
        "links": [[link.astext(), link.get("refuri", "")] for link in node.findall(nodes.reference)],
        "code": [code.astext() for code in node.findall(nodes.literal)],
        "line": (node.line or 1) - 1,
    }


def read(text):
    document = publish_doctree(text, settings_overrides=SETTINGS)
    messages = [*document.parse_messages, *document.transform_messages]
    for message in list(document.findall(nodes.system_message)):
        message.parent.remove(message)
    elements = [node for node in document.findall(nodes.Element) if not isinstance(node.parent, nodes.TextElement)]
    elements = [node for node in elements if not isinstance(node, nodes.Inline)]
    return {
        "structure": ",".join(node.tagname for node in elements),
        "blocks": [read_block(node) for node in elements if isinstance(node, nodes.TextElement)],
        # Level 1 is information only.
        "complaints": sum(message["level"] > 1 for message in messages),
    }


for line in sys.stdin:
    print(json.dumps(read(json.loads(line))), flush=True)
