/** Sorts a computed colour into the few that games use. */
import { sum } from "../../model/format";

export type Hue = "neutral" | "green" | "yellow" | "amber" | "orange" | "red" | "blue" | "other";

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

function hueOfChannels([r = 0, g = 0, b = 0, opacity = 255]: number[]): Hue {
  const high = Math.max(r, g, b);
  const chroma = ((high - Math.min(r, g, b)) * opacity) / 255;
  const degrees = (Math.atan2(Math.sqrt(3) * (g - b), 2 * r - g - b) * 180) / Math.PI;
  const angle = (degrees + 360) % 360;
  // Many greys lean to blue, as slate does, and dark themes have navy or plum for black.
  const cool = angle > 180 && angle < 300;
  if (chroma < (cool ? 48 : 24) || (cool && high < 100)) return "neutral";
  if (angle < 10 || angle >= 340) return "red";
  if (angle < 26) return "orange";
  if (angle < 31) return "amber";
  if (angle < 70) return "yellow";
  if (angle < 178) return "green";
  return angle >= 182 && angle < 235 ? "blue" : "other";
}

/** A look is a colour, perhaps under a gradient, whose vivid stops count as their mean. A picture has no known hue. */
export function hueOf(look: string): Hue {
  if (look === "none") return "neutral";
  const [base, ...stops] = (look.match(/\b(rgba?|(ok)?l(ab|ch)|color)\([^()]*\)/g) ?? []).map(channelsOf);
  if (!base?.length || look.includes("url(")) return "other";
  const vivid = stops.filter((stop) => hueOfChannels(stop) !== "neutral");
  const hidden = stops.length > 0 && stops.every((stop) => stop[3] === 255);
  if (!vivid.length) return hidden ? "neutral" : hueOfChannels(base);
  return hueOfChannels([0, 1, 2, 3].map((i) => sum(vivid.map((stop) => stop[i] ?? 0)) / vivid.length));
}

/** The two hues that mean the same in every game. */
export const isUsual = (hue: Hue): boolean => hue === "green" || hue === "yellow";
