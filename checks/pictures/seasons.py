"""The simulated seasons that the Swift tests have drawn, side by side."""

import io

from PIL import Image

RIDERS = {
    "doesEverything": "Does everything",
    "missesAThird": "Misses a third",
    "failsHardDays": "Fails the hard days",
    "isIllForTenDays": "Is ill for ten days",
}
SHOW = """(cards) => {
  const grid = Object.assign(document.createElement("div"), { id: "seasons", className: "columns", innerHTML: cards });
  document.querySelector("main").replaceChildren(grid);
}"""


def seasons_picture(page, folder):
    """`page` lends its styles."""
    cards = [
        f'<section class="card"><h2>{title}</h2>{(folder / f"{rider}.html").read_text()}</section>'
        for rider, title in RIDERS.items()
    ]
    page.evaluate(SHOW, "".join(cards))
    return Image.open(io.BytesIO(page.locator("#seasons").screenshot()))
