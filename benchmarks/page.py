"""The page in Chromium: the bytes of every response, headers included, until a game is ready."""

import sys
import tempfile
from pathlib import Path

sys.path.append(str(Path(__file__).parent.parent / "tests"))

from browser import chromium, palette
from serving import Server


def figures():
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder) / "home") as server,
        chromium.launch() as browser,
    ):
        for language, locale in (("English", "en-GB"), ("Spanish", "es-ES")):
            page = browser.new_page(locale=locale)
            yield f"First load in {language}, on the wire", weight(page, server.url), "under 150 KB"
        page.goto("about:blank")
        yield "A later load, on the wire", weight(page, server.url), ""
    colors = [color for color, _ in palette.pegs()]
    for eye in palette.EYES:
        distance = f"{palette.closest(colors, eye):.1f}"
        yield (
            f"Closest two of the eight colours under {eye} (Oklab × 100)",
            distance,
            f"at least {palette.APART}",
        )


def weight(page, url):
    sizes = [size for _, size in chromium.load(page, url)]
    return f"{sum(sizes) / 1000:.0f} KB in {len(sizes)} responses"
