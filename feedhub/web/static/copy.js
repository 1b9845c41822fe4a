// The button stays hidden without JavaScript, where the address can be selected by hand.
for (const button of document.querySelectorAll("[data-copy]")) {
  const field = document.getElementById(button.dataset.copy);
  button.hidden = false;
  button.addEventListener("click", async () => {
    field.select();
    // The clipboard API exists only on https and localhost.
    await (navigator.clipboard ? navigator.clipboard.writeText(field.value) : document.execCommand("copy"));
    button.textContent = "Copied";
  });
}
