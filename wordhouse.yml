# A Wordhouse study. Paths are relative to this file, and only `embeddings` is required.
# The word lists, comparisons and WEAT tests of the papers are present by default.
embeddings:
  - {name: minilm, source: all-minilm-l6-v2}  # 91 MB, downloaded once; see `wordhouse catalog`
# - {name: mine, path: vectors.bin.gz, year: 2015}
# - {name: news, path: "news/{year}.txt", counts: "news/counts{year}.txt"}

# word_lists:
#   - {name: cats, path: lists/cats.txt}
#   - {name: dogs, words: [dog, puppy, hound]}

# comparisons:  # a positive score means closer to `focal`
#   - {name: cats_vs_dogs, focal: cats, reference: dogs, word_lists: [traits]}

# weat_tests:
#   - {name: pets, targets: [cats, dogs], attributes: [competence, appearance]}

# datasets:
#   - {source: garg2018}  # the paper's census and survey files
#   - {name: my_survey, kind: benchmark, path: survey.csv, comparison: women_vs_men}
#   - {name: my_labels, kind: lexicon, path: labels.csv}
