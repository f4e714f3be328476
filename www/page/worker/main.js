// The worker's entry. Its first message is the compiled engine; each later one names a function of it to call.

import * as engine from "#wasm";

self.onmessage = ({ data: module }) => {
  engine.initSync({ module });
  self.onmessage = ({ data: { id, name, args } }) => {
    try {
      const result = Reflect.get(engine, name)(...args);
      const buffers = [
        result,
        ...(ArrayBuffer.isView(result) || typeof result !== "object" ? [] : Object.values(result ?? {})),
      ];
      self.postMessage(
        { id, result },
        { transfer: buffers.filter(ArrayBuffer.isView).map((view) => view.buffer) },
      );
    } catch (error) {
      self.postMessage({ id, error: error instanceof Error ? error.message : String(error) });
    }
  };
};
