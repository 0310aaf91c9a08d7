models:
  - name: raw_benchmark_values
    description: One row for each survey, word and year.
    columns:
      - {name: benchmark, data_type: varchar}
      - {name: comparison, data_type: varchar}
      - {name: year, data_type: integer}
      - {name: word, data_type: varchar}
      - {name: value, data_type: double}

  - name: raw_embeddings
    description: >-
      One row for each embedding, year and replicate. Building it brings the stored vectors and
      counts up to date.
    columns:
      - {name: embedding, data_type: varchar}
      - {name: year, data_type: integer}
      - {name: replicate, data_type: integer}
      - {name: is_series, data_type: boolean}
      - {name: language, data_type: varchar}
      - {name: window_years, data_type: integer}
      - {name: load_id, data_type: integer}
      - {name: counts_load_id, data_type: integer}
      - {name: total_word_count, data_type: double}
      - {name: min_count, data_type: double}
      - {name: max_words, data_type: integer}
      - {name: strips_accents, data_type: boolean}
      - {name: revision, data_type: varchar}
      - {name: frequency_source, data_type: varchar}
      - {name: format, data_type: varchar}
      - {name: source, data_type: varchar}
      - {name: file_name, data_type: varchar}
      - {name: file_sha256, data_type: varchar}
      - {name: citation, data_type: varchar}
      - {name: stands_for, data_type: varchar}
      - {name: is_declared_stand_in, data_type: boolean}
      - {name: word_count, data_type: integer}
      - {name: dimensions, data_type: integer}
      - {name: file_row_count, data_type: integer}
      - {name: duplicate_count, data_type: integer}
      - {name: beyond_max_words_count, data_type: integer}
      - {name: non_word_count, data_type: integer}
      - {name: zero_vector_count, data_type: integer}
      - {name: invalid_token_count, data_type: integer}

  - name: raw_lexicon_labels
    description: >-
      One row for each lexicon file, word and feature, and one for each row that could not be used.
    columns:
      - {name: dataset, data_type: varchar}
      - {name: lexicon, data_type: varchar}
      - {name: language, data_type: varchar}
      - {name: source_row, data_type: integer}
      - {name: word, data_type: varchar}
      - {name: feature, data_type: varchar}
      - {name: category, data_type: varchar}
      - {name: value, data_type: double}
      - {name: problem, data_type: varchar}

  - name: raw_listed_tokens
    description: >-
      One row for each word of each list and dataset, and each spelling in which it may be looked up.

  - name: raw_measures
    description: One row for each comparison, set of groups and WEAT, with the lists that it needs.

  - name: raw_occupation_shares
    description: One row for each loaded census, year and occupation.
    columns:
      - {name: census, data_type: varchar}
      - {name: year, data_type: integer}
      - {name: word, data_type: varchar}
      - {name: worker_count, data_type: double}
      - {name: women_share, data_type: double}
      - {name: white_share, data_type: double}
      - {name: hispanic_share, data_type: double}
      - {name: asian_share, data_type: double}
      - {name: black_share, data_type: double}

  - name: raw_study
    description: >-
      One row: wordhouse.yml, checked, with its defaults filled in. The other loaders read this and
      not the file.
    columns:
      - name: document
        data_type: varchar
        description: The whole study as JSON.
      - name: stamp
        data_type: varchar
        description: The study file's path, size and time when it was read, as JSON.
      - name: word_lists
        data_type: struct(name varchar, language varchar)[]
      - name: comparisons
        data_type: >-
          struct(name varchar, focal varchar, reference varchar, language varchar, paired boolean,
          baseline varchar, word_lists varchar[])[]
      - name: group_sets
        data_type: struct(name varchar, groups varchar[], word_lists varchar[])[]
      - name: weat_tests
        data_type: struct(name varchar, targets varchar[], attributes varchar[])[]
      - name: trend_windows
        data_type: struct(from_year integer, to_year integer)[]
      - name: datasets
        data_type: >-
          struct(name varchar, source varchar, kind varchar, language varchar, comparisons varchar[],
          control varchar, lexicon varchar, categories map(varchar, varchar[]), embedding varchar,
          exclude varchar[], min_share double)[]
      - name: settings
        data_type: >-
          struct(seed bigint, draws integer, weat_draws integer, min_count double, top_words
          integer)

  - name: raw_surnames
    description: One row for each common surname and ethnicity.
    columns:
      - {name: dataset, data_type: varchar}
      - {name: word, data_type: varchar}
      - {name: ethnicity, data_type: varchar}
      - {name: bearer_count, data_type: double}
      - {name: share, data_type: double}

  - name: raw_word_lists
    description: One row for each entry of the study's own lists, repeats included.
    columns:
      - {name: word_list, data_type: varchar}
      - {name: position, data_type: integer}
      - {name: word, data_type: varchar}
      - {name: reading, data_type: varchar}
