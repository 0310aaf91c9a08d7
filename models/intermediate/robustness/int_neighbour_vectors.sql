{{ fetch_vectors(ref('int_frequency_neighbours'), source('store', 'vectors')) }}
