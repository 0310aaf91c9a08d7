{{ study_table(ref('raw_study'), 'settings') }}
