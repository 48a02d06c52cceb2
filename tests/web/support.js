import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach, before } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';

import { chromium } from 'playwright-core';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const folder = mkdtempSync(join(tmpdir(), 'web-test-'));
export const openingJob = join(root, 'sample-data/secondary-sort.toml');

export const laptop = { viewport: { width: 1366, height: 680 } };
export const upright = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };
export const sideways = { viewport: { width: 844, height: 390 }, isMobile: true, hasTouch: true };

/** Runs a program of the build, and gives the lines that it prints, each cut at its tabs. */
export function run(program, ...args) {
    const options = { encoding: 'utf8', cwd: folder, stdio: 'pipe' };
    const printed = execFileSync(join(root, 'build', program), args.map(String), options);
    return printed.split('\n').filter((line) => line !== '').map((line) => line.split('\t'));
}

export function write(name, text) {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
}

let pages = 0;

export function exportPage(...args) {
    const file = join(folder, `page-${++pages}.html`);
    run('bin/shufflescope-cli', 'render', ...args, '-o', file);
    return file;
}

/** Time passes only when the test says so. */
function installClock() {
    let now = 0;
    let waiting = [];
    performance.now = () => now;
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.passTime = (milliseconds) => {
        now += milliseconds;
        const due = waiting;
        waiting = [];
        due.forEach((callback) => callback(now));
    };
}

const executablePath = process.env.CHROMIUM ?? '/usr/bin/chromium';
let browser;
let faults = [];

/** For a suite that opens pages. Any error of a page fails its test, and so does any request but for its own file. */
export function useBrowser() {
    before(async () => {
        browser = await chromium.launch({ executablePath, args: ['--disable-gpu'] });
    });
    afterEach(async () => {
        const found = faults;
        await Promise.all(browser.contexts().map((context) => context.close()));
        faults = [];
        assert.deepEqual(found, []);
    });
    after(async () => {
        await browser.close();
        rmSync(folder, { recursive: true });
    });
}

export async function open(file, options = laptop) {
    const page = await (await browser.newContext({ locale: 'en', offline: true, ...options })).newPage();
    const address = pathToFileURL(file).href;
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('request', (request) => request.url() !== address && faults.push(request.url()));
    await page.addInitScript(installClock);
    await page.goto(address);
    await page.waitForSelector('#app');
    // The first painting follows the first layout.
    await page.waitForFunction(() => document.getElementById('picture').width !== 300, null, { polling: 20 });
    return page;
}

/** In steps, since a frame passes at most one stop. */
export const passTime = (page, milliseconds, step = milliseconds) => page.evaluate(([all, each]) => {
    for (let passed = 0; passed < all; passed += each)
        window.passTime(each);
}, [milliseconds, step]);

export const scrubTo = (page, index) => page.locator('#position').fill(String(index));
export const textOf = (page, selector) => page.locator(selector).innerText();
export const waitForText = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor();
