// What the maker was told when it was published. Null under `printables serve`.

export const publication = JSON.parse(document.querySelector("#publication")?.textContent ?? "null");

export function thumbnailOf(sheet, stamp, locale = "en") {
  if (!publication) return `/_page/thumbnails/${encodeURIComponent(sheet)}.png?${stamp}`;
  const { thumbnails } = publication;
  return thumbnails[`${sheet} ${locale}`] ?? Object.entries(thumbnails).find(([key]) => key.startsWith(`${sheet} `))?.[1] ?? "";
}

// The one of these that a tag names: es will do for es-MX.
export function languageFor(asked, languages) {
  const tagged = (wanted) => languages.find(({ tag }) => tag.toLowerCase() === wanted.toLowerCase());
  return tagged(asked) ?? tagged(asked.split("-")[0]);
}
