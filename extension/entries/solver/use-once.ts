import { useRef } from "preact/hooks";

const DOUBLE_CLICK_MS = 500;

/** Guards the buttons that remove an item of a list: a double click's second half lands on the item that moved up. */
export function useOnce(): (action: () => unknown) => (event: MouseEvent) => void {
  const last = useRef(-Infinity);
  return (action) => (event) => {
    if (event.timeStamp - last.current < DOUBLE_CLICK_MS) return;
    last.current = event.timeStamp;
    action();
  };
}
