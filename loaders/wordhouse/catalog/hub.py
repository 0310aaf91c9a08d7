"""Files of a Hugging Face model, through the hub's own client and cache."""

from pathlib import Path

from wordhouse.errors import InputError


class HubModel:
    """The first file that is found settles the commit, and all others come from the same one."""

    def __init__(self, name: str, revision: str | None) -> None:
        self._name, self._revision = name, revision
        self.commit: str | None = None

    def find(self, file: str) -> Path | None:
        """None if the model has no such file. What is cached needs no connection."""
        import huggingface_hub as hub

        hub.logging.set_verbosity_error()
        revision = self.commit or self._revision
        try:
            found = hub.try_to_load_from_cache(self._name, file, revision=revision)
            if found is None:
                found = hub.hf_hub_download(self._name, file, revision=revision)
        except hub.errors.RemoteEntryNotFoundError:
            return None
        except Exception as error:  # The hub raises its own errors and its HTTP client's.
            raise InputError(self._explain(error, file)) from None
        if not isinstance(found, str):
            return None
        # The cache keeps each file as snapshots/COMMIT/FILE.
        self.commit = Path(found).parent.name
        return Path(found)

    def _explain(self, error: Exception, file: str) -> str:
        from huggingface_hub import errors

        page = f"https://huggingface.co/{self._name}"
        token = "set the environment variable HF_TOKEN to an access token of your account"
        if isinstance(error, errors.GatedRepoError):
            return f"The model {self._name} is gated. Accept its terms at {page}, and {token}."
        if isinstance(error, errors.RevisionNotFoundError):
            return (
                f"The model {self._name} has no revision {self.commit or self._revision!r}. Set "
                f"`revision` to a branch, tag or commit that {page} lists."
            )
        response = getattr(error.__cause__ or error, "response", None)
        is_denied = getattr(response, "status_code", None) in (401, 403)
        if is_denied or isinstance(error, errors.RepositoryNotFoundError):
            return (
                f"The model {self._name} does not exist, or is private. Check the name, or {token}."
            )
        return (
            f"Could not download {file} of the model {self._name} ({type(error).__name__}). Check "
            "the name and the connection. Or get tokenizer.json and model.safetensors from "
            f"{page}, put them in a folder, and name it with `path:`."
        )
