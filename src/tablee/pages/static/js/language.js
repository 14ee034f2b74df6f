// Switches language in place, and draws a page anew if the language has changed since it was drawn.

const chosen = () => document.cookie.match(/(?:^|; )tablee_language=(\w+)/)?.[1];
const chosenAtFirst = chosen();

for (const link of document.querySelectorAll(".languages a")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    if (link.hasAttribute("aria-current")) return;
    link.setAttribute("aria-busy", "true");
    const address = new URL(location.href);
    address.searchParams.set("lang", link.getAttribute("lang") ?? "");
    location.replace(address);
  });
}

// The cookie has it now. Left in the address, it would come back with Back, or go to a friend with a link.
const address = new URL(location.href);
if (address.searchParams.get("lang") === chosenAtFirst) {
  address.searchParams.delete("lang");
  history.replaceState(history.state, "", address);
}

/** After Back, or a switch in another tab. */
function followChoice() {
  if (document.hidden || [chosenAtFirst, document.documentElement.lang].includes(chosen())) return;
  document.body.hidden = true;
  location.reload();
}

for (const moment of ["pageshow", "focus", "visibilitychange"]) window.addEventListener(moment, followChoice);
