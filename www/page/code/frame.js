// The sandbox: a worker in a frame that has no origin, under a policy that allows no connection.
// The browser holds both lines, so a program that gets at the worker's JavaScript gains nothing by it.

import source from "tromino-sandbox-source";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:";

/** The frame only starts the worker and hands it the port. Pyodide needs a module worker, which Chromium
 * will not load from the blob of a frame with no origin. */
const DOCUMENT = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ source, data, ports }) => {
  if (source !== parent) return;
  const worker = new Worker("data:text/javascript," + encodeURIComponent(data), { type: "module" });
  worker.postMessage(null, ports);
  onpagehide = () => worker.terminate();
};
</script>`;

const SLICE_BYTES = 4 << 20;

/** The sandbox did not answer in time, or its runtime broke. It is closed either way. */
export class SandboxLost extends Error {
  /** @param {string} [said] the runtime's last words, if it had any */
  constructor(said) {
    super(said);
    this.said = said;
  }
}

export class Sandbox {
  #frame = document.createElement("iframe");
  #channel = new MessageChannel();
  /** @type {((reason: unknown) => void) | undefined} */
  #reject;
  /** @type {unknown} */
  #closedFor;

  constructor() {
    this.#frame.setAttribute("sandbox", "allow-scripts");
    this.#frame.hidden = true;
    this.#frame.srcdoc = DOCUMENT;
    const greet = () => this.#frame.contentWindow?.postMessage(source, "*", [this.#channel.port2]);
    this.#frame.addEventListener("load", greet, { once: true });
    document.body.append(this.#frame);
  }

  get isOpen() {
    return this.#frame.isConnected;
  }

  /** WebKit would not let the sandbox read a blob, and bytes are copied on their way there. So the runtime's
   * files go a slice in each task.
   * @param {number} millis @param {string} runtime @param {Record<string, Blob>} files */
  async start(millis, runtime, files) {
    for (const [name, file] of Object.entries(files))
      for (let at = 0; at < file.size; at += SLICE_BYTES) {
        const slice = await file.slice(at, at + SLICE_BYTES).arrayBuffer();
        await this.call(millis, "receive", [name, file.size, at, slice], [slice]);
      }
    await this.call(millis, "start", [runtime]);
  }

  /** One call at a time. @param {number} millis how long it may take @param {string} name @param {unknown[]} args
   * @param {Transferable[]} [transfer] @returns {Promise<never>} */
  call(millis, name, args, transfer = []) {
    return new Promise((resolve, reject) => {
      if (!this.isOpen) return reject(this.#closedFor);
      const watchdog = setTimeout(() => this.close(new SandboxLost()), millis);
      this.#reject = (reason) => {
        clearTimeout(watchdog);
        reject(reason);
      };
      this.#channel.port1.onmessage = ({ data }) => {
        if (data?.error !== undefined) return this.close(new SandboxLost(String(data.error)));
        clearTimeout(watchdog);
        resolve(/** @type {never} */ (data?.result));
      };
      this.#channel.port1.postMessage({ name, args }, transfer);
    });
  }

  /** Ends the worker, whatever it is doing. @param {unknown} reason for the call under way */
  close(reason) {
    this.#closedFor = reason;
    this.#frame.remove();
    this.#channel.port1.close();
    this.#reject?.(reason);
  }
}
