// A script of its own, in the oldest JavaScript, so that it runs where the others cannot be read.
(function () {
  const missing = [typeof WebAssembly, typeof Worker, typeof DecompressionStream].indexOf("undefined") >= 0;
  const message = document.getElementById("unable");
  if (missing && message) message.removeAttribute("hidden");
})();
