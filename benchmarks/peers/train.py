"""gensim's fastest mode, `corpus_file` on all cores, on windows that are already tokenised."""

import json
import os
import sys
from pathlib import Path

from gensim.models import Word2Vec

sizes = {}
for path in sorted(Path(sys.argv[1]).glob("*.txt")):
    model = Word2Vec(corpus_file=str(path), sg=1, workers=os.cpu_count())
    model.wv.save_word2vec_format(str(path.with_suffix(".bin")), binary=True)
    sizes[path.stem] = len(model.wv)
print(json.dumps(sizes))
