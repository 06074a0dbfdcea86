/** What the extension's own pages share: the theme, notices about stored data, and live settings. */
import { type ComponentChildren, render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { follow, type Key, onNotice, type Values } from "../storage/store";
import { Alert } from "./controls";

/** The current values of `keys`; nothing until they are read. */
export function useStored<K extends Record<string, Key<unknown>>>(keys: K): Values<K> | undefined {
  const [values, setValues] = useState<Values<K>>();
  const names = Object.values(keys)
    .map(({ name }) => name)
    .join();
  useEffect(() => follow(keys, setValues), [names]);
  return values;
}

export function Notices() {
  const [notice, setNotice] = useState<string>();
  useEffect(() => onNotice(setNotice), []);
  if (!notice) return null;
  return (
    <Alert>
      <p>{notice}</p>
      <button type="button" onClick={() => setNotice(undefined)}>
        OK
      </button>
    </Alert>
  );
}

const darkScheme = matchMedia("(prefers-color-scheme: dark)");

/** With no argument, follows the browser. */
export function setTheme(theme?: { dark: boolean; contrast: boolean }): void {
  document.documentElement.toggleAttribute("data-dark", theme?.dark ?? darkScheme.matches);
  document.documentElement.toggleAttribute("data-contrast", theme?.contrast ?? false);
}

export function showPage(content: ComponentChildren): void {
  setTheme();
  darkScheme.addEventListener("change", () => setTheme());
  render(content, document.body);
}
