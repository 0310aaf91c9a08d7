"""WEFE's measures, with the options that match Wordhouse's conventions."""

import json
import sys
import time

from gensim.models import KeyedVectors
from wefe import metrics
from wefe.query import Query
from wefe.word_embedding_model import WordEmbeddingModel

model = WordEmbeddingModel(KeyedVectors.load_word2vec_format(sys.argv[1], binary=True))
lists, draws = json.loads(sys.argv[2]), int(sys.argv[3])
weat = Query(
    [lists["weat_flowers"], lists["weat_insects"]],
    [lists["weat_pleasant"], lists["weat_unpleasant"]],
)
flowers_and_insects = lists["weat_flowers"] + lists["weat_insects"]
jobs = Query([lists["women"], lists["men"]], [lists["occupations"]])

started = time.perf_counter()
test = metrics.WEAT().run_query(weat, model, calculate_p_value=True, p_value_iterations=draws)
seconds = time.perf_counter() - started
started = time.perf_counter()
metrics.RND().run_query(Query(weat.attribute_sets, [flowers_and_insects]), model)
rnd_seconds = time.perf_counter() - started
classifier = {"solver": "newton-cg", "tol": 1e-10}
results = {
    "seconds": seconds,
    "rnd_seconds": rnd_seconds,
    "effect_size": test["effect_size"],
    "p_value": test["p_value"],
    "mac": metrics.MAC().run_query(weat, model)["result"],
    "rnsb": metrics.RNSB().run_query(
        weat, model, normalize=True, holdout=False, estimator_params=classifier
    )["result"],
    "ect": metrics.ECT().run_query(jobs, model, normalize=True)["result"],
    "ripa": metrics.RIPA().run_query(jobs, model)["result"],
    "rnd": metrics.RND().run_query(jobs, model, normalize=True)["result"],
}
print(json.dumps({name: float(value) for name, value in results.items()}))
