"""The word scores and census regressions of nine decades, with gensim, WEFE and statsmodels."""

import json
import sys

import pandas as pd
import statsmodels.api as sm
from gensim.models import KeyedVectors
from wefe.metrics import RND
from wefe.query import Query
from wefe.word_embedding_model import WordEmbeddingModel

pattern, lists, census = sys.argv[1], json.loads(sys.argv[2]), pd.read_csv(sys.argv[3])
query = Query([lists["women"], lists["men"]], [lists["occupations"]])
r_squared = {}
for year in range(1910, 2000, 10):
    model = WordEmbeddingModel(KeyedVectors.load_word2vec_format(pattern.format(year=year)))
    scores = pd.Series(RND().run_query(query, model, normalize=True)["distance_by_word"])
    rows = census[(census["year"] == year) & census["word"].isin(scores.index)]
    fit = sm.OLS(scores[rows["word"]].to_numpy(float), sm.add_constant(rows["women_share"])).fit()
    r_squared[year] = fit.rsquared
print(json.dumps(r_squared))
