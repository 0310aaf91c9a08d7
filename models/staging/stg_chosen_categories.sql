{{ study_table(ref('raw_study'), 'chosen_categories') }}
