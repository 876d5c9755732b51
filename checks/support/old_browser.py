"""Today's Chromium, made to lack what the oldest browsers lack."""

import json
import re
from pathlib import Path

from .browsing import LAPTOP

NEWER_PROPERTIES = "inset|inset-block|padding-block|translate|rotate|scale|aspect-ratio|container-type|accent-color"
NEWER_CSS = "|".join(
    [
        rf"(?<![\w-])(?:{NEWER_PROPERTIES})(?=:)",
        r"(?<=\d)(?:cq[a-z]+|[dsl]v[hw])\b",
        r"(?<=:)(?:is|where|has|focus-visible|backdrop)\b",
        r"(?<=@)container\b",
        r"\b(?:color-mix|light-dark|anywhere)\b",
    ]
)
# An element that a browser does not know has no styles of its own.
UNKNOWN_DIALOG = "@layer browser { dialog { all: unset } }"
SCRIPT = Path(__file__).with_suffix(".js")


def aged(styles):
    """What is newer gets an unknown name, so that the browser drops just what an old one would."""
    styles = re.sub(NEWER_CSS, r"unknown-\g<0>", styles)
    flex_rule = r"\{[^{}]*display: (?:inline-)?flex;[^{}]*\}"
    return UNKNOWN_DIALOG + re.sub(flex_rule, lambda rule: rule[0].replace(" gap:", " unknown-gap:"), styles)


def serve_aged(route):
    response = route.fetch()
    route.fulfill(response=response, body=aged(response.text()))


def open_old(screens, url, size=LAPTOP, **options):
    page = screens.open("about:blank", size, **options)
    page.add_init_script(f"{{ const NEWER_CSS = {json.dumps(NEWER_CSS)};\n{SCRIPT.read_text()} }}")
    page.route("**/assets/css/*", serve_aged)
    page.goto(url)
    return page
