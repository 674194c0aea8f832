"use strict";
// Carries input, time and spare moments to the app. It knows no rule of the game.

/** How long a search may run between looks at the keys, and between frames, in milliseconds. */
const WORK_SLICE = 2;
const REFRESH = 100;

/** The pixels of a wheel's turn that count as one step. */
const WHEEL_STEP = 40;

/** Well past what a book may have, so that a huge file is refused without being read whole. */
const MOST_BOOK_BYTES = 2 ** 22;

/**
 * @param {string} selector
 * @returns {HTMLElement}
 */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/**
 * @param {string} selector
 * @returns {Promise<Uint8Array<ArrayBuffer>>} what the element holds, gzipped and in Base64
 */
async function embedded(selector) {
  const text = atob(find(selector).textContent);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at += 1) bytes[at] = text.charCodeAt(at);
  const unzipped = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unzipped).arrayBuffer());
}

/** @returns {string} the date where the player is, as in 2027-03-01 */
function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Runs the app. While nothing moves and nothing is searched for, it sets no timer. */
class Driver {
  clock = performance.now();
  /** @type {number | undefined} */
  timer;
  /** @type {string | undefined} */
  lineToCopy;
  /** It brings the next slice of a search. A timer would leave 4 ms idle between slices. */
  wakeUp = new MessageChannel();
  isWaking = false;
  wasBusy = false;

  /**
   * @param {wasm_bindgen.Host} host
   * @param {Grid} grid
   */
  constructor(host, grid) {
    this.host = host;
    this.grid = grid;
    this.wakeUp.port1.onmessage = () => this.work();
  }

  /**
   * Lets time pass, gives the app some input, and shows what comes of it.
   * @param {() => unknown} [input]
   * @returns {void}
   */
  step(input) {
    const now = performance.now();
    this.host.tick(now - this.clock, today());
    this.clock = now;
    input?.();
    this.show();

    const wait = this.host.next_change();
    clearTimeout(this.timer);
    this.timer = wait === undefined ? undefined : window.setTimeout(() => this.step(), wait);
    this.workSoon();
    if (this.host.take_quit()) openMenu(this.host);
  }

  /** @returns {void} */
  workSoon() {
    if (!this.isWaking) this.wakeUp.port2.postMessage(undefined);
    this.isWaking = true;
  }

  /**
   * Gives the app a spare moment. What it finds is shown when it is done, and from time to time before.
   * @returns {void}
   */
  work() {
    this.isWaking = false;
    const now = performance.now();
    const isBusy = this.host.work();
    let hasMore = isBusy;
    while (hasMore && performance.now() < now + WORK_SLICE) hasMore = this.host.work();

    if (isBusy ? now - this.clock >= REFRESH : this.wasBusy) this.step();
    if (isBusy) this.workSoon();
    this.wasBusy = isBusy;
  }

  /** @returns {void} */
  show() {
    const { terminal } = this.grid;
    this.host.save();
    terminal.write(this.host.frame(terminal.cols, terminal.rows));

    const line = this.host.line_to_copy();
    // Text on a canvas cannot be selected, so it is also put where it can.
    const field = /** @type {HTMLInputElement} */ (find("#line"));
    field.hidden = line === undefined;
    if (line !== undefined && line !== field.value) field.value = line;
    if (line !== undefined && this.lineToCopy === undefined) field.select();
    this.lineToCopy = line;

    const sentence = this.host.sentence();
    if (find("#sentence").textContent !== sentence) find("#sentence").textContent = sentence;
  }
}

/**
 * @param {wasm_bindgen.Host} host
 * @returns {void}
 */
function openMenu(host) {
  find("#kept").textContent = host.is_saving()
    ? "Your progress is kept in this browser. To leave, close the tab."
    : "This browser is not keeping your progress. Save it as a file before you close the tab.";
  // Erasing is offered only just after a file has been saved.
  find("#saved").hidden = true;
  /** @type {HTMLDialogElement} */ (find("dialog")).showModal();
}

/**
 * @param {Driver} driver
 * @returns {void}
 */
function listenToKeys(driver) {
  const { host } = driver;
  const isInMenu = () => find("dialog").hasAttribute("open");
  addEventListener("keydown", (event) => {
    // Some layouts need AltGr or Option for plain signs.
    const isSign = event.getModifierState("AltGraph") || (event.altKey && /^[!-/:-@[-`{-~]$/.test(event.key));
    const isBrowsers = (event.ctrlKey || event.metaKey || event.altKey) && !isSign;
    if (isBrowsers || isInMenu()) return;
    driver.step(() => host.press(event.key, event.shiftKey) && event.preventDefault());
  });
  addEventListener("paste", (event) => {
    if (isInMenu()) return;
    event.preventDefault();
    driver.step(() => host.paste(event.clipboardData?.getData("text") ?? ""));
  });

  // A keyboard on a screen may give text without saying which keys were pressed.
  const typing = /** @type {HTMLInputElement} */ (find("#typing"));
  typing.addEventListener("input", () => {
    driver.step(() => [...typing.value].forEach((symbol) => host.press(symbol, false)));
    typing.value = "";
  });
  find("#keyboard").addEventListener("click", () => typing.focus());
  find("#back").addEventListener("click", () => driver.step(() => host.press("Escape", false)));
}

/**
 * @param {Driver} driver
 * @returns {void}
 */
function listenToPointer(driver) {
  const { host, grid } = driver;
  let [wheeled, swipedFrom] = [0, 0];
  grid.element.addEventListener("pointerdown", (event) => {
    swipedFrom = event.clientY;
    if (event.button === 0) driver.step(() => host.point(...grid.under(event), true));
  });
  grid.element.addEventListener("pointerup", (event) => {
    if (event.button === 0) driver.step(() => host.point(...grid.under(event), false));
  });
  grid.element.addEventListener("pointermove", (event) => {
    const swiped = swipedFrom - event.clientY;
    if (event.pointerType !== "touch" || Math.abs(swiped) < grid.cell().height) return;
    swipedFrom = event.clientY;
    driver.step(() => host.scroll(Math.sign(swiped)));
  });
  grid.element.addEventListener("wheel", (event) => {
    // With Ctrl, it zooms. A touchpad sends many small turns.
    if (event.ctrlKey) return;
    wheeled += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * WHEEL_STEP;
    if (Math.abs(wheeled) < WHEEL_STEP) return;
    driver.step(() => host.scroll(Math.sign(wheeled)));
    wheeled = 0;
  }, { passive: true });
}

/**
 * @param {Driver} driver
 * @returns {void}
 */
function listenToFiles(driver) {
  const { host } = driver;
  const menu = /** @type {HTMLDialogElement} */ (find("dialog"));
  /** @param {File | undefined} file */
  const openBook = async (file) => {
    if (!file) return;
    const bytes = new Uint8Array(await file.slice(0, MOST_BOOK_BYTES).arrayBuffer());
    menu.close();
    driver.step(() => host.open_book(file.name, bytes));
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    openBook(event.dataTransfer?.files[0]);
  });
  const picker = /** @type {HTMLInputElement} */ (find("#file"));
  picker.addEventListener("change", () => openBook(picker.files?.[0]).then(() => (picker.value = "")));

  // A frame in a learning platform may forbid forms, so this one is never submitted.
  const pupil = /** @type {HTMLInputElement} */ (find("#pupil"));
  find("#hand-in button").addEventListener("click", (event) => {
    event.preventDefault();
    if (!pupil.reportValidity()) return;
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([host.progress()], { type: "application/json" }));
    link.download = `${pupil.value.trim()}.json`;
    link.click();
    find("#saved b").textContent = `Look for ${link.download} in your downloads.`;
    find("#saved").hidden = false;
  });
  find("#forget").addEventListener("click", () => {
    if (!confirm("Only the file will have your progress. Erase it from this browser?")) return;
    host.forget();
    location.reload();
  });
  find("#menu").addEventListener("click", () => openMenu(host));
  find("#close").addEventListener("click", () => menu.close());
  menu.addEventListener("close", () => driver.grid.element.focus());
}

/** @returns {string} what follows the `#` of the page's address */
function fragment() {
  // Unlike decodeURIComponent, this leaves a stray % as it is.
  return new URLSearchParams(`=${location.hash.slice(1).replace(/[+&]/g, encodeURIComponent)}`).get("") ?? "";
}

/** @returns {Promise<Driver>} */
async function start() {
  await wasm_bindgen({ module_or_path: await embedded("#program") });
  const animation = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  const address = location.href.split("#")[0];
  const host = new wasm_bindgen.Host(await embedded("#book"), address, today(), animation);
  const driver = new Driver(host, new Grid(find("#screen")));
  const refit = () => driver.step(() => driver.grid.fit());
  const follow = () => driver.step(() => host.follow(fragment()));
  if (fragment()) host.follow(fragment());
  refit();
  new ResizeObserver(refit).observe(driver.grid.element);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", refit);
  addEventListener("hashchange", follow);
  addEventListener("storage", () => driver.step(() => host.catch_up()));
  [listenToKeys, listenToPointer, listenToFiles].forEach((listen) => listen(driver));
  driver.grid.element.focus();
  return driver;
}

/** The running page, for its tests and the console. */
const running = start();
running.catch((error) => {
  find("#trouble").textContent = `pots cannot run in this browser: ${error}`;
});
