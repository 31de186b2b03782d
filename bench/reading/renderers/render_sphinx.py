"""Reads a JSON list of reStructuredText files, and prints the blocks that Sphinx finds in each.

Each file is parsed alone, so nothing is included and no reference is resolved. A directive that belongs to a project's
own extension is taken for a container of its content, and such a role for a cross-reference.
"""
import io
import json
import shutil
import sys
import tempfile
from pathlib import Path

from docutils import nodes
from docutils.parsers.rst import Directive, directives, roles
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.roles import XRefRole
from sphinx.util.docfields import DocFieldTransformer
from sphinx.util.docutils import docutils_namespace, patch_docutils

CONFIG = """
extensions = ['sphinx.ext.todo', 'sphinx.ext.doctest', 'sphinx_tabs.tabs', 'sphinxcontrib.phpdomain']
smartquotes = False
todo_include_todos = True
"""
FROM_OTHER_FILES = ['include', 'literalinclude', 'toctree', 'contents', 'autosummary']
NOT_PROSE = (
    nodes.FixedTextElement, nodes.Invisible, nodes.system_message, nodes.footnote_reference, nodes.citation_reference,
    nodes.label, nodes.image, addnodes.desc_signature,
)


class AnyOption(dict):
    def __bool__(self):
        return True

    def __missing__(self, name):
        return directives.unchanged


class Container(Directive):
    optional_arguments = 1
    final_argument_whitespace = True
    has_content = True
    option_spec = AnyOption()

    def run(self):
        node = nodes.container()
        self.state.nested_parse(self.content, self.content_offset, node)
        return [node]


class Nothing(Container):
    def run(self):
        return []


def with_fallback(look_up, fallback):
    def found_or_fallback(*arguments):
        found, messages = look_up(*arguments)
        return (found, messages) if found else (fallback, [])
    return found_or_fallback


def is_left_out(node):
    if isinstance(node, nodes.target):
        return not node.children
    is_version_label = isinstance(node, nodes.inline) and 'versionmodified' in node['classes']
    return is_version_label or isinstance(node, NOT_PROSE)


def text_of(node):
    if isinstance(node, nodes.Text):
        return node.astext()
    if isinstance(node, nodes.math):
        return f'\ue000{node.astext()}\ue001'
    return '' if is_left_out(node) else ''.join(text_of(child) for child in node.children)


def blocks_of(node):
    if isinstance(node, nodes.Text) or is_left_out(node):
        return []
    holds_blocks = any(isinstance(child, (nodes.paragraph, nodes.bullet_list)) for child in node.children)
    if isinstance(node, nodes.TextElement) and not holds_blocks:
        return [{'text': text_of(node), 'isHeading': isinstance(node, nodes.Titular)}]
    return [block for child in node.children for block in blocks_of(child)]


def render(files, folder):
    (folder / 'conf.py').write_text(CONFIG)
    (folder / 'index.rst').write_text('')
    for number, file in enumerate(files):
        shutil.copy(file, folder / f'{number}.rst')
    # A field stays as it is written, without the name and the type that Sphinx would put before its text.
    DocFieldTransformer.transform_all = lambda *_: None
    directives.directive = with_fallback(directives.directive, Container)
    roles.role = with_fallback(roles.role, XRefRole())

    app = Sphinx(folder, folder, folder / 'out', folder / 'trees', 'dummy', status=None, warning=io.StringIO())
    for name in FROM_OTHER_FILES:
        app.add_directive(name, Nothing, override=True)
    blocks = {}
    app.connect('doctree-read', lambda _, tree: blocks.update({app.env.docname: blocks_of(tree)}))
    app.builder.read()
    return [blocks[str(number)] for number in range(len(files))]


with tempfile.TemporaryDirectory() as name, patch_docutils(), docutils_namespace():
    json.dump(render(json.load(sys.stdin), Path(name)), sys.stdout)
