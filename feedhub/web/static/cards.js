// A card's image lies over its brand. One that fails is removed, and one that loads gets an opaque background.
for (const image of document.querySelectorAll(".art img")) {
  image.addEventListener("load", () => image.classList.add("loaded"));
  image.addEventListener("error", () => image.remove());
  if (image.complete) image.dispatchEvent(new Event(image.naturalWidth ? "load" : "error"));
}
