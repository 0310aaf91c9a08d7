{{ study_table(ref('raw_study'), 'occupation_shares') }}
