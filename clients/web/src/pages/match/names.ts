const longestName = 40;

/** Names a match's rematch: "cup-2" follows "cup". Everybody who asks for it therefore opens the same one. */
export function rematchName(name: string): string {
  const [, stem = name, number = "1"] = /^(.+)-(\d{1,6})$/.exec(name) ?? [];
  const suffix = `-${Number(number) + 1}`;
  return stem.slice(0, longestName - suffix.length) + suffix;
}
