// A plain script in old syntax, which is written into the page itself: its job is to speak where the others cannot run.

(function () {
  var locale = (/[?&]locale=([\w-]+)/.exec(location.search) || [0, "en"])[1];
  var speaks = JSON.parse(document.getElementById("publication").textContent).speaks || [];
  var root = document.documentElement;

  function each(selector, use) {
    Array.prototype.forEach.call(document.querySelectorAll(selector), use);
  }

  function translate(language) {
    root.lang = language.tag;
    root.dir = language.direction;
    each("#maker-notices [data-say]", function (holder) {
      holder.setAttribute("data-say", holder.textContent);
      holder.textContent = (language.words[holder.textContent] || [holder.textContent])[0];
    });
  }

  function fail(cause) {
    each("#maker-failure [data-cause]", function (text) {
      text.hidden = text.getAttribute("data-cause") !== cause;
    });
    document.getElementById("maker-loading").hidden = true;
    document.getElementById("maker-failure").hidden = false;
  }

  function giveUp(cause) {
    root.setAttribute("data-cannot-run", "");
    fail(cause);
  }

  speaks.forEach(function (language) {
    if (language.tag === locale || language.tag === locale.split("-")[0]) translate(language);
  });
  if (document.querySelector('#maker-failure [hreflang="' + locale + '"]')) {
    each("#maker-failure [hreflang]", function (link) {
      link.hidden = link.getAttribute("hreflang") !== locale;
    });
  }
  addEventListener("DOMContentLoaded", function () {
    // A frame may forbid new tabs too, so the address is there to copy.
    each(".own-tab", function (link) {
      link.href = location.href;
    });
    each(".own-address", function (holder) {
      holder.textContent = location.href;
    });
  });
  // No script is told of a download that a frame has blocked, so every frame gets the offer.
  document.getElementById("maker-framed").hidden = window.top === window;

  var isModern = window.WebAssembly && window.Worker && window.DecompressionStream && window.Intl && window.Intl.Segmenter;
  if (!isModern) return giveUp("browser");
  if (window.origin === "null") return giveUp("place"); // a sandboxed frame, or a folder on this computer
  addEventListener("maker-incomplete", function () {
    fail("download");
  });
  // By now the page's modules have run, unless one of them did not arrive.
  addEventListener("load", function () {
    if (!root.hasAttribute("data-running")) giveUp("download");
  });
})();
