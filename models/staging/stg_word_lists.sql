{{ study_table(ref('raw_study'), 'word_lists') }}
