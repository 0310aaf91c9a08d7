"""Skip-gram with negative sampling, by gensim."""

from pathlib import Path

from wordhouse.stats.types import Floats
from wordhouse.training.settings import Settings


def train_sgns(
    text: Path,
    counts: dict[str, int],
    token_count: int,
    settings: Settings,
    seed: int,
    threads: int,
) -> Floats:
    """One row for each word of `counts`, in its order."""
    from gensim.models.word2vec import LineSentence, Word2Vec

    model = Word2Vec(
        sg=1,
        vector_size=settings.dimensions,
        window=settings.context,
        min_count=1,
        seed=seed,
        workers=threads,
    )
    # The words are counted already, which saves gensim a pass over the text.
    model.build_vocab_from_freq(counts)
    # Not `corpus_file`: it overfills each batch by a line and drops what does not fit, and its
    # threads start by bytes but stop by words, so that they skip some lines and repeat others.
    with text.open("rb") as file:
        model.train(LineSentence(file), total_words=token_count, epochs=settings.epochs)
    return model.wv.vectors[[model.wv.key_to_index[word] for word in counts]]
