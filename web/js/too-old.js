// Flags a browser that lacks what the page needs. This is ES5 and a script of
// its own, because such a browser may not parse the main one.

(function () {
  function hasAllThatIsNeeded() {
    return typeof WebAssembly === "object" && "compileStreaming" in WebAssembly &&
      typeof TransformStream === "function" && typeof DecompressionStream === "function" &&
      "hasOwn" in Object && "translate" in HTMLElement.prototype &&
      matchMedia("(width >= 0px)").matches;
  }

  if (!hasAllThatIsNeeded()) document.documentElement.setAttribute("data-too-old", "");
})();
