"""The peer of bench/meaning.ts: sentence-transformers finds the nearest paragraphs of a library.

Usage: peer-meaning.py MODEL CHECKED_FOLDER LIBRARY_FOLDER
"""

import re
import sys
from pathlib import Path

from sentence_transformers import SentenceTransformer, util

CODE_BLOCK = re.compile(r"```.*?```", re.DOTALL)
SHORTEST_PARAGRAPH = 30


def paragraphs_in(folder):
    texts = (CODE_BLOCK.sub("", path.read_text("utf-8")) for path in Path(folder).rglob("*.md"))
    blocks = {block.strip() for text in texts for block in text.split("\n\n")}
    return sorted(block for block in blocks if len(block) >= SHORTEST_PARAGRAPH)


model_name, checked, library = sys.argv[1:]
model = SentenceTransformer(model_name, device="cpu")
queries = model.encode(paragraphs_in(checked), convert_to_tensor=True)
corpus = model.encode(paragraphs_in(library), convert_to_tensor=True)
print(len(util.semantic_search(queries, corpus, top_k=3)), len(corpus))
