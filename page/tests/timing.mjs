// Times a built page for `cargo bench`, and prints the milliseconds as JSON. After the page's file comes one of:
//
//   open                     from opening the file to its first picture, several times
//   solve LINK               from following a link to its optimum
//   keys LINK LEAD-IN KEYS   each key's handler, which leaves out the painting

import { pathToFileURL } from "node:url";
import { browser, Player } from "./player.mjs";

const [file, measure, link = "", leadIn = "", keys = ""] = process.argv.slice(2);
const address = pathToFileURL(file).href;
const context = await browser.newContext({ viewport: { width: 1366, height: 650 } });

/** @returns {Promise<number>} */
async function open() {
  const page = await context.newPage();
  await page.goto(address);
  const time = await page.evaluate(async () => {
    const { terminal } = (await running).grid;
    await new Promise((done) => terminal.write("", () => requestAnimationFrame(done)));
    return performance.now();
  });
  await page.close();
  return time;
}

/** @returns {Promise<number>} */
async function solve() {
  const { page } = await Player.at(context, address);
  return page.evaluate(async (link) => {
    const [driver, start] = [await running, performance.now()];
    const { terminal } = driver.grid;
    const row = (/** @type {number} */ y) => terminal.buffer.active.getLine(y)?.translateToString();
    const isSolved = () => /\[Play\].*Optimum \d/s.test(Array.from({ length: 8 }, (_, y) => row(y)).join());
    await new Promise((done) => {
      terminal.onWriteParsed(() => isSolved() && done(undefined));
      driver.step(() => driver.host.follow(link));
    });
    return performance.now() - start;
  }, link);
}

/** @returns {Promise<number[]>} */
async function press() {
  const { page } = await Player.at(context, `${address}#${encodeURIComponent(link)}`);
  return page.evaluate(async ([leadIn, keys]) => {
    const pause = (/** @type {number} */ time) => new Promise((done) => setTimeout(done, time));
    const driver = await running;
    await pause(300);
    driver.step(() => leadIn.split(" ").forEach((key) => driver.host.press(key, false)));
    await pause(300);
    const times = [];
    for (const key of keys.split(" ")) {
      const start = performance.now();
      dispatchEvent(new KeyboardEvent("keydown", { key }));
      times.push(performance.now() - start);
      // As fast as a key that is held down.
      await pause(30);
    }
    return times;
  }, [leadIn, keys]);
}

const times = [];
if (measure === "open") while (times.length < 7) times.push(await open());
if (measure === "solve") times.push(await solve());
if (measure === "keys") times.push(...(await press()));
console.log(JSON.stringify(times));
await browser.close();
