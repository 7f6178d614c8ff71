// Tells a browser that cannot run Python so. It runs before the page, and is written for very old browsers.
// biome-ignore-all lint: newer syntax would stop the browsers that this is for
(function () {
  var wasm = window.WebAssembly;
  if (wasm && wasm.Tag && window.Worker && window.DecompressionStream && CSS.supports("selector(:has(a))"))
    return;
  var texts = {
    en: "Hayloft cannot run in this browser. Please update it, or use Safari 16.4, Chrome 112, Firefox 121 or a later one. On an iPad, Lockdown Mode must be off for this site.",
    pl: "Hayloft nie działa w tej przeglądarce. Zaktualizuj ją albo użyj Safari 16.4, Chrome 112, Firefoksa 121 lub nowszej wersji. Na iPadzie tryb blokady musi być wyłączony dla tej strony.",
    de: "Hayloft läuft in diesem Browser nicht. Bitte aktualisieren Sie ihn, oder nutzen Sie Safari 16.4, Chrome 112, Firefox 121 oder neuer. Auf dem iPad muss der Blockierungsmodus für diese Seite aus sein.",
  };
  var language = String(navigator.language).slice(0, 2);
  var message = document.createElement("p");
  message.id = "unfit";
  message.lang = texts[language] ? language : "en";
  message.style.cssText = "max-width: 30em; margin: 3em auto; padding: 1em; font: 1.4em/1.4 sans-serif";
  message.textContent = texts[message.lang];
  document.body.insertBefore(message, document.body.firstChild);
})();
