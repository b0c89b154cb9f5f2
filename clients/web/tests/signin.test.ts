import { expect, test } from "vitest";
import { phone, rig, type Visitor } from "./rig";

const { server, stranger, visitor } = rig();

const storedKeys = ({ page }: Visitor): Promise<string[]> => page.evaluate(() => Object.keys(localStorage).sort());
const cookies = async ({ page }: Visitor) => (await page.context().cookies()).map(({ value }) => value);

/** Does what Safari does after a week away. */
async function returnWithoutStorage(person: Visitor): Promise<void> {
  await person.page.evaluate(() => localStorage.clear());
  await person.page.reload();
}

async function signOutFromElsewhere(person: Visitor): Promise<void> {
  const { code } = await server.as(await person.token()).dealer.createLinkCode({});
  const { dealer } = server.as((await server.as("").dealer.redeemLinkCode({ code })).token);
  const { devices } = await dealer.listDevices({});
  await dealer.signOutDevice({ id: devices.find(({ current }) => !current)?.id });
}

test("the sign-in outlives local storage, and a script cannot read its cookie", async () => {
  const ada = await visitor();
  await returnWithoutStorage(ada);
  await ada.sees("Hello, Ada");
  expect(await ada.page.evaluate(() => document.cookie)).toBe("");
});

test("a browser that has only the stored token of an earlier release gets the cookie", async () => {
  const { dealer } = server.as("");
  const [{ id }, { token }] = await Promise.all([dealer.getInfo({}), dealer.register({ name: "Grace" })]);
  const localStorage = [
    { name: "feltwire.tokens", value: JSON.stringify({ [id]: token }) },
    { name: "feltwire.hosted", value: '["7"]' },
  ];
  const origins = [{ origin: new URL(server.url).origin, localStorage }];
  const grace = await stranger({ ...phone, storageState: { cookies: [], origins } });
  await grace.go();
  await grace.sees("Hello, Grace");
  expect(await storedKeys(grace)).toContain("feltwire.hosted");
  await expect.poll(() => cookies(grace), { timeout: 30_000 }).toEqual([token]);
  await returnWithoutStorage(grace);
  await grace.sees("Hello, Grace");
});

test("a sign-out from another device leaves nothing of the player, in an open page or a closed one", async () => {
  for (const open of [true, false]) {
    const ada = await visitor("play?invite=hers");
    await ada.reachHand();
    await ada.page.evaluate(() => {
      localStorage["feltwire.of_a_page_not_loaded"] = "1";
      localStorage["feltwire.language"] = '"en"';
    });
    expect(await storedKeys(ada)).toEqual(expect.arrayContaining(["feltwire.waiting", "feltwire.shoes"]));
    const token = await ada.token();
    if (!open) await ada.page.goto(`${server.url}healthz`);
    await signOutFromElsewhere(ada);
    if (!open) await ada.go();
    await ada.sees(ada.says("sign_in.signed_out"));
    await ada.scan("signed out");
    expect(await storedKeys(ada)).toEqual(["feltwire.language", "feltwire.tokens"]);
    expect(await ada.page.evaluate(() => JSON.stringify(localStorage))).not.toContain(token);
    expect(await cookies(ada)).toEqual([]);
    await ada.giveName("Next");
    await ada.sees("Hello, Next");
    expect(await ada.balance()).toBe("1,000");
  }
});

test("the host's link signs a player in once they agree, and so does the token when it is pasted", async () => {
  const ada = await stranger();
  await ada.go();
  await ada.giveName("Lost");
  const reset = async (): Promise<{ link: string; token: string }> =>
    JSON.parse(await server.admin("reset-token", "Lost", "--json"));
  const [stale, fresh] = [await reset(), await reset()];

  const replacement = await stranger();
  await replacement.page.goto(stale.link);
  await replacement.sees(replacement.says("sign_in.link_over"));
  await replacement.page.goto(fresh.link);
  await replacement.sees(/signs you in as Lost#\w{4}, who has 1,000 chips/);
  expect(replacement.page.url()).not.toContain(fresh.token);
  await replacement.scan("sign-in link");
  await replacement.button("players.sign_in").click();
  await replacement.sees("Hello, Lost");

  await ada.sees(ada.says("sign_in.signed_out"));
  await ada.page.getByRole("link", { name: ada.says("players.have_code") }).click();
  await ada.page.getByLabel(ada.says("players.code")).fill(` ${fresh.token} `);
  await ada.button("players.sign_in").click();
  await ada.sees("Hello, Lost");
});
