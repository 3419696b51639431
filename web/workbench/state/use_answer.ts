import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../engine/engine";

export interface Answer<Value> {
  value?: Value;
  error?: string;
  /** Whether it is about the present inputs. An earlier one is kept until then, so that the page does not flicker. */
  fresh: boolean;
}

/** Asks again whenever one of `inputs` changes. */
export function useAnswer<Value>(ask: () => Promise<Value>, inputs: unknown[]): Answer<Value> {
  const [answer, setAnswer] = useState<{ value?: Value; error?: string; inputs?: unknown[] }>({});
  useEffect(() => {
    let wanted = true;
    ask().then(
      (value) => {
        if (wanted) setAnswer({ value, inputs });
      },
      (error: unknown) => {
        if (wanted) setAnswer({ error: messageOf(error), inputs });
      },
    );
    return (): void => {
      wanted = false;
    };
  }, inputs);
  return { ...answer, fresh: inputs.every((input, at) => answer.inputs?.[at] === input) };
}
