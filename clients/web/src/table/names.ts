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

/** Returns a name, with its tag if one of the others has a name that could pass for it. */
export const toldApart = (person: Person, others: Iterable<Person>): string =>
  [...others].some(({ name, tag }) => tag !== person.tag && plain(name) === plain(person.name))
    ? tagged(person)
    : person.name;

/** Makes up a name for a player's table or match, so that they need not. */
export const suggestName = (player = ""): string =>
  `${/[\p{L}\p{N}]{1,20}/u.exec(player)?.[0].toLowerCase() ?? "table"}-${100 + Math.floor(900 * Math.random())}`;
