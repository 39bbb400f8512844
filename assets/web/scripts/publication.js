// What the maker was told when it was published. Null under `printables serve`.

export const publication = JSON.parse(document.querySelector("#publication")?.textContent ?? "null");

export function thumbnailOf(sheet, stamp, locale = "en") {
  if (!publication) return `/_page/thumbnails/${encodeURIComponent(sheet)}.png?${stamp}`;
  return publication.thumbnails[`${sheet} ${locale}`] ?? publication.thumbnails[`${sheet} en`];
}
