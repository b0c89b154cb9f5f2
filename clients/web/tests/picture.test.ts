import { test } from "vitest";
import { seatSeven } from "./company";
import { desktop, phone, rig } from "./rig";

const { server, browser, visitor } = rig();

const layout = `
  body { margin: 0; display: flex; align-items: center; justify-content: center; gap: 36px; height: 100vh; background: #050807 }
  img { border-radius: 14px; box-shadow: 0 0 0 1px #ffffff26 }
  img + img { border-radius: 30px; box-shadow: 0 0 0 7px #1f2623, 0 0 0 8px #ffffff30 }`;

test.runIf(process.env.PICTURE)("the README's picture", async () => {
  const ada = await visitor("", desktop);
  await seatSeven(server, ada, "friday", "Grace");
  await ada.page.keyboard.press("?");
  await ada.sees("Split is best.");

  const bo = await visitor("play?game=ladder&cards=Ks+Kh+Kd+9s+9c+4d+Qh+2c", phone);
  await bo.bet(10);
  await bo.tap(bo.button("ladder.key.hint"));
  await bo.sees("This clears the rung");

  const page = await browser().newPage({ viewport: { width: 1748, height: 864 } });
  const shots = await Promise.all([ada, bo].map((person) => person.page.screenshot()));
  const images = shots.map((shot) => `<img src="data:image/png;base64,${shot.toString("base64")}">`);
  await page.setContent(`<style>${layout}</style>${images.join("")}`);
  await page.screenshot({ path: process.env.PICTURE, quality: 90 });
});
