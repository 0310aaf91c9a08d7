select embedding_key
from {{ ref('embeddings') }}
where file_row_count != word_count + duplicate_count + beyond_max_words_count + non_word_count
