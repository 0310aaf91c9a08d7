# Each formula on a case that can be checked by hand. `wordhouse build` leaves these out.
unit_tests:
  - name: a_centroid_is_the_mean_of_unit_vectors_and_is_not_rescaled
    model: int_centroids
    given:
      - input: ref('int_list_matches')
        rows:
          - {embedding_key: e, word_list: g, matched_token: up, is_used: true}
          - {embedding_key: e, word_list: g, matched_token: right, is_used: true}
          - {embedding_key: e, word_list: g, matched_token: right, is_used: false}
      - input: ref('int_unit_vectors')
        rows:
          - {embedding_key: e, token: up, unit_vector: "[0, 1]"}
          - {embedding_key: e, token: right, unit_vector: "[1, 0]"}
    expect:
      rows:
        - {centroid: "[0.5, 0.5]", word_count: 2}

  - name: a_word_on_the_focal_centroid_and_opposite_the_other_scores_two
    model: int_word_bias
    given:
      - input: ref('stg_comparison_lists')
        rows: [{comparison: c, focal: f, reference: r, word_list: l}]
      - input: ref('stg_embeddings')
        rows: [{embedding_key: e}]
      - input: ref('int_list_matches')
        rows:
          - {embedding_key: e, word_list: l, word: east, matched_token: east, is_used: true,
             frequency_place: 150}
      - input: ref('int_unit_vectors')
        rows: [{embedding_key: e, token: east, unit_vector: "[1, 0]"}]
      - input: ref('int_centroids')
        rows:
          - {embedding_key: e, word_list: f, centroid: "[1, 0]", centroid_length: 1, word_count: 1}
          - {embedding_key: e, word_list: r, centroid: "[-1, 0]", centroid_length: 1, word_count: 1}
      - input: ref('int_baseline_scores')
        rows:
          - {embedding_key: e, comparison: c, band: 0, frequency_place: 1, band_mean: 1,
             excess_bias: 1, percentile: 50}
          - {embedding_key: e, comparison: c, band: 1, frequency_place: 100, band_mean: 0.5,
             excess_bias: 2, percentile: 100}
    expect:
      rows:
        - {relative_norm_distance: 2, relative_cosine: 2, band: 1, excess_bias: 1.5, percentile: 50}

  - name: odds_ratios_are_scaled_from_minus_one_to_one
    model: int_odds_ratios
    given:
      - input: ref('stg_settings')
        rows: [{near_zero_similarity: 0.03, near_zero_share: 0.5, trim_deviations: 3}]
      - input: ref('int_lexicon_similarities')
        rows:
          - {embedding_key: e, comparison: c, lexicon: l, word: a, focal_similarity: 0.25,
             reference_similarity: 0.5}
          - {embedding_key: e, comparison: c, lexicon: l, word: b, focal_similarity: 0.75,
             reference_similarity: 0.5}
          - {embedding_key: e, comparison: c, lexicon: l, word: c, focal_similarity: 0.01,
             reference_similarity: 0.5}
    expect:
      rows:
        - {word: a, odds_ratio: 0.5, scaled_odds_ratio: -1, status: kept}
        - {word: b, odds_ratio: 1.5, scaled_odds_ratio: 1, status: kept}
        - {word: c, odds_ratio: null, scaled_odds_ratio: null, status: similarity_near_zero}

  - name: a_census_value_is_the_difference_in_percent_of_the_two_groups
    model: int_benchmark_values
    given:
      - {input: ref('stg_benchmark_values'), rows: []}
      - input: ref('census_exclusions')
        rows: [{census_group: asian, word: smith}]
      - input: ref('stg_comparisons')
        rows: [{comparison: c, census: "[asian, white]"}]
      - input: ref('int_occupation_shares')
        rows:
          - {census: census_decennial, year: 2000, word: cook, asian_share: 0.125, white_share: 0.375}
          - {census: census_decennial, year: 2000, word: smith, asian_share: 0.1, white_share: 0.5}
          - {census: census_decennial, year: 1850, word: cook, asian_share: 0.1, white_share: 0.5}
    expect:
      rows:
        - {word: cook, year: 2000, value: -50}
