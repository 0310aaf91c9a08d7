with weat_tests as (
    {{ study_table(ref('raw_study'), 'weat_tests') }}
)

select
    test,
    targets[1] as target_x,
    targets[2] as target_y,
    attributes[1] as attribute_a,
    attributes[2] as attribute_b,
    source
from weat_tests
