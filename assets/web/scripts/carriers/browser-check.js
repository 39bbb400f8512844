// A plain script in old syntax, since its job is to speak where the others cannot run.

(function () {
  var locale = (/[?&]locale=([\w-]+)/.exec(location.search) || [0, "en"])[1];

  function fail(cause) {
    var failure = document.getElementById("maker-failure");
    var texts = failure.querySelectorAll("[data-cause]");
    for (var i = 0; i < texts.length; i++) texts[i].hidden = texts[i].getAttribute("data-cause") !== cause;
    document.getElementById("maker-loading").hidden = true;
    failure.hidden = false;
  }

  var blanks = document.querySelectorAll("#maker-failure [hreflang]");
  if (document.querySelector('#maker-failure [hreflang="' + locale + '"]')) {
    for (var i = 0; i < blanks.length; i++) blanks[i].hidden = blanks[i].getAttribute("hreflang") !== locale;
  }

  var isModern = window.WebAssembly && window.Worker && window.DecompressionStream && window.Intl && window.Intl.Segmenter;
  if (!isModern) {
    document.documentElement.setAttribute("data-too-old", "");
    return fail("browser");
  }
  // By now the page's modules have run, unless one of them did not arrive.
  addEventListener("load", function () {
    if (!document.documentElement.hasAttribute("data-running")) fail("download");
  });
})();
