"""Contact sheets of the mannequin, through the page's own renderer."""

LADDERS = ["push-up", "pull-up", "leg-raise", "squat", "bridge", "handstand-push-up"]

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


def contact_sheet(page, ladders, shares, columns, size):
    """`shares` are moments of the way out, from 0 to 1; None is the pose that the icon shows."""
    cells = [[f"{ladder}-{step}", share] for ladder in ladders for step in range(1, 11) for share in shares]
    return bytes(page.evaluate(DRAW, [cells, columns, *size]))
