"""gensim loads a vector file, and may save it in its own format for mapping into memory."""

import json
import sys

from gensim.models import KeyedVectors

path, *saved = sys.argv[1:]
vectors = KeyedVectors.load_word2vec_format(path, binary=path.endswith(".bin"))
if saved:
    vectors.save(saved[0])
total = vectors.vectors[:, [0, -1]].sum(dtype=float)
print(json.dumps({"count": len(vectors), "total": total}))
