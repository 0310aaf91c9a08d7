{{ study_table(ref('raw_study'), 'group_sets') }}
