"""Where an encoder's files come from: its makers' repository, or a folder."""

from pathlib import Path

ENGLISH = "sentence-transformers/all-MiniLM-L6-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
REVISIONS = {
    ENGLISH: "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    MULTILINGUAL: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
}
FILES = ("config.json", "tokenizer.json", "model.safetensors")
_TIMEOUT_SECONDS = 10


class EncoderUnavailable(ValueError):
    """The encoder is not in the cache, and could not be downloaded."""


def default_encoder(lang: str) -> str:
    return ENGLISH if lang == "en" else MULTILINGUAL


def encoder_folder(name: str) -> Path:
    """The folder with an encoder's files, which are downloaded if they are not in the cache.

    name: A folder, or a repository on the Hugging Face Hub. `repository@revision` pins it.
    """
    if Path(name).is_dir():
        missing = [file for file in FILES if not (Path(name) / file).is_file()]
        if missing:
            raise ValueError(f"The encoder's folder {name!r} has no {' or '.join(missing)}.")
        return Path(name)

    import huggingface_hub as hub

    repository, _, revision = name.partition("@")
    pinned = revision or REVISIONS.get(repository)
    try:
        cached = [hub.try_to_load_from_cache(repository, file, revision=pinned) for file in FILES]
        if all(isinstance(path, str) for path in cached):
            return Path(str(cached[0])).parent
        # With no network this fails at once, where a download would go on retrying.
        url = hub.hf_hub_url(repository, FILES[0], revision=pinned)
        hub.get_hf_file_metadata(url, timeout=_TIMEOUT_SECONDS)
        # The first file fixes the commit, so that the others cannot come from a later one.
        folder = Path(hub.hf_hub_download(repository, FILES[0], revision=pinned)).parent
        for file in FILES[1:]:
            hub.hf_hub_download(repository, file, revision=folder.name)
    except Exception as error:  # the client's errors come from several libraries
        cause = (str(error).strip() or type(error).__name__).splitlines()[0]
        raise EncoderUnavailable(
            f"The encoder {name!r} is not a folder, is not in the cache, and could not be "
            f"downloaded from the Hugging Face Hub ({cause}). Connect once, or copy its "
            f"{', '.join(FILES)} into a folder and name that with --paths.encoder."
        ) from None
    return folder
