import { known, t } from "./words";

/** Words a name that the dealer chose. One that is newer than this page is told as it is. */
export const term = (section: string, name: string): string =>
  known(`${section}.${name}`) ? t(`${section}.${name}`) : name.replaceAll("_", " ");
