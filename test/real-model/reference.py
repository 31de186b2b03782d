"""Prints the vectors of sentences as JSON. Usage: reference.py MODEL_FOLDER GRAPH SENTENCE..."""
import json
import sys

import numpy
import onnxruntime
from tokenizers import Tokenizer

# The repository has no settings of sentence-transformers, so the encoder's own limit applies.
MOST_TOKENS = 512

folder, graph, *sentences = sys.argv[1:]
tokenizer = Tokenizer.from_file(f"{folder}/tokenizer.json")
tokenizer.no_padding()
tokenizer.enable_truncation(MOST_TOKENS)
options = onnxruntime.SessionOptions()
# On x64 processors without VNNI, the quickest product of 8-bit numbers can overflow.
options.add_session_config_entry("session.x64quantprecision", "1")
session = onnxruntime.InferenceSession(graph, options)


def vector_of(sentence):
    tokens = tokenizer.encode(sentence)
    inputs = {"input_ids": tokens.ids, "attention_mask": tokens.attention_mask, "token_type_ids": tokens.type_ids}
    batch = {name: numpy.array([values], dtype=numpy.int64) for name, values in inputs.items()}
    mean = session.run(["last_hidden_state"], batch)[0][0].mean(axis=0)
    return (mean / numpy.linalg.norm(mean)).tolist()


print(json.dumps([vector_of(sentence) for sentence in sentences]))
