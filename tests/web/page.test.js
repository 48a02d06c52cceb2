// Exported pages, used as a student would.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';

import {
    exportPage, folder, laptop, open, openingJob, passTime, root, run, scrubTo, sideways, textOf, upright, useBrowser,
    waitForText, write,
} from './support.js';

const captionOf = (page) => page.evaluate(() =>
    ['event', 'outcome'].map((id) => document.getElementById(id).textContent.replaceAll('\t', ' ')));
const pictureOf = (page) => page.evaluate(() => document.getElementById('picture').toDataURL());
const listed = (grain, language = 'en') =>
    run('bin/shufflescope-cli', '--language', language, 'render', openingJob, '--list', '--grain', grain)
        .map(([, , event, outcome = '']) => [event, outcome]);

const smallJob = (rows, rest = '') =>
    `format = 1\ninput.text = '''\n${rows}\n'''\nmap = { key = ["word: Text"], java = "emit(line);" }\n${rest}\n`;

/** Runs in the page. Notes each text that is painted, with its place and size on the screen. */
function watchTexts() {
    const fillText = CanvasRenderingContext2D.prototype.fillText;
    window.painted = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
        const { a, d, e, f } = this.getTransform();
        const box = this.canvas.getBoundingClientRect();
        const scale = box.width / this.canvas.width;
        const [width, size] = [this.measureText(text).width * a, /(\d+)px/.exec(this.font)[1] * d];
        window.painted.push(
            { text, x: box.left + e * scale, y: box.top + f * scale, width: width * scale, size: size * scale });
        fillText.call(this, text, x, y);
    };
}

async function textsAt(page, stop) {
    await page.evaluate(() => window.painted.splice(0));
    await scrubTo(page, stop);
    return page.evaluate(() => window.painted);
}

describe('a page', () => {
    useBrowser();
    let opening;
    before(() => {
        opening = exportPage(openingJob);
    });

    it('steps by key through the captions that the command line lists', async () => {
        const page = await open(opening);
        const tour = listed('tour');
        for (const caption of tour) {
            assert.deepEqual(await captionOf(page), caption);
            await page.keyboard.press('ArrowRight');
            await passTime(page, 20_000);
        }
        await page.keyboard.press('ArrowLeft');
        assert.deepEqual(await captionOf(page), tour.at(-2));
        await page.keyboard.press('Home');
        assert.equal(await textOf(page, '#count'), `1 / ${tour.length}`);
    });

    it('plays to the end, pauses, and starts again', async () => {
        const page = await open(opening);
        await page.keyboard.press(' ');
        await passTime(page, 20_000, 500);
        await page.click('#play');
        const paused = await textOf(page, '#count');
        assert.notEqual(paused, '1 / 30');
        await passTime(page, 20_000, 500);
        assert.equal(await textOf(page, '#count'), paused);
        await page.keyboard.press(' ');
        await passTime(page, 600_000, 5000);
        assert.equal(await textOf(page, '#count'), '30 / 30');
        await page.getByRole('button', { name: 'Play' }).click();
        assert.equal(await textOf(page, '#count'), '1 / 30');
    });

    it('keeps its place at another grain and in another language', async () => {
        const page = await open(opening);
        await page.selectOption('#grain', '3');
        await scrubTo(page, 300);
        assert.deepEqual(await captionOf(page), listed('comparison')[300]);
        await page.selectOption('#language', { label: '繁體中文' });
        assert.deepEqual(await captionOf(page), listed('comparison', 'zh_TW')[300]);
        await page.selectOption('#grain', '0');
        assert.deepEqual(await captionOf(page), listed('comparison', 'zh_TW')[300]);
        assert.equal(await textOf(page, '#output h2'), '輸出');
    });

    it('opens as the browser prefers, unless its author chose', async () => {
        const look = (page) => page.evaluate(() =>
            [document.documentElement.lang, document.documentElement.style.colorScheme]);
        const reader = { ...laptop, locale: 'zh-HK', colorScheme: 'dark' };
        const page = await open(opening, reader);
        assert.deepEqual(await look(page), ['zh-Hant', 'dark']);
        const dark = await pictureOf(page);
        await page.click('#theme');
        assert.notEqual(await pictureOf(page), dark);
        const chosen = exportPage(write('a.toml', smallJob('a')), '--language', 'zh_CN', '--theme', 'light');
        assert.deepEqual(await look(await open(chosen, reader)), ['zh-Hans', 'light']);
    });

    it('shows the output that the engine writes', async () => {
        run('bin/shufflescope-cli', 'run', openingJob, '-o', 'parts');
        const page = await open(opening);
        assert.deepEqual(await page.locator('.file h3').allInnerTexts(), [0, 1, 2].map((part) => `part-r-0000${part}`));
        for (const part of [0, 1, 2]) {
            const lines = await page.locator('.file').nth(part).locator('.lines div').allTextContents();
            assert.equal(lines.join('\n') + '\n', readFileSync(join(folder, `parts/part-r-0000${part}`), 'utf8'));
        }
    });

    it('follows the card that is tapped, to its group', async () => {
        const page = await open(opening, upright);
        await page.evaluate(watchTexts);
        const card = (await textsAt(page, 8)).find(({ text }) => text === '20');
        const plain = await pictureOf(page);
        await page.touchscreen.tap(card.x + 2, card.y - 2);
        assert.equal(await textOf(page, '#follow mark'), '(20, 21)');
        assert.notEqual(await pictureOf(page), plain);
        assert.equal(await page.locator('.followed').textContent(), '20\t21');
        await page.tap('#next-of-record');
        assert.match((await captionOf(page)).join(), /\(20, 21\)/);
        await page.getByRole('button', { name: 'group 2' }).tap();
        assert.match(await page.getAttribute('#picture', 'aria-label'), /ReduceTask 2.*call 2/);
        await page.tap('#stop-following');
        assert.ok(await page.isHidden('#follow'));
    });

    it('jumps to a phase, and steps by swipe', async () => {
        const page = await open(opening, upright);
        await page.locator('#phases').getByText('Merge').tap();
        assert.equal(await textOf(page, '[aria-current]'), 'Merge');
        await scrubTo(page, 0);
        const touch = await page.context().newCDPSession(page);
        for (const [type, x] of [['touchStart', 300], ['touchMove', 200], ['touchMove', 100], ['touchEnd']])
            await touch.send('Input.dispatchTouchEvent', { type, touchPoints: x ? [{ x, y: 300 }] : [] });
        await waitForText(page, '#count', '2 / 30');
    });

    for (const [name, screen] of Object.entries({ upright, sideways, laptop })) {
        it(`can be read whole on its screen: ${name}`, async () => {
            for (const locale of ['en', 'zh-CN']) {
                const page = await open(opening, { ...screen, locale });
                await page.evaluate(watchTexts);
                await page.locator('#frame').evaluate((frame) => frame.scrollIntoView());
                for (let stop = 29; stop >= 0; --stop) {
                    assert.ok(Math.min(...(await textsAt(page, stop)).map(({ size }) => size)) > 11.9);
                    const cut = await page.evaluate(() => {
                        const { scrollHeight, clientHeight } = document.getElementById('caption');
                        return scrollHeight - clientHeight;
                    });
                    assert.ok(cut <= 1, `The caption of stop ${stop} is cut`);
                }
                const boxes = await Promise.all(['#picture', '#caption', '#play', '#position']
                    .map((part) => page.locator(part).boundingBox()));
                const height = Math.max(...boxes.map((box) => box.y + box.height)) - boxes[0].y;
                assert.ok(height <= screen.viewport.height + 1);
                assert.ok(await page.evaluate(() => document.documentElement.scrollWidth) <= screen.viewport.width);
            }
        });
    }

    it('fits the text of a wider font into the same room', async () => {
        const page = await open(opening);
        await page.evaluate(watchTexts);
        const ours = await textsAt(page, 2);
        await page.evaluate(() => {
            document.getElementById('picture').getContext('2d').letterSpacing = '3px';
        });
        await scrubTo(page, 1);
        const theirs = await textsAt(page, 2);
        assert.equal(theirs.length, ours.length);
        ours.forEach(({ x, width }, index) =>
            assert.ok(Math.abs(theirs[index].x - x) < 0.5 && Math.abs(theirs[index].width - width) < 1));
    });

    it('keeps as text what looks like HTML', async () => {
        const odd = '</script><img src=x><!-- %1 %7 &amp;';
        const job = write('odd.toml', smallJob(odd));
        const page = await open(exportPage(job, '--title', `</title>${odd}`, '--variation', `<b>x</b>=${job}`));
        assert.equal(await page.title(), `</title>${odd}`);
        assert.equal(await page.locator('.lines div').textContent(), odd);
        assert.deepEqual(await page.locator('#variation option').allTextContents(), [`</title>${odd}`, '<b>x</b>']);
        await page.click('.lines div');
        assert.match(await textOf(page, '#follow mark'), /<\/script>/);
        assert.equal(await page.locator('img').count(), 0);
        const policy = await page.getAttribute('meta[http-equiv]', 'content');
        assert.match(policy, /^default-src 'none'; script-src 'sha256-/);
    });

    it('switches between variations at the same place', async () => {
        const descending = write('down.toml', smallJob('b\nc\na', 'sort.by = ["word desc"]'));
        const ascending = write('up.toml', smallJob('b\nc\na'));
        const page = await open(exportPage(ascending, '--variation', `Z to A=${descending}`));
        await page.keyboard.press('End');
        await page.selectOption('#variation', { label: 'Z to A' });
        await waitForText(page, '.lines', /^cba$/);
        assert.equal(await page.getAttribute('#picture', 'aria-label'), 'The result');
    });

    it('goes on through the jobs of a chain, and back', async () => {
        const project = join(root, 'sample-data/projects/word-ranking/job.toml');
        const page = await open(exportPage(project, '--grain', 'tour'));
        const first = await textOf(page, '#files');
        await page.keyboard.press('End');
        await page.click('#forward');
        await waitForText(page, '#count', /^1 \//);
        assert.equal(await page.inputValue('#job'), '1');
        assert.notEqual(await textOf(page, '#files'), first);
        await page.click('#back');
        await waitForText(page, '#count', /^(\d+) \/ \1$/);
        assert.equal(await textOf(page, '#files'), first);
    });

    it('asks a lesson\'s questions, hides their answers, and marks them', async () => {
        const lesson = join(root, 'resources/lessons/03-secondary-sort.toml');
        const page = await open(exportPage(lesson, '--grain', 'tour'), upright);
        assert.ok(await page.isHidden('#output') && await page.isHidden('#explanation'));
        assert.equal(await page.locator('#phases button:enabled').count(), 0);
        await page.getByText('Yes, both start with 50').tap();
        await page.tap('#watch');
        assert.ok(await page.isHidden('#verdict'));
        await passTime(page, 60_000, 1000);
        assert.equal(await textOf(page, '#verdict'),
            '× You said: Yes, both start with 50\nThe answer: No, a new call starts');
        assert.match((await captionOf(page)).join(), /\(50, 52\)/);
        assert.ok(await page.isVisible('#output') && await page.isVisible('#explanation code'));

        await page.tap('#toExplanation');
        await page.waitForSelector('#toExplanation', { state: 'detached' });

        await page.tap('#nextPage');
        await page.getByLabel('38').tap();
        await page.selectOption('#language', { label: '简体中文' });
        await page.tap('#skip');
        assert.equal(await textOf(page, '#verdict'), '✓ 答对了：38');
        await page.tap('#nextPage');
        await waitForText(page, '#question', '(50, 51)');
        await page.tap('#nextPage');
        await waitForText(page, '#score', '3 个预测中，答对了 1 个');
    });

    it('marks a typed answer as the window does', async () => {
        const question = `[[lesson.page]]\ntext = "<i>x</i>"\nquestion = "How many groups?"\nmeasure = "groups"
            from = { step = "map-start" }\nto = { step = "group-end" }\n`;
        const typed = [['2', true], [' ２ ', true], ['2 Groups', true], ['共2组', true], ['2万', false], ['3', false]];
        const lesson = smallJob('a\nb\na', `[lesson]\ntitle = "Typed"\n${question.repeat(typed.length)}`);
        const page = await open(exportPage(write('typed.toml', lesson)));
        assert.equal(await textOf(page, '#text'), '<i>x</i>');
        for (const [number, [answer, isRight]] of typed.entries()) {
            if (number > 0)
                await page.click('#nextPage');
            await page.locator('#typed').pressSequentially(answer);
            await page.keyboard.press('Enter');
            await passTime(page, 300_000, 5000);
            assert.equal(await page.getAttribute('#verdict', 'class'), isRight ? 'right' : 'wrong', answer);
        }
    });
});
