// A check can press two buttons in one place within 400 ms, on two pages even, which the product drops as a double tap.
// A person who means both is slower. So only a tap that the browser itself counts as a second one can be dropped.
addEventListener(
  "mousedown",
  (event) => {
    if (event.detail === 1) sessionStorage.removeItem("last-tap");
  },
  { capture: true },
);
