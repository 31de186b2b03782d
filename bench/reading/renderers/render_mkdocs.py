"""Reads a JSON list of Markdown texts, and prints the list of their HTML."""
import json
import sys

import markdown
from material.extensions import emoji

EXTENSIONS = """
    abbr admonition attr_list def_list footnotes md_in_html tables
    pymdownx.arithmatex pymdownx.details pymdownx.emoji pymdownx.inlinehilite pymdownx.keys pymdownx.mark
    pymdownx.superfences pymdownx.tabbed pymdownx.tasklist pymdownx.tilde
    pymdownx.blocks.admonition pymdownx.blocks.caption pymdownx.blocks.details pymdownx.blocks.tab
""".split()
SETTINGS = {
    "pymdownx.arithmatex": {"generic": True},
    "pymdownx.emoji": {"emoji_index": emoji.twemoji, "emoji_generator": emoji.to_svg},
    "pymdownx.blocks.admonition": {
        "types": "note attention caution danger error tip hint warning important info check".split()
    },
}

parser = markdown.Markdown(extensions=EXTENSIONS, extension_configs=SETTINGS)
json.dump([parser.reset().convert(text) for text in json.load(sys.stdin)], sys.stdout)
