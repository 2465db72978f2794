/** The board as a file. Give these the element from `Board`'s `svgRef`. */

export function toSvg(board: SVGSVGElement): Blob {
  const copy = board.cloneNode(true) as SVGSVGElement;
  copy.prepend(...(board.previousElementSibling?.cloneNode(true).childNodes ?? []));
  const { width, height } = board.viewBox.baseVal;
  copy.setAttribute("width", String(width));
  copy.setAttribute("height", String(height));
  for (const control of copy.querySelectorAll("[data-spot], [data-prompt]")) control.remove();
  return new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" });
}

export async function toPng(board: SVGSVGElement): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(toSvg(board));
  try {
    await image.decode();
    const canvas = new OffscreenCanvas(image.width, image.height);
    canvas.getContext("2d")?.drawImage(image, 0, 0);
    return await canvas.convertToBlob({ type: "image/png" });
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
