models:
  - name: embeddings
    description: >-
      One row for each embedding and year: what was loaded, from which bytes, and what was left out.
    data_tests:
      - sound_keys:
          arguments:
            grain: [embedding_key]
    columns:
      - name: embedding_key
        description: "{{ doc('embedding_key') }}"
      - name: embedding
        description: "{{ doc('embedding') }}"
      - name: year
        description: "{{ doc('year') }}"
      - name: language
        description: "{{ doc('language') }}"
      - name: is_series
        description: "{{ doc('is_series') }}"
      - name: window_years
        description: >-
          The years of text behind each year's vectors. Null if not stated, which counts as no
          overlap.
      - name: replicate_count
        description: The number of further embeddings trained on resampled documents.
      - name: vocabulary_size
        description: The number of tokens stored.
      - name: dimensions
        description: The length of each vector.
      - name: file_row_count
        description: >-
          The number of rows in the file: `word_count` plus the three counts of rows left out.
      - name: duplicate_count
        description: Rows left out because an earlier row has the same token.
      - name: beyond_max_words_count
        description: Rows left out by `max_words`.
      - name: non_word_count
        description: Rows of a token table left out as word pieces or special tokens.
      - name: zero_vector_count
        description: Stored rows that are all zero, which count as missing words.
      - name: invalid_token_count
        description: >-
          Tokens that are not valid UTF-8. They are stored with a mark, so that they match no word.
      - name: frequency_source
        description: "{{ doc('frequency_source') }}"
      - name: min_count
        description: A word seen fewer times is `too_rare`. Null without counts.
      - name: format
        description: >-
          `word2vec` (binary or text), `histwords`, `parquet` or `huggingface`.
      - name: source
        description: The study's `source` or `path`.
      - name: revision
        description: The commit of a hub model that was read. Null for other embeddings.
      - name: recipe
        description: What decides the vectors besides their file, as JSON.
      - name: file_name
        description: The file, or the member of the zip, that held the vectors.
      - name: file_sha256
        description: The SHA-256 of the file as it lies on disk, packed or not.
      - name: citation
        description: The work to cite. Null unless the embedding is from the catalog.
