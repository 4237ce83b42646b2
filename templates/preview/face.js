// One side of a card: its picture, with its faults outlined.
import { deckOf, make } from "./shared.js";

const DPI_STEPS = [100, 150, 225, 300, 450, 600];

export function sizeVariables(deck) {
  return { "--w": deck.width, "--h": deck.height, "--bleed": deck.bleed, "--safe": deck.safe };
}

/** Brings `face` up to date, or makes one. The old picture stays until the new one has loaded. */
export function drawFace(card, side, pixelsAMillimetre, face) {
  const deck = deckOf(card);
  face ??= make("div", {}, make("img", { loading: "lazy", decoding: "async", draggable: false }));
  face.className = `face ${deck.shape} ${deck.width > deck.height ? "lying" : ""}`;
  for (const [name, value] of Object.entries(sizeVariables(deck))) face.style.setProperty(name, value);

  const needed = pixelsAMillimetre * 25.4 * Math.max(1.3, devicePixelRatio);
  const address = `face/${card[side]}?dpi=${DPI_STEPS.find((dpi) => dpi >= needed) ?? 600}`;
  const image = face.firstChild;
  image.alt = side === "back" ? `Back of ${card.title}` : card.title;
  if (image.getAttribute("src") !== address) image.src = address;

  for (const old of face.querySelectorAll(".fault")) old.remove();
  for (const finding of card.findings) {
    for (const box of finding.boxes[side]) {
      const edges = ["left", "top", "width", "height"].map((edge, index) => [edge, `calc(${box[index]} * var(--mm))`]);
      face.append(make("div", { className: `fault ${finding.severity}`, style: Object.fromEntries(edges) }));
    }
  }
  return face;
}
