{{ study_table(ref('raw_study'), 'input_files') }}
