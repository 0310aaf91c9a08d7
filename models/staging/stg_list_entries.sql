{{ study_table(ref('raw_study'), 'list_entries') }}
