import "./picture.css";
import { Mark } from "@gen/summit/v1/content_pb";
import type { ComponentChildren, JSX } from "preact";
import pictures from "./pictures.icons.toml";
import { markName } from "./wording";

export type Subject = "joker" | "charm" | "boss" | "deck";

const spares = Object.values(pictures.spare ?? {});

/** Returns a built-in thing's picture. Any other gets a spare icon and a hue from its name. */
function pictureOf(subject: Subject, name: string): { path?: string; hue: number } {
  const own = Object.entries(pictures[subject] ?? {}).find(([key]) => key === name)?.[1];
  const hash = [...name].reduce((sum, letter) => (sum * 131 + (letter.codePointAt(0) ?? 0)) % 2147483647, 7);
  return own ?? { path: spares[hash % spares.length]?.path, hue: (37 * Math.floor(hash / spares.length)) % 360 };
}

interface Props {
  of: Subject;
  name: string;
  children?: ComponentChildren;
}

export function Picture({ of, name, children }: Props): JSX.Element {
  const { path, hue } = pictureOf(of, name);
  return (
    <span class={`art art-${of}`} style={{ "--hue": hue }} aria-hidden="true">
      <svg viewBox="0 0 512 512" aria-hidden="true">
        <path d={path} />
      </svg>
      {children}
    </span>
  );
}

/** A mark has the picture of the charm that makes it. */
const makers: Partial<Record<Mark, string>> = {
  [Mark.HEAVY]: "Lead Weight",
  [Mark.BRIGHT]: "Firefly",
  [Mark.PRISM]: "Icicle",
  [Mark.ECHO]: "Conch",
  [Mark.GILDED]: "Gold Leaf",
  [Mark.IRON]: "Piton",
};

/** The seal on a marked card. */
export function Seal({ mark }: { mark: Mark }): JSX.Element | null {
  return mark ? (
    <span class="seal" role="img" aria-label={markName(mark)}>
      <Picture of="charm" name={makers[mark] ?? ""} />
    </span>
  ) : null;
}

/** The mountain, with a flag at the share of its height that has been `climbed`. */
export function Peak({ climbed = 1 }: { climbed?: number }): JSX.Element {
  const below = 1 - Math.min(climbed, 1);
  return (
    <svg class="peak" viewBox="0 0 200 80" aria-hidden="true">
      <path d="M0 80l44-42 20 14 18-10 60 10 16-16 42 44z" fill="#31506e" />
      <path d="M34 80l66-64 68 64z" fill="#1a2c47" />
      <path d="M100 16l23 22-13-3-9 9-9-10-14 3z" fill="#f4f0e4" />
      {below > 0 && <path d="M51 64l49-48" stroke="#ecc673" stroke-dasharray="1.5 3" />}
      <g transform={`translate(${-49 * below} ${48 * below})`}>
        <path class="flag" d="M99.3 17V1h1.4l13 4-13 4v8z" fill="#ecc673" />
      </g>
    </svg>
  );
}
