// The worker that an engine runs in. It follows Go's own script, which defines Go.

// The first message is the compiled engine, which then takes the others.
onmessage = (/** @type {MessageEvent<WebAssembly.Module>} */ { data }) => {
  const go = new Go();
  // It only ever stops by crashing, and then its page must be told.
  go.exit = (code) => reportError(new Error(`the engine stopped with status ${code}`));
  go.run(new WebAssembly.Instance(data, go.importObject)).catch(reportError);
};
