"""Download the public corpora from their pinned addresses, and verify every file."""

import csv
import hashlib
import http.client
import urllib.request
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

ORIGIN = "https://raw.githubusercontent.com"
TIMEOUT_SECONDS = 30


class Asset(NamedTuple):
    path: str  # owner/repository/commit/file: the same under the origin, a mirror and `root`
    size: int
    sha256: str

    def matches(self, content: bytes) -> bool:
        return hashlib.sha256(content).hexdigest() == self.sha256


def pinned_assets() -> dict[str, list[Asset]]:
    """RETURNS: The files of each public corpus, by the corpus's name."""
    table = files(__package__).joinpath("checksums.tsv").read_text(encoding="utf-8")
    assets: dict[str, list[Asset]] = {}
    for row in csv.DictReader(table.splitlines(), delimiter="\t"):
        asset = Asset(row["path"], int(row["bytes"]), row["sha256"])
        assets.setdefault(row["corpus"], []).append(asset)
    return assets


def fetch(assets: list[Asset], root: Path, mirror: str = ORIGIN) -> int:
    """Put a verified copy of each file under `root`. A copy that is already right is kept.

    mirror (str): A URL or a local folder that is laid out like the origin.
    RETURNS (int): How many files were downloaded.
    """
    base = mirror if "://" in mirror else Path(mirror).expanduser().resolve().as_uri()
    missing = [asset for asset in assets if not _is_present(asset, root)]
    for asset in tqdm(missing, desc="Downloading", unit="file", leave=False, disable=None):
        content = _download(asset, f"{base.rstrip('/')}/{asset.path}", root)
        (root / asset.path).parent.mkdir(parents=True, exist_ok=True)
        (root / asset.path).write_bytes(content)
    return len(missing)


def verify(assets: list[Asset], root: Path) -> None:
    """Raise a ValueError that names the first file that is missing or altered."""
    for asset in assets:
        if not _is_present(asset, root):
            raise ValueError(f"{root / asset.path} is missing or altered: run the fetch step")


def _is_present(asset: Asset, root: Path) -> bool:
    file = root / asset.path
    return file.is_file() and asset.matches(file.read_bytes())


def _download(asset: Asset, url: str, root: Path) -> bytes:
    advice = (
        "Run the step again, which keeps the files that are complete; or set --vars.mirror to "
        f"another URL or folder laid out like {ORIGIN}; or save the file as {root / asset.path}."
    )
    try:
        with urllib.request.urlopen(url, timeout=TIMEOUT_SECONDS) as response:
            content: bytes = response.read(asset.size + 1)
    except (OSError, http.client.HTTPException) as error:
        raise OSError(f"could not download {url}: {error}. {advice}") from None
    if not asset.matches(content):
        raise ValueError(
            f"{url} fails its checksum (expected {asset.size} bytes with SHA-256 {asset.sha256}) "
            f"and was not saved. {advice}"
        )
    return content
