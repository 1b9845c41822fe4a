// The admin works without this script.

// Back loads a new copy of the page. A form that makes something keeps its id, so the server knows if it has acted.
const formId = document.querySelector("form[data-creates] [name=form_id]");
if (formId) {
  formId.value = history.state?.formId ?? formId.value;
  history.replaceState({ formId: formId.value }, "");
}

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
