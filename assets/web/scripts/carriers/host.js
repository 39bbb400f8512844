// What Python asks of the browser, in place of ICU. Only text passes, since a snapshot can hold no object of ours.

const numberFormats = new Map();

export function segments(text, granularity) {
  return JSON.stringify(Array.from(new Intl.Segmenter("en", { granularity }).segment(text), (s) => s.segment));
}

export function number(tag, asPercent, zero, value) {
  const key = `${tag} ${asPercent}`;
  if (!numberFormats.has(key)) {
    const style = asPercent ? { style: "percent" } : { useGrouping: false, maximumFractionDigits: 6 };
    numberFormats.set(key, new Intl.NumberFormat([tag, "en"], { ...style, numberingSystem: digitsWith(zero), roundingMode: "halfEven" }));
  }
  return numberFormats.get(key).format(value);
}

export function longDate(day, tag, zero) {
  return new Intl.DateTimeFormat([tag, "en"], { dateStyle: "long", timeZone: "UTC", numberingSystem: digitsWith(zero) }).format(new Date(day));
}

// Browsers differ in the digits that they give a language, so publishing has noted the shop's.
function digitsWith(zero) {
  if (!zero) return undefined;
  const systems = zero === "0" ? ["latn"] : Intl.supportedValuesOf("numberingSystem");
  return systems.find((numberingSystem) => new Intl.NumberFormat("en", { numberingSystem }).format(0) === zero);
}
