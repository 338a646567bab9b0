// A script of its own, in the oldest JavaScript, so that it runs where the others cannot be read.
(function () {
  const needed = [typeof WebAssembly, typeof Worker, typeof DecompressionStream, typeof reportError];
  const message = document.getElementById("unable");
  if (needed.indexOf("undefined") >= 0 && message) message.removeAttribute("hidden");
})();
