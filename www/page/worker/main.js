// The worker's entry. Its first message is the compiled engine; each later one names a function to call.

import * as engine from "#tools";
import * as pictures from "./pictures.js";
import * as tests from "./tests.js";

const jobs = { ...engine, ...pictures, ...tests };

self.onmessage = ({ data: module }) => {
  engine.initSync({ module });
  self.postMessage("ready");
  self.onmessage = async ({ data: { id, name, args } }) => {
    try {
      const result = await Reflect.get(jobs, name)(...args);
      const buffers = [
        result,
        ...(ArrayBuffer.isView(result) || typeof result !== "object" ? [] : Object.values(result ?? {})),
      ];
      self.postMessage(
        { id, result },
        { transfer: buffers.filter(ArrayBuffer.isView).map((view) => view.buffer) },
      );
    } catch (error) {
      const trapped = error instanceof WebAssembly.RuntimeError;
      self.postMessage({ id, trapped, error: error instanceof Error ? error.message : String(error) });
    }
  };
};
