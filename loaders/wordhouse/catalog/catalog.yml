# What Wordhouse can download. `is_tried` says whether the address has been fetched by our tests.

all-minilm-l6-v2:
  description: Token table of the all-MiniLM-L6-v2 sentence encoder, 384 dimensions
  size: 91 MB
  licence: Apache-2.0
  citation: "Reimers and Gurevych 2019; Wang et al. 2020"
  model: sentence-transformers/all-MiniLM-L6-v2
  is_tried: true

word2vec-google-news-300:
  description: word2vec on Google News, 3,000,000 words
  size: 1.7 GB
  licence: not stated
  citation: "Mikolov et al. 2013"
  url: https://github.com/piskvorky/gensim-data/releases/download/word2vec-google-news-300/word2vec-google-news-300.gz
  checksum: md5:a5e5354d40acb95f9ec66d5977d140ef
  frequency_order: true

glove-wiki-gigaword-300:
  description: GloVe on Wikipedia 2014 and Gigaword 5, 400,000 words
  size: 394 MB
  licence: PDDL-1.0
  citation: "Pennington, Socher and Manning 2014"
  url: https://github.com/piskvorky/gensim-data/releases/download/glove-wiki-gigaword-300/glove-wiki-gigaword-300.gz
  checksum: md5:29e9329ac2241937d55b852e8284e89b
  frequency_order: true

glove-6b:
  description: GloVe on Wikipedia 2014 and Gigaword 5; `member` picks 50, 100, 200 or 300 dimensions
  size: about 0.8 GB
  licence: PDDL-1.0
  citation: "Pennington, Socher and Manning 2014"
  url: https://nlp.stanford.edu/data/wordvecs/glove.6B.zip
  member: glove.6B.300d.txt
  frequency_order: true

glove-42b:
  description: GloVe on Common Crawl, uncased
  size: about 1.8 GB
  licence: PDDL-1.0
  citation: "Pennington, Socher and Manning 2014"
  url: https://nlp.stanford.edu/data/wordvecs/glove.42B.300d.zip
  frequency_order: true

glove-840b:
  description: GloVe on Common Crawl, cased
  size: about 2 GB
  licence: PDDL-1.0
  citation: "Pennington, Socher and Manning 2014"
  url: https://nlp.stanford.edu/data/wordvecs/glove.840B.300d.zip
  frequency_order: true

histwords-eng-all:
  description: HistWords SGNS by decade on Google Books, all English
  size: 1.7 GB
  licence: PDDL-1.0
  citation: "Hamilton, Leskovec and Jurafsky 2016"
  url: http://snap.stanford.edu/historical_embeddings/eng-all_sgns.zip

histwords-eng-fiction-all:
  description: HistWords SGNS by decade on Google Books, English fiction
  size: not known
  licence: PDDL-1.0
  citation: "Hamilton, Leskovec and Jurafsky 2016"
  url: http://snap.stanford.edu/historical_embeddings/eng-fiction-all_sgns.zip

histwords-coha-word:
  description: HistWords SGNS by decade on COHA words
  size: not known
  licence: PDDL-1.0
  citation: "Hamilton, Leskovec and Jurafsky 2016"
  url: http://snap.stanford.edu/historical_embeddings/coha-word_sgns.zip

histwords-coha-lemma:
  description: HistWords SGNS by decade on COHA lemmas
  size: not known
  licence: PDDL-1.0
  citation: "Hamilton, Leskovec and Jurafsky 2016"
  url: http://snap.stanford.edu/historical_embeddings/coha-lemma_sgns.zip

histwords-chi-sim-all:
  description: HistWords SGNS by decade on Google Books, simplified Chinese
  size: not known
  licence: PDDL-1.0
  citation: "Hamilton, Leskovec and Jurafsky 2016"
  url: http://snap.stanford.edu/historical_embeddings/chi-sim-all_sgns.zip
  language: zh

histwords-fre-all:
  description: HistWords SGNS by decade on Google Books, French
  size: not known
  licence: PDDL-1.0
  citation: "Hamilton, Leskovec and Jurafsky 2016"
  url: http://snap.stanford.edu/historical_embeddings/fre-all_sgns.zip
  language: fr

histwords-ger-all:
  description: HistWords SGNS by decade on Google Books, German
  size: not known
  licence: PDDL-1.0
  citation: "Hamilton, Leskovec and Jurafsky 2016"
  url: http://snap.stanford.edu/historical_embeddings/ger-all_sgns.zip
  language: de

fasttext-LANG:
  description: fastText on Common Crawl; put a language code in place of LANG, as in fasttext-de
  size: about 1.2 GB
  licence: CC BY-SA 3.0
  citation: "Grave et al. 2018"
  url: https://dl.fbaipublicfiles.com/fasttext/vectors-crawl/cc.LANG.300.vec.gz
  language: LANG
  frequency_order: true

garg2018:
  description: The authors' census shares and surveys, and word counts for histwords-eng-all
  size: 0.7 MB, and 13 MB of counts
  licence: not stated
  citation: "Garg, Schiebinger, Jurafsky and Zou 2018"
  url: https://raw.githubusercontent.com/nikhgarg/EmbeddingDynamicStereotypes/b4382df6c9373868c2e1fc6f36f5f4606e0d47d9/data/
  sha256_by_file:
    adjectives_williamsbest.csv: 807742289d5c006a359b2296bc37f3e588d8441864cd30eb8533a7dc7ea2b9f6
    mturk_stereotypes.csv: c488f555c9dd60c753dcf7e2ce3c18e2279f87dd5dd1f8b78b6a90a81f0384b2
    occupation_percentages_gender_occ1950.csv: cc861c6bf7f0c0e3a86fe5641a64b08a6becc89bd35eebf2619aa43f62a1d5cd
    occupation_percentages_race_occ1950.csv: 1db12c4d59aaf15ca027372244caf690c589c2f09424fda841c7028184726ca4
    princeton_stereotypes.csv: 7db280c2b8a0786387d96b352c28bd935c7406ca817bda40e8c9555608a35d0d
    vocab_counts/vocab_sgns1910.txt: 947494b590a244f2b752e9654abb011c5d2b6eebc197541b68e423ca7d0ef2c6
    vocab_counts/vocab_sgns1920.txt: eb821fb2030e78784978f7c4ec0bcf634d4ed75e69911868c7b63d80124c9525
    vocab_counts/vocab_sgns1930.txt: d0de7677f9ff0338f1386ccc628e73b872c84dd453734695bba9492aeaa5d5e8
    vocab_counts/vocab_sgns1940.txt: d22f2390d5e9ecc37401827cd67f11af9acba1c495284cd2f22e652f5b36be77
    vocab_counts/vocab_sgns1950.txt: 67cf01efd58293ef2bf6041331e707efb13b7b38b44bc6cc17af445c36f9a2c7
    vocab_counts/vocab_sgns1960.txt: d76e637ee59874dff863cd2cd60d557b40df75ea765ee634dfbe1f6e190a21b7
    vocab_counts/vocab_sgns1970.txt: 72ef84883fd00f4d40b31ad4a7e2b6a38c4555331c99990a1ad961b532d2eaed
    vocab_counts/vocab_sgns1980.txt: df5cc2fb1425f0d62f154bb21b01e4632c0b83c4260acf921d28c3dcb7184b89
    vocab_counts/vocab_sgns1990.txt: abc063ef87b7a4327b1f4324ad6a3a0b27e6c6e920a4c53d3376800379e04980
