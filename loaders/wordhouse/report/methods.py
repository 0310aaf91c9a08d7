"""A methods paragraph that can go into a paper, with its citations."""

from collections.abc import Iterator
from importlib.metadata import version

from wordhouse.report.blocks import Block, Marts

_REFERENCES = (
    "Garg, Schiebinger, Jurafsky and Zou (2018). Word embeddings quantify 100 years of gender and "
    "ethnic stereotypes. PNAS 115(16). doi:10.1073/pnas.1720347115.",
    "Caliskan, Bryson and Narayanan (2017). Semantics derived automatically from language corpora "
    "contain human-like biases. Science 356, 183–186.",
    "Li, Zhu, Liu and Liu (2022). GeBNLP 2022. doi:10.18653/v1/2022.gebnlp-1.2.",
    "Ruggles, Genadek, Goeken, Grover and Sobek (2015). Integrated Public Use Microdata Series: "
    "Version 6.0. doi:10.18128/D010.V6.0.",
)


def methods(marts: Marts) -> Iterator[Block]:
    [settings] = marts.rows("from settings")
    embeddings = "; ".join(
        f"{row['embedding']} ({row['citation'] or row['file_name']}, {row['dimensions']} dimensions"
        + (f", words seen under {row['min_count']:g} times left out)" if row["min_count"] else ")")
        for row in marts.rows("""
            select embedding, min(citation) as citation, max(dimensions) as dimensions,
                max(min_count) as min_count,
                if(count(*) > 1, min(year) || ' to ' || max(year), min(file_name)) as file_name
            from embeddings group by all order by all
        """)
    )
    benchmarks = "; ".join(f"{b['label']} ({b['source']})" for b in marts.benchmarks.values())
    text = (
        f"Results were computed with Wordhouse {version('wordhouse')} on {embeddings}. "
        "Vectors were scaled to length 1, and each group is the mean of its words' vectors. "
        "A word's bias is its distance to the reference group minus its distance to the focal "
        "group (Garg et al. 2018), "
        "and a list's bias is the mean over the words that every year has. "
        "Each score is read against a seeded sample of ordinary words of like frequency, or the "
        "comparison's own baseline list; the difference is its excess, and the effect size is that "
        "over the standard deviation of the ordinary words' excess. Tests of lists, trends and "
        "shifts are of the excess. Their p-values, and those of regressions and WEAT, come from a "
        "jackknife over group words and target words. A finding counts as an association if its "
        "p-value is below 0.05 after Holm's adjustment, at least 80% of each word set was found, "
        "and the sets share no word. "
        f"The frequency null uses {settings['draws']:,} draws of matched random groups "
        f"(seed {settings['seed']}). Regressions are least squares on: {benchmarks}. WEAT "
        "follows Caliskan et al. (2017), with the sample standard deviation, and their p-value is "
        f"exact or from {settings['weat_draws']:,} shuffles."
    )
    if marts.rows("from lexicon_labels limit 1"):
        text += (
            " Lexicon words are scored by the odds ratio of Li et al. (2022), or by the difference "
            "in mean cosine where similarities near zero make that ratio meaningless. Categories "
            f"are tested on the difference, against {settings['weat_draws']:,} random changes of "
            "side among the group words."
        )
    for paragraph in (text, *_REFERENCES):
        yield Block("methods", {}, text=paragraph)
