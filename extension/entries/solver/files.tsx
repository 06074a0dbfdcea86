/** Files in and out. */

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function FileButton({ label, onFile }: { label: string; onFile(file: File): void }) {
  const chosen = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const [file] = input.files ?? [];
    if (file) onFile(file);
    // So that choosing the same file again is heard.
    input.value = "";
  };
  return (
    <label class="file">
      {label}
      <input type="file" class="unseen" onChange={chosen} />
    </label>
  );
}
