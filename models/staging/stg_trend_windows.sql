{{ study_table(ref('raw_study'), 'trend_windows') }}
