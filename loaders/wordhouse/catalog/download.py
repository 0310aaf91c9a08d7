"""Downloads into the per-user cache. A file gets its name only once it is whole and checked."""

import os
from pathlib import Path

from wordhouse.catalog.entries import Entry
from wordhouse.errors import InputError
from wordhouse.progress import progress_bar

_TIMEOUT_SECONDS = 60


def cache_folder() -> Path:
    import pooch

    return Path(os.environ.get("WORDHOUSE_CACHE") or pooch.os_cache("wordhouse"))


def fetch(entry: Entry, file: str | None = None) -> Path:
    """The cached path of an entry's file, downloaded if it is not there yet."""
    url = entry.url + (file or "")
    checksum = f"sha256:{entry.sha256_by_file[file]}" if file else entry.checksum
    target = cache_folder() / entry.name / url.rsplit("/", 1)[1]
    if not target.is_file():
        _download(url, checksum, target)
    return target


def _download(url: str, checksum: str | None, target: Path) -> None:
    import pooch

    pooch.get_logger().setLevel("WARNING")
    by_hand = f"Or get that file yourself and save it as {target}"
    try:
        pooch.retrieve(
            url,
            known_hash=checksum,
            fname=target.name,
            path=target.parent,
            downloader=pooch.HTTPDownloader(
                progressbar=progress_bar(f"Downloading {target.name}", total=1),
                chunk_size=1 << 20,
                timeout=_TIMEOUT_SECONDS,
            ),
        )
    except OSError as error:
        status = getattr(getattr(error, "response", None), "status_code", None)
        cause = f"HTTP {status}" if status else error.strerror or type(error).__name__
        raise InputError(
            f"Could not download {url} ({cause}). Check the connection and build again. {by_hand}"
        ) from None
    except ValueError:
        raise InputError(
            f"The download of {url} does not match its checksum, and was discarded. "
            f"Build again. {by_hand}"
        ) from None
    # With no checksum to fail, a sign-in or error page would stay in the cache for good.
    with target.open("rb") as file:
        is_page = file.read(512).lstrip().lower().startswith((b"<!doctype", b"<html"))
    if is_page:
        target.unlink()
        raise InputError(f"{url} answered with a web page. Build again later. {by_hand}")


def fetch_model_file(model: str, file: str) -> Path | None:
    """A file of a Hugging Face model, from the hub's own cache if it is there; None if the
    model has no such file."""
    import huggingface_hub as hub

    hub.logging.set_verbosity_error()
    try:
        cached = hub.try_to_load_from_cache(model, file)
        if cached is not None:
            return Path(cached) if isinstance(cached, str) else None
        return Path(hub.hf_hub_download(model, file))
    except hub.errors.RemoteEntryNotFoundError:
        return None
    except Exception as error:  # The hub raises its own errors and its HTTP client's.
        raise InputError(
            f"Could not download {file} of the model {model} ({type(error).__name__}). Check the "
            f"name and the connection. Or get tokenizer.json and model.safetensors from "
            f"https://huggingface.co/{model}, put them in a folder, and name it with `path:`."
        ) from None
