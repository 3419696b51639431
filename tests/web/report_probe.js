// Appended to a report: uses the first level's controls, and records what a reader would then see.
window.addEventListener("load", async () => {
  const body = document.body;
  const at = selector => document.querySelector(selector);
  const look = () => ({
    status: at("section .status").textContent,
    lit: document.querySelectorAll("section .lit").length,
    running: [...document.querySelectorAll("section [aria-current]")].map(block => block.textContent).join(),
  });
  const set = (selector, property, value, event) => {
    at(selector)[property] = value;
    at(selector).dispatchEvent(new Event(event));
  };
  set("section select", "value", "1/J22L1/RJXF, 22 periods", "change");
  const seen = {heading: at("section h2").textContent, title: document.title, header: at("header").innerText,
    start: look()};
  at("section .step").click();
  seen.step = look();
  at("section .play").click();
  await new Promise(resolve => setTimeout(resolve, 60000));
  seen.played = look();
  set("section input", "value", 4, "input");
  at("section .turn").click();
  seen.fourth = look();
  set("section select", "selectedIndex", 0, "change");
  seen.other = look();
  seen.choices = at("section select").length;
  seen.controls = [...document.querySelectorAll("section :is(button, input, select)")].every(one => one.tabIndex === 0);
  body.style.width = "320px";
  seen.overflow = body.scrollWidth - 320;
  body.textContent = "SEEN" + encodeURIComponent(JSON.stringify(seen)).replace(/%/g, "\\x") + "NEES";
});
