/** The windows that a table must fit: two phones with the browser's bars showing, a phone on its side, and a laptop. */
export const viewports = {
  small: { width: 360, height: 548 },
  phone: { width: 390, height: 664 },
  landscape: { width: 740, height: 340 },
  desktop: { width: 1366, height: 768 },
};

/**
 * Lists each button, card and line of text that is clipped, covered or out of the window. It runs in the page, and asks
 * the browser what lies on top at several points of each, so rounded rims and overflow count as they do for a player.
 *
 * Three things may hide something: a card may lie on another card, a text may end in an ellipsis, and a sheet or an
 * element of the class "scrolls" may scroll, if it is tall enough to use. A page other than a table may scroll up and down.
 */
export function findMisfits(): string[] {
  const leastScrollerPx = 60;
  const leastCardPx = 17;
  const root = document.querySelector("dialog[open]") ?? document.body;
  const faults = new Set<string>();
  const name = (element: Element): string =>
    `${element.localName}.${[...element.classList].join(".")} "${(element.ariaLabel ?? element.textContent).slice(0, 24)}"`;
  const lineage = (element: Element | null): Element[] => (element ? [element, ...lineage(element.parentElement)] : []);
  const styled = (element: Element, test: (style: CSSStyleDeclaration) => boolean): Element | undefined =>
    lineage(element).find((one) => test(getComputedStyle(one)));
  const isShown = (element: Element): boolean =>
    element.checkVisibility() && !element.closest(".log") && !styled(element, ({ clipPath }) => clipPath !== "none");
  const holds = (box: DOMRect, x: number, y: number, inset = 0): boolean =>
    Math.min(x - box.left, box.right - x, y - box.top, box.bottom - y) >= inset;

  const probe = (element: Element, box: DOMRect, insetX: number, insetY: number, window?: Element | null): void => {
    for (const x of [box.left + insetX, box.left + box.width / 2, box.right - insetX]) {
      for (const y of [box.top + insetY, box.bottom - insetY]) {
        if (window && !holds(window.getBoundingClientRect(), x, y, 2)) continue;
        const top = document.elementFromPoint(x, y);
        const cardOf = (one?: Element | null): unknown => one?.closest(".card, :has(> .card)");
        if ((element.closest("label") ?? element).contains(top) || (cardOf(element) && cardOf(top))) continue;
        if (!top) faults.add(`${name(element)} is out of the window`);
        else faults.add(`${name(element)} is ${top.contains(element) ? "clipped within" : "covered by"} ${name(top)}`);
      }
    }
  };
  /** Returns what scrolls an element, unless it has nothing more to show. */
  const scrollerOf = (element: Element): Element | undefined => {
    const scroller = element.parentElement?.closest(".scrolls, .sheet-body");
    if (!scroller || scroller.scrollHeight <= scroller.clientHeight) return undefined;
    if (scroller.clientHeight < leastScrollerPx) faults.add(`${name(scroller)} is too short to read`);
    return scroller;
  };

  const pageScrolls = root === document.body && document.querySelector(".page") !== null;
  const bringIntoView = (element: Element): void => {
    const { top, height } = element.getBoundingClientRect();
    if (pageScrolls) scrollBy({ top: top + height / 2 - innerHeight / 2, behavior: "instant" });
  };

  // What ignores the pointer is invisible to elementFromPoint, though it can still hide something.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(":not(.sparks) { pointer-events: auto !important }");
  document.adoptedStyleSheets = [sheet];

  for (const element of root.querySelectorAll("button, a, input, .card")) {
    bringIntoView(element);
    const box = element.getBoundingClientRect();
    if (element.matches(".blackjack .card") && box.width < leastCardPx)
      faults.add(`${name(element)} is too small to read`);
    // The points stay clear of its own corners, if those are round or tilted.
    const { borderTopLeftRadius, rotate } = getComputedStyle(element);
    const inset = Number.parseFloat(borderTopLeftRadius) > 16 || rotate !== "none" ? 0.25 * box.height : 5;
    if (isShown(element) && element.getClientRects().length === 1)
      probe(element, box, inset, inset, scrollerOf(element));
  }
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const element = text.parentElement;
    if (!element || element.closest("svg") || !text.textContent?.trim() || !isShown(element)) continue;
    bringIntoView(element);
    const abridged = styled(element, (style) => style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none");
    const button = element.closest(".button, .face")?.getBoundingClientRect();
    const range = new Range();
    range.selectNodeContents(text);
    for (const line of range.getClientRects()) {
      if (line.width < 6) continue;
      probe(element, line, 2, 0.35 * line.height, abridged ?? scrollerOf(element));
      const middle = line.top + line.height / 2;
      if (button && !abridged && !(holds(button, line.left + 3, middle) && holds(button, line.right - 3, middle)))
        faults.add(`${name(element)} spills out of its button or card`);
    }
  }
  document.adoptedStyleSheets = [];
  if (pageScrolls) scrollTo(0, 0);
  return [...faults];
}
