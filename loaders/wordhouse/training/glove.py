"""The shell commands that train Stanford's GloVe on each window's text."""

import shlex
from pathlib import Path

from wordhouse.training.settings import Settings
from wordhouse.vectors.trained import replicate_folder

# GloVe takes a seed of 0 to mean the time of day.
_SEED_FOR_ZERO = 2**31 - 1


def glove_commands(series: Path, settings: Settings) -> str:
    folders = (replicate_folder(series, number) for number in range(settings.replicates + 1))
    texts = " ".join(f"{shlex.quote(folder.as_posix())}/*.corpus" for folder in folders)
    seed = settings.seed or _SEED_FOR_ZERO
    return f"""\
for text in {texts}; do
  vocab_count -min-count {settings.min_count} < "$text" > "$text.vocab" &&
  cooccur -vocab-file "$text.vocab" -window-size {settings.context} < "$text" |
    shuffle -seed {seed} > "$text.pairs" &&
  glove -input-file "$text.pairs" -vocab-file "$text.vocab" -vector-size {settings.dimensions} \\
    -seed {seed} -binary 0 -save-file "${{text%.corpus}}" &&
  rm "$text.vocab" "$text.pairs"
done"""
