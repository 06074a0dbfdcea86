/** Sorts a computed colour into the few that games use. */

export type Hue = "neutral" | "green" | "yellow" | "orange" | "blue" | "other";

let canvas: OffscreenCanvasRenderingContext2D | null | undefined;

/** Red, green, blue and opacity from 0 to 255, for a colour in any CSS notation. */
export function channelsOf(colour: string): number[] {
  const plain = /^rgba?\((\d+), (\d+), (\d+)(?:, ([\d.]+))?\)$/.exec(colour);
  if (plain) return [...plain.slice(1, 4).map(Number), Number(plain[4] ?? 1) * 255];
  canvas ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!canvas || !CSS.supports("color", colour)) return [];
  canvas.clearRect(0, 0, 1, 1);
  canvas.fillStyle = colour;
  canvas.fillRect(0, 0, 1, 1);
  const { data } = canvas.getImageData(0, 0, 1, 1);
  return [0, 1, 2, 3].map((i) => data[i] ?? 0);
}

export function hueOf(look: string): Hue {
  if (look === "none") return "neutral";
  const [r, g = 0, b = 0] = channelsOf(look);
  if (r === undefined) return "other";
  const high = Math.max(r, g, b);
  const chroma = high - Math.min(r, g, b);
  const degrees = (Math.atan2(Math.sqrt(3) * (g - b), 2 * r - g - b) * 180) / Math.PI;
  const angle = (degrees + 360) % 360;
  // Many greys lean to blue, as slate does.
  if (chroma < (angle > 180 && angle < 260 ? 48 : 24)) return "neutral";
  if (angle >= 10 && angle < 31) return "orange";
  if (angle >= 31 && angle < 70) return "yellow";
  if (angle >= 70 && angle < 178) return "green";
  return angle >= 182 && angle < 235 ? "blue" : "other";
}
