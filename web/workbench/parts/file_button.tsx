import type { JSX } from "preact";
import { useRef } from "preact/hooks";

interface Props {
  label: string;
  primary?: boolean;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
}

export function FileButton({ label, primary, multiple, onFiles }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button class={primary ? "primary" : ""} onClick={() => input.current?.click()}>
        {label}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
        onChange={({ currentTarget }) => {
          onFiles([...(currentTarget.files ?? [])]);
          currentTarget.value = "";
        }}
      />
    </>
  );
}
