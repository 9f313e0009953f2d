// Written for any browser, because one that is too old may fail to read the rest of the client at all.
(function () {
  function supports(property, value) {
    return Boolean(window.CSS && CSS.supports && CSS.supports(property, value));
  }
  // Compression streams came with Safari 16.4, dvh with Chrome 108, and toSorted with Firefox 115.
  var isOldFirefox = supports('-moz-appearance', 'none') && !('toSorted' in Array.prototype);
  if (!window.DecompressionStream || !supports('height', '1dvh') || isOldFirefox) {
    document.getElementById('old-browser').removeAttribute('hidden');
  }
})();
