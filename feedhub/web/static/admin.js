// The admin works without this script.

// Back loads a new copy of the page, and the browser fills in what was typed. So the form must also keep what it was
// opened with, for the server to see a conflict, and its id, for the server to know whether it has acted.
const wentBack = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
const kept = [...document.querySelectorAll("form[data-creates] [name=form_id], [name=seen]")];
kept.forEach((field, position) => {
  if (wentBack || field.name === "form_id") field.value = history.state?.[position] ?? field.value;
});
// Not on a refused form, which a reload would then no longer send again.
if (!document.querySelector("[aria-invalid], [role=alert]")) history.replaceState(kept.map((field) => field.value), "");

// After an action in a list, the page returns to where it was scrolled, unless that would hide the focus.
const list = document.querySelector(".source-list");
list?.addEventListener("submit", () => sessionStorage.setItem("scrolled", scrollY));
const scrolled = sessionStorage.getItem("scrolled");
sessionStorage.removeItem("scrolled");
if (list && scrolled) {
  addEventListener("load", () => {
    scrollTo(0, Number(scrolled));
    const { top, bottom } = document.activeElement.getBoundingClientRect();
    if (document.activeElement !== document.body && (top < 0 || bottom > innerHeight)) {
      document.activeElement.scrollIntoView({ block: "center" });
    }
  });
}
