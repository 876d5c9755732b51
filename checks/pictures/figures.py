"""Contact sheets of the mannequin, through the page's own renderer."""

MAIN_LADDERS = ["push-up", "pull-up", "leg-raise", "squat", "bridge", "handstand-push-up"]
STEP_COUNTS = dict.fromkeys(MAIN_LADDERS, 10) | {"dip": 6, "row": 6, "hinge": 5, "plank": 6}
STEPS = [f"{ladder}-{step}" for ladder, count in STEP_COUNTS.items() for step in range(1, count + 1)]

DRAW = """async ([cells, columns, width, height]) => {
  const { drawFigure, loadFigure, showFigure } = await import("/assets/js/figure.js");
  const stage = (id) => {
    const element = document.body.appendChild(document.createElement("div"));
    element.className = "stage";
    element.dataset.model = `/strength/exercises/${id}/figure.glb`;
    Object.assign(element.style, { width: `${width}px`, height: `${height}px` });
    return element;
  };
  const sheet = new OffscreenCanvas(columns * width, Math.ceil(cells.length / columns) * height);
  const pen = sheet.getContext("2d");
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, sheet.width, sheet.height);
  pen.fillStyle = "#555";
  const stages = {};
  for (const [index, [id, share]] of cells.entries()) {
    stages[id] ??= stage(id);
    await showFigure(stages[id]);
    const model = await loadFigure(stages[id]);
    drawFigure(model, share === null ? model.extras.still : share * model.extras.outward);
    const [x, y] = [(index % columns) * width, Math.floor(index / columns) * height];
    pen.drawImage(stages[id].querySelector("canvas"), x, y);
    if (!share) pen.fillText(id, x + 4, y + 11);
  }
  return [...new Uint8Array(await (await sheet.convertToBlob({ type: "image/webp" })).arrayBuffer())];
}"""


def contact_sheet(page, steps, shares, columns, size):
    """`shares` are moments of the way out, from 0 to 1; None is the pose that the icon shows."""
    cells = [[step, share] for step in steps for share in shares]
    return bytes(page.evaluate(DRAW, [cells, columns, *size]))
