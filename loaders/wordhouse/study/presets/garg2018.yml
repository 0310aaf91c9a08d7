# Garg, Schiebinger, Jurafsky and Zou (2018). The first build downloads 3.5 GB.
# `stands_for` puts an embedding beside the paper's numbers in marts.replication.
embeddings:
  - name: google_news
    source: word2vec-google-news-300
    year: 2015
    stands_for: garg2018_google_news
  # The paper says COHA, but its numbers come from Google Books.
  - name: books
    source: histwords-eng-all
    years: [1910, 1990]
    counts: garg2018
    stands_for: garg2018_sgns
# For the appendix:
# - {name: wikipedia, source: glove-wiki-gigaword-300, year: 2015, stands_for: garg2018_wikipedia}
# - {name: common_crawl, source: glove-42b, year: 2015, stands_for: garg2018_common_crawl}
# - {name: books_svd, path: eng-all.zip, member: svd, years: [1910, 1990], counts: garg2018,
#    stands_for: garg2018_svd}
# Figure 7 needs the licensed New York Times corpus: see `wordhouse train --help`.

datasets:
  - {source: garg2018}
