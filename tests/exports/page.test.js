import assert from "node:assert";
import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { disenib, folder, largestError, recipes, trained } from "./runs.js";

const browser = await chromium.launch({ executablePath: execFileSync("which", ["chromium"]).toString().trim() });
after(() => browser.close());
const file = join(folder, "page.html");
const recorded = fileURLToPath(new URL("../../resources/runs/recorded.disenib", import.meta.url));

// Fails if the page asks for anything, writes to the console, or is wider than a phone.
async function onPage(use, options = {}) {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 }, hasTouch: true, ...options });
  const noises = [];
  page.on("console", (message) => noises.push(message.text()));
  page.on("pageerror", (error) => noises.push(error.message));
  page.on("request", (request) => request.isNavigationRequest() || noises.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  await use(page);
  assert.deepEqual(noises, []);
  assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await page.close();
}

const pictureOf = (page, selector) => page.$$eval(selector, (all) => all.map((canvas) => canvas.toDataURL()).join());

for (const [name, flags] of Object.entries(recipes)) {
  test(`the page gives the program's codes and pictures: ${name}`, async () => {
    const { gallery: { shape, values }, latents } = trained(flags, "--page page.html");
    const first = (all) => all.slice(0, all.length / shape[0]);
    const classCount = first(latents.test_probabilities ?? []).length;
    const y = classCount ? Array.from({ length: classCount }, (_, label) => Number(label === latents.swap_y[0])) : first(latents.swap_y);
    await onPage(async (page) => {
      const [t, s, drawn] = await page.evaluate(([x, style, target]) => {
        const [model] = globalThis.disenib.models;
        const codes = model.encode(Float32Array.from(x));
        return [codes.t, codes.s, model.draw(Float32Array.from(style), Float32Array.from(target))].map((all) => [...all]);
      }, [first(values), first(latents.test_s), y]);
      // The page's weights are in half precision.
      assert(largestError([...t, ...s], [...first(latents.test_t), ...first(latents.test_s)]) < 0.02);
      assert(shape.length > 2 ? largestError(drawn.map((pixel) => 255 * pixel), first(latents.swap_images)) < 2
        : largestError(drawn, first(latents.swap_images), (value) => Math.max(1, Math.abs(value))) < 0.04);
      assert.equal(await page.locator("main :is(b, i, img)").count(), 0);
      if (name === "table with gaps") {
        assert.match(await page.innerText("#grid"), /<img src=x>[^]*<\/script><b>/);
      }
    });
  });
}

test("the recorded run is steered, drawn on and broken", async () => {
  disenib(`export ${recorded} --page page.html`);
  assert(statSync(file).size < 4e6);
  await onPage(async (page) => {
    const before = await pictureOf(page, "#redrawn");
    await page.locator("#sliders input").first().scrollIntoViewIfNeeded();
    const slider = await page.locator("#sliders input").first().boundingBox();
    await page.mouse.move(slider.x + slider.width / 2, slider.y + 16);
    await page.mouse.down();
    await page.mouse.move(slider.x + slider.width, slider.y + 16, { steps: 4 });
    await page.mouse.up();
    const dragged = await pictureOf(page, "#redrawn");
    assert.notEqual(dragged, before);
    await page.keyboard.press("Home");
    assert.notEqual(await pictureOf(page, "#redrawn"), dragged);

    await page.locator("#pad").scrollIntoViewIfNeeded();
    const pad = await page.locator("#pad").boundingBox();
    const touch = await page.context().newCDPSession(page);
    for (const [type, x, y] of [["touchStart", 0.25, 0.25], ["touchMove", 0.5, 0.24], ["touchMove", 0.72, 0.25], ["touchMove", 0.42, 0.85], ["touchEnd"]]) {
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints: x ? [{ x: pad.x + x * pad.width, y: pad.y + y * pad.height }] : [] });
    }
    await page.getByText("It reads 7.").waitFor({ timeout: 5000 });
    await page.fill("#text", "314");
    assert.equal(await page.locator("#written canvas").count(), 3);

    const grid = await pictureOf(page, "#grid canvas");
    const leaks = [];
    for (const way of ["by upper bounds (ours)", "by the paper's critic", "not at all"]) {
      await page.getByRole("button", { name: way }).click();
      leaks.push(parseFloat(await page.innerText("#gauges b.s")));
    }
    assert(leaks[0] < 0.15 && leaks[1] > 0.5 && leaks[2] > leaks[1]);
    assert.notEqual(await pictureOf(page, "#grid canvas"), grid);
    await page.click("#language");
    assert.equal(await page.innerText("#reading"), "它读作 7。");
  });
});

async function swipe(page, selector, ...points) {
  await page.locator(selector).first().scrollIntoViewIfNeeded();
  const box = await page.locator(selector).first().boundingBox();
  const touch = await page.context().newCDPSession(page);
  for (const [index, [x, y]] of points.entries()) {
    await touch.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints: [{ x: box.x + x, y: box.y + y }] });
    await page.waitForTimeout(40);
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.waitForTimeout(200);
}

test("a student on a phone", async () => {
  disenib(`export ${recorded} --page page.html`);
  await onPage(async (page) => {
    const places = () => page.$$eval("#sliders input", (all) => all.map((slider) => slider.valueAsNumber));
    const start = await places();
    await page.locator("#sliders input").first().scrollIntoViewIfNeeded();
    const scrolled = await page.evaluate(() => scrollY);
    await swipe(page, "#sliders input", [12, 22], [12, 0], [13, -40], [13, -120]);
    assert.deepEqual(await places(), start);
    assert(await page.evaluate(() => scrollY) > scrolled);
    await swipe(page, "#sliders input", [60, 22], [90, 22], [140, 23], [185, 23]);
    assert((await places())[0] > 90);

    await page.click("#classes button:nth-child(8)");
    const picture = await pictureOf(page, "#redrawn");
    await page.click("#language");
    assert.equal(await pictureOf(page, "#redrawn"), picture);
    await page.click("#language");
    await page.click("#way0");
    assert((await places())[0] > 80 && await page.innerText("#value") === "= 7");

    await swipe(page, "#pad", [20, 20]);
    await swipe(page, "#pad", [120, 120]);
    assert.match(await page.innerText("#reading"), /Draw one digit/);
    await page.fill("#text", "3.14");
    assert.equal(await page.innerText("#written"), ".");
    await page.fill("#text", "3x");
    assert.match(await page.innerText("#refusal"), /cannot write “x”/);

    for (const [choice, verdict] of [[0, /Not quite.*kept in s/], [1, /Right/]]) {
      await page.locator("fieldset button").nth(choice).click();
      assert.match(await page.innerText("fieldset p"), verdict);
    }
    const sides = await page.$$eval("button, input[type=range]", (all) => all.flatMap((it) => [it.offsetWidth, it.offsetHeight]));
    assert(sides.every((side) => side === 0 || side >= 44));
  }, { isMobile: true });
  await onPage(async (page) => {
    const boxes = [await page.locator("#redrawn").boundingBox(), await page.locator("#controls").boundingBox()];
    assert(Math.max(...boxes.map((box) => box.y + box.height)) - Math.min(...boxes.map((box) => box.y)) <= 340);
  }, { viewport: { width: 740, height: 340 } });
});

const steering = (page) => page.$$eval("#controls input", (all) => all.map((slider) => slider.valueAsNumber));

test("the pad keeps to one finger, and gives the chosen digit back", async () => {
  disenib(`export ${recorded} --page page.html`);
  await onPage(async (page) => {
    await page.click("#samples button:nth-child(3)");
    await page.locator("#sliders input").first().fill("95");
    const chosen = await steering(page);
    await page.click("#undo");
    await swipe(page, "#pad", [80, 150], [82, 60], [85, -30]);
    assert.deepEqual(await steering(page), chosen);
    await page.waitForTimeout(500); // the swipe has scrolled the page

    await swipe(page, "#pad", [80, 150], [82, 100], [85, 30]);
    assert.equal(await page.innerText("#reading"), "It reads 1.");
    const one = await pictureOf(page, "#pad");
    await swipe(page, "#pad", [40, 150], [42, 100], [45, 30]);
    assert(await pictureOf(page, "#pad") === one);
    await page.waitForTimeout(500);
    await page.click("#way0");
    await page.click("#clear");
    await page.click("#way2");
    assert.deepEqual(await steering(page), chosen);

    const seven = [[45, 45], [95, 44], [135, 45], [80, 150]];
    await swipe(page, "#pad", ...seven);
    const alone = await pictureOf(page, "#pad");
    assert.equal(await page.innerText("#reading"), "It reads 7.");
    await page.click("#undo");
    assert.deepEqual(await steering(page), chosen);

    const box = await page.locator("#pad").boundingBox();
    const touch = await page.context().newCDPSession(page);
    for (const [index, [x, y]] of seven.entries()) {
      const fingers = [{ id: 0, x: box.x + x, y: box.y + y }, { id: 1, x: box.x + 10 + 5 * index, y: box.y + 160 }];
      await touch.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints: fingers });
      await page.waitForTimeout(40);
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    assert(await pictureOf(page, "#pad") === alone);
  }, { isMobile: true });
});

test("on a small phone the picture stays with its sliders, and nothing covers the focus", async () => {
  disenib(`export ${recorded} --page page.html`);
  const isUncovered = (target) => {
    const { x, y, width, height } = target.getBoundingClientRect();
    return [2, height - 2].every((down) => target.contains(document.elementFromPoint(x + width / 2, y + down)));
  };
  for (const viewport of [{ width: 320, height: 480 }, { width: 900, height: 520 }]) {
    await onPage(async (page) => {
      await page.locator("fieldset button").last().focus();
      while (await page.evaluate(() => document.activeElement.id !== "reset")) {
        await page.keyboard.press("Shift+Tab");
        const focused = page.locator(":focus");
        assert(await focused.evaluate((it) => it.matches(".scroll")) || await focused.evaluate(isUncovered));
        if (viewport.width < 400 && await focused.evaluate((it) => it.type === "range")) {
          assert(await page.locator("#redrawn").evaluate(isUncovered));
        }
      }
    }, { viewport });
  }
});

test("an older browser runs the page, and a failure leaves the still picture", async () => {
  disenib(`export ${recorded} --page page.html`);
  for (const [removal, survivor] of [["delete Object.hasOwn; delete Array.prototype.at", "#sliders"], ["delete Element.prototype.replaceChildren", "#still img"]]) {
    const page = await browser.newPage();
    await page.addInitScript(removal);
    await page.goto(pathToFileURL(file).href);
    assert(await page.locator(survivor).isVisible());
    await page.close();
  }
});

test("with no script there is a picture, and what to do", async () => {
  disenib(`export ${recorded} --page page.html`);
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(pathToFileURL(file).href);
  assert((await page.locator("#still img").boundingBox()).height > 50);
  assert.match(await page.innerText("body"), /^DisenIB Explorer\s+This viewer cannot run the model/);
  await page.close();
});

test("a census row keeps its own values, and only changes are tinted", async () => {
  trained(recipes.table, "--page page.html");
  await onPage(async (page) => {
    assert.match(await page.innerText("#grid th"), /this row \((Fem|M)ale\)/);
    assert.equal(await page.locator("#row .changed").count(), 0);
    assert(await page.$$eval("#grid td + td", (cells) => cells.every((cell) => cell.classList.contains("changed") === (cell.textContent !== cell.parentElement.children[1].textContent))));
    assert(await page.$eval("#grid", (table) => table.offsetWidth <= table.parentElement.clientWidth));
    for (let row = 0; row < 10; ++row) {
      await page.locator("#sliders input").first().fill(String(10 * row));
      const headings = await page.locator("#grid th[scope=col]").allInnerTexts();
      const ownColumn = headings.indexOf(`as ${headings[0].match(/\((.*)\)/)[1]}`);
      assert.equal(await page.locator(`#grid .changed:nth-child(${ownColumn + 2})`).count(), 0);
      await page.click("#next");
    }
    const place = await page.locator("#next").boundingBox();
    for (let row = 0; row < 5; ++row) {
      await page.click("#next");
      assert.deepEqual(await page.locator("#next").boundingBox(), place);
    }
  });
});

test("a page holds the user's rows only on request", () => {
  trained(recipes["table with gaps"], "--page page.html");
  assert.match(readFileSync(file, "utf8"), /"samples":""/);
  disenib("export run.disenib --page page.html --samples");
  assert.doesNotMatch(readFileSync(file, "utf8"), /"samples":""/);
});

test("a page without samples holds none", async () => {
  disenib(`export ${recorded} --page page.html --no-samples`);
  assert.match(readFileSync(file, "utf8"), /"samples":""/);
  await onPage(async (page) => assert.match(await page.innerText("footer"), /invented/), { colorScheme: "dark" });
});
