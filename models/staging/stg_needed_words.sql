{{ study_table(ref('raw_study'), 'needed_words') }}
