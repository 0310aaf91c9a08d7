"""WEFE's relative norm distance for some words, or for the whole vocabulary."""

import json
import sys
from itertools import islice

from gensim.models import KeyedVectors
from wefe.metrics import RND
from wefe.query import Query
from wefe.word_embedding_model import WordEmbeddingModel

vectors = KeyedVectors.load(sys.argv[1], mmap="r")
groups, words = map(json.loads, sys.argv[2:])
query = Query(groups, [words or vectors.index_to_key])
scores = RND().run_query(query, WordEmbeddingModel(vectors), normalize=True)["distance_by_word"]
print(json.dumps({word: -float(score) for word, score in islice(scores.items(), 30)}))
