{# The formulas that the marts and the stored functions share. #}

{% macro vector_length(vector) -%}
    sqrt(list_inner_product({{ vector }}, {{ vector }}))
{%- endmacro %}

{#
A word's `similarity` to a group is its unit vector times the group's centroid, which is also its
mean cosine to the group's words. With |w| = 1, |w - c|^2 = 1 - 2 w.c + |c|^2.
#}
{% macro centroid_distance(similarity, centroid_length) -%}
    sqrt(abs(1 - 2 * {{ similarity }} + pow({{ centroid_length }}, 2)))
{%- endmacro %}

{% macro centroid_cosine(similarity, centroid_length) -%}
    {{ similarity }} / nullif({{ centroid_length }}, 0)
{%- endmacro %}

{#
Garg et al., equation 3, for one word. Positive means closer to the focal group. Both measures read
the columns focal_similarity, focal_length, reference_similarity and reference_length.
#}
{% macro relative_norm_distance() -%}
    {{ centroid_distance('reference_similarity', 'reference_length') }}
    - {{ centroid_distance('focal_similarity', 'focal_length') }}
{%- endmacro %}

{# The similarities that both measures read, from a vector as stored and its length. #}
{% macro similarities(words) -%}
    list_inner_product({{ words }}.vector::double[], focal_centroid) / {{ words }}.length
        as focal_similarity,
    list_inner_product({{ words }}.vector::double[], reference_centroid) / {{ words }}.length
        as reference_similarity
{%- endmacro %}

{% macro relative_cosine() -%}
    {{ centroid_cosine('focal_similarity', 'focal_length') }}
    - {{ centroid_cosine('reference_similarity', 'reference_length') }}
{%- endmacro %}

{# The mean cosine over all pairs of n unit vectors, from the length of their mean. #}
{% macro mean_pairwise_cosine(mean_length, n) -%}
    ({{ n }} * pow({{ mean_length }}, 2) - 1) / nullif({{ n }} - 1, 0)
{%- endmacro %}

{#
A mean of values below 8,192 that does not depend on the order of the rows. Sums of floats do, in
their last digits, and DuckDB's order varies from run to run. Sums of integers do not.
#}
{% macro exact_avg(value) -%}
    (avg((({{ value }}) * pow(2, 50))::bigint) / pow(2, 50))
{%- endmacro %}

{# What a list has beside its mean bias, over rows with both measures and is_in_every_year. #}
{% macro other_means() -%}
    {{ exact_avg('case when is_in_every_year then relative_cosine end') }} as mean_relative_cosine,
    count(relative_norm_distance) as all_word_count,
    {{ exact_avg('relative_norm_distance') }} as all_words_mean_bias
{%- endmacro %}
