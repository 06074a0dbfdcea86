/** Finds a place for the panel that covers neither board nor keyboard. */
import { ancestorsOf } from "../sites/general/tree";

const [WIDTH, NARROWEST, MARGIN, TOP] = [332, 264, 12, 72];
const PILL = { width: 124, height: 34 };

export interface Dock {
  /** Absent when there is no room beside the game; the pill then opens a sheet. */
  panel?: { left: number; top: number; width: number };
  pill: { left: number; top: number };
}

/** Where an element is in the top window, even from inside a frame. */
function rectOf(element: Element): DOMRect {
  const rect = element.getBoundingClientRect();
  if (element.ownerDocument === document) return rect;
  const frames = [...ancestorsOf(element)]
    .filter((ancestor) => ancestor.localName === "iframe")
    .map((frame) => frame.getBoundingClientRect());
  return frames.reduce(
    (inner, frame) => new DOMRect(inner.x + frame.x, inner.y + frame.y, inner.width, inner.height),
    rect,
  );
}

export function findDock(keepClear: Element[]): Dock {
  const rects = keepClear.map(rectOf).filter((rect) => rect.width && rect.height);
  const viewport = document.documentElement.clientWidth || innerWidth;
  const edge = (side: "left" | "right" | "top" | "bottom", pick: typeof Math.min): number =>
    pick(...rects.map((rect) => rect[side]));
  const [left, right] = rects.length ? [edge("left", Math.min), edge("right", Math.max)] : [0, 0];
  const rooms = [viewport - right, left].map((room) => Math.min(WIDTH, Math.floor(room) - 2 * MARGIN));
  const [onRight = 0, onLeft = 0] = rooms;
  const top = innerHeight < 500 ? MARGIN : TOP;
  if (onRight >= NARROWEST || onLeft >= NARROWEST) {
    const width = onRight >= NARROWEST ? onRight : onLeft;
    const start = onRight >= NARROWEST ? viewport - MARGIN - width : MARGIN;
    return {
      panel: { left: start, top, width },
      pill: { left: onRight >= NARROWEST ? viewport - MARGIN - PILL.width : MARGIN, top },
    };
  }
  // Beside the game, else just above it, else below it, else over the middle of the site's header.
  const [corner, middle] = [viewport - PILL.width - 6, (viewport - PILL.width) / 2];
  const [above, below] = [edge("top", Math.min) - PILL.height - 4, edge("bottom", Math.max) + 4];
  if (right <= corner) return { pill: { left: corner, top } };
  if (above >= 48) return { pill: { left: corner, top: above } };
  if (below + PILL.height <= innerHeight) return { pill: { left: corner, top: innerHeight - PILL.height - 4 } };
  return { pill: { left: middle, top: Math.max(0, Math.min(8, above)) } };
}
