// Some hosts serve make/ without its slash, which would send every relative address to the folder above.
// Going there instead would loop on a host that takes the slash away.

if (!/\/(index(\.html?)?)?$/.test(location.pathname) && window.origin !== "null") {
  history.replaceState(null, "", location.pathname + "/" + location.search + location.hash);
}
