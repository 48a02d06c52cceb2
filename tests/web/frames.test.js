// The page's pictures beside those of the C++ painter, at rest and on the way.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';

import { exportPage, folder, open, openingJob, passTime, root, run, scrubTo, sideways, upright, useBrowser }
    from './support.js';

/**
 * Runs in the page. The two painters smooth edges differently, so it compares the mean colours of small squares, and
 * gives the greatest difference, from 0 to 255.
 */
async function differenceFrom([base64, background]) {
    const side = 12;
    const picture = document.getElementById('picture');
    const { width, height } = picture;
    const pixelsOf = (image) => {
        const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
        context.fillStyle = background;
        context.fillRect(0, 0, width, height);
        context.drawImage(image, 0, 0);
        return context.getImageData(0, 0, width, height).data;
    };
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const ours = pixelsOf(picture);
    const theirs = pixelsOf(await createImageBitmap(new Blob([bytes])));
    const across = Math.ceil(width / side);
    const sums = new Int32Array(4 * across * Math.ceil(height / side));
    for (let y = 0, index = 0; y < height; ++y) {
        for (let x = 0; x < width; ++x) {
            const square = Math.floor(y / side) * across + Math.floor(x / side);
            for (let channel = 0; channel < 4; ++channel, ++index)
                sums[4 * square + channel] += ours[index] - theirs[index];
        }
    }
    return sums.reduce((most, sum) => Math.max(most, Math.abs(sum)), 0) / side ** 2;
}

const tolerance = 40;
const locales = { en: 'en', zh_CN: 'zh-CN', zh_TW: 'zh-TW' };
const wordCount = join(root, 'sample-data/word-count.toml');
const exported = new Map();

/** Opens a job's page, and has the C++ painter paint its first stops in the same way. */
async function pageAndFrames({ job, language, theme, shape, grain, stops }) {
    if (!exported.has(job))
        exported.set(job, exportPage(job));
    const screen = shape === 'upright' ? upright : sideways;
    const page = await open(exported.get(job), { ...screen, locale: locales[language], colorScheme: theme });
    await page.selectOption('#grain', String(grain));
    const width = await page.evaluate(() => document.getElementById('picture').width);
    const background = await page.evaluate(() => document.documentElement.style.getPropertyValue('--surface'));
    const frames = run('tests/web_frames', job, language, theme, shape, width, grain, stops, folder);
    const differenceTo = (file) => page.evaluate(differenceFrom, [readFileSync(file, 'base64'), background]);
    return { page, frames, differenceTo };
}

describe('frames', () => {
    useBrowser();

    for (const setting of [
        { job: openingJob, language: 'en', theme: 'light', shape: 'wide', grain: 0, stops: 30 },
        { job: openingJob, language: 'zh_CN', theme: 'dark', shape: 'upright', grain: 0, stops: 30 },
        { job: wordCount, language: 'zh_TW', theme: 'light', shape: 'upright', grain: 0, stops: 30 },
        { job: openingJob, language: 'en', theme: 'dark', shape: 'wide', grain: 3, stops: 50 },
    ]) {
        const { job, language, theme, shape, grain } = setting;
        it(`play as in C++: ${job.split('/').pop()}, ${language}, ${theme}, ${shape}, grain ${grain}`, async (test) => {
            const { page, frames, differenceTo } = await pageAndFrames(setting);
            assert.ok(frames.length >= 30);
            await page.evaluate(() => document.getElementById('play').click());
            let greatest = 0;
            let last = { stop: '0', time: 0 };
            for (const [stop, time, file] of frames) {
                if (stop !== last.stop) {
                    // However long the rest is, the next frame starts the next way.
                    await passTime(page, 60_000);
                    last.time = 0;
                }
                await passTime(page, time - last.time);
                last = { stop, time };
                const difference = await differenceTo(file);
                assert.ok(difference < tolerance, `Stop ${stop} differs by ${difference} after ${time} ms`);
                greatest = Math.max(greatest, difference);
            }
            test.diagnostic(`${frames.length} frames, greatest difference ${greatest.toFixed(1)}`);
        });
    }

    it('are told apart from their neighbours by this comparison', async () => {
        const setting = { job: openingJob, language: 'en', theme: 'light', shape: 'wide', grain: 0, stops: 13 };
        const { page, frames, differenceTo } = await pageAndFrames(setting);
        // Stops 11 and 12 show the same cards, in another order.
        const [onTheWay, arrived] = frames.slice(-2).map(([, , file]) => file);
        await scrubTo(page, 12);
        assert.ok(await differenceTo(arrived) < tolerance);
        assert.ok(await differenceTo(onTheWay) > tolerance);
        await scrubTo(page, 11);
        assert.ok(await differenceTo(arrived) > tolerance);
    });
});
