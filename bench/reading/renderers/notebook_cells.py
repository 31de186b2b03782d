"""Renders the Markdown cells of notebooks. Reads a JSON list of paths, and prints a result for each."""
import json
import sys

import nbformat
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath


class FormulaMarker(IPythonRenderer):
    """nbconvert leaves formulas in the text for MathJax. Here they are elements, as they are once that has run."""

    def inline_math(self, body):
        return "<math></math>"

    def block_math(self, body):
        return "<div><math></math></div>"

    def latex_environment(self, name, body):
        return self.block_math(body)


def render_cell(cell):
    renderer = FormulaMarker(escape=False, exclude_anchor_links=True, attachments=cell.get("attachments", {}))
    return MarkdownWithMath(renderer=renderer).render(cell.source)


def render(path):
    try:
        notebook = nbformat.read(path, as_version=4)
        return {"cells": [render_cell(cell) for cell in notebook.cells if cell.cell_type == "markdown"]}
    except Exception as error:
        return {"error": str(error)}


json.dump([render(path) for path in json.load(sys.stdin)], sys.stdout)
