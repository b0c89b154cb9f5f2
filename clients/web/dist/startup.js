// Offers a reload if the page's first scripts fail to arrive. It cannot import the catalogues, which are among them.
{
  const words = {
    en: ["The page did not finish loading.", "Try again"],
    ja: ["ページを読み込めませんでした。", "もう一度試す"],
    ko: ["페이지를 다 불러오지 못했습니다.", "다시 시도"],
  };
  const [text, retry] = navigator.languages.map((tag) => words[tag.slice(0, 2)]).find(Boolean) ?? words.en;
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const offerReload = () =>
    document
      .getElementById("starting")
      ?.replaceChildren(
        make("p", { role: "alert", textContent: text }),
        make("button", { className: "button", textContent: retry, onclick: () => location.reload() }),
      );
  addEventListener("vite:preloadError", offerReload);
  addEventListener("error", (event) => event.target instanceof HTMLScriptElement && offerReload(), true);
}
