interface Person {
  name: string;
  tag: string;
}

/** Returns a name that no other player has. */
export const tagged = ({ name, tag }: Person): string => `${name}#${tag}`;

/** A name as it reads: without letter case, width, spacing, unseen characters or anything after a "#". */
const plain = (name: string): string =>
  name
    .normalize("NFKC")
    .replace(/#.*|[\s\p{Cf}]/gu, "")
    .toLowerCase();

/** Reports whether a name is invisible, or could pass for a tag or for the reader. Only an old account can have one. */
const misleads = (name: string): boolean =>
  /^(you|あなた|나|)$|#[\p{L}\p{N}]{4}/iu.test(name.normalize("NFKC").replace(/[\s\p{DI}\u2800]/gu, ""));

/** Returns a name, with its tag if it misleads or one of the others has a name that could pass for it. */
export const toldApart = (person: Person, others: Iterable<Person>): string =>
  (person.name && misleads(person.name)) ||
  [...others].some(({ name, tag }) => tag !== person.tag && plain(name) === plain(person.name))
    ? tagged(person)
    : person.name;

/**
 * Makes up a name for a player's table or match. It has their tag and not their name, because it stays in other
 * players' history after they delete their account.
 */
export const suggestName = (kind: "table" | "match", tag = ""): string =>
  `${kind}-${tag.toLowerCase()}${10 + Math.floor(90 * Math.random())}`;

/** Returns the name, for links, of a table that has this title. It is "" if the title has no letter or digit. */
export function nameFor(title: string): string {
  const words = title
    .normalize("NFC")
    .toLowerCase()
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{N}._-]+/gu);
  return [...(words ?? []).join("-")].slice(0, 40).join("");
}
