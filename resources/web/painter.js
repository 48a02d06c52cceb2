// The function paintScene() of app/scene/painter.cpp, on a canvas.

import { Kind } from './types.js';

/** @import { Mark } from './types.js' */

const baselineDrop = 0.37;
/** A text that is narrower than its room is stretched this far at most, and centred in it. */
const mostStretch = 1.12;

/** For each language: its code, and the fonts for text and for code. Ours come first, in case the reader has them. */
export const scripts = [
    ['en', '"Noto Sans CJK JP", "Segoe UI", system-ui, sans-serif',
        '"Noto Sans Mono CJK JP", Consolas, Menlo, monospace'],
    ['zh-Hans', '"Noto Sans CJK SC", "PingFang SC", "Microsoft YaHei UI", sans-serif',
        '"Noto Sans Mono CJK SC", Consolas, Menlo, monospace'],
    ['zh-Hant', '"Noto Sans CJK TC", "PingFang TC", "Microsoft JhengHei UI", sans-serif',
        '"Noto Sans Mono CJK TC", Consolas, Menlo, monospace'],
];

/** @param {number[]} color */
const cssColor = ([red, green, blue, alpha]) => `rgba(${red}, ${green}, ${blue}, ${alpha})`;

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Mark} mark
 */
function traceBox(context, { points: [left, top, right, bottom], radius }) {
    const round = Math.max(0, Math.min(radius, (right - left) / 2, (bottom - top) / 2));
    context.roundRect(left, top, right - left, bottom - top, round);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Mark} mark
 */
function tracePath(context, { points, text: verbs }) {
    let start = 0;
    for (let index = 0; index < verbs.length; ++index) {
        const [x, y, ...curve] = points.slice(2 * index, 2 * index + 6);
        if (verbs[index] === 'M') {
            context.moveTo(x, y);
            start = 2 * index;
        } else if (verbs[index] === 'C') {
            context.bezierCurveTo(x, y, curve[0], curve[1], curve[2], curve[3]);
        } else if (verbs[index] === 'L') {
            context.lineTo(x, y);
            if (x === points[start] && y === points[start + 1])
                context.closePath();
        }
    }
}

/**
 * The reader's font is not the one that measured the text, so the text is fitted to its room.
 * @param {CanvasRenderingContext2D} context
 * @param {Mark} mark
 * @param {number} language
 */
function paintText(context, { points: [left, top, right, bottom], text, pixels, bold, code }, language) {
    context.font = `${bold ? 'bold ' : ''}${pixels}px ${scripts[language][code ? 2 : 1]}`;
    const width = context.measureText(text).width;
    if (width === 0)
        return;
    const stretch = Math.min(mostStretch, (right - left) / width);
    context.save();
    context.translate((left + right - width * stretch) / 2, (top + bottom) / 2 + baselineDrop * pixels);
    context.scale(stretch, 1);
    context.fillText(text, 0, 0);
    context.restore();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Mark[]} marks
 * @param {number} language
 */
export function paintMarks(context, marks, language) {
    context.lineJoin = 'round';
    // Our widths are those of unhinted text.
    context.textRendering = 'geometricPrecision';
    context.fontKerning = 'none';
    for (const mark of marks) {
        context.globalAlpha = mark.opacity;
        if (mark.fill)
            context.fillStyle = cssColor(mark.fill);
        if (mark.kind === Kind.text) {
            paintText(context, mark, language);
            continue;
        }
        context.beginPath();
        (mark.kind === Kind.box ? traceBox : tracePath)(context, mark);
        if (mark.fill)
            context.fill('evenodd');
        if (mark.stroke) {
            context.strokeStyle = cssColor(mark.stroke);
            context.lineWidth = mark.strokeWidth;
            context.setLineDash(mark.dashed ? [4 * mark.strokeWidth, 2 * mark.strokeWidth] : []);
            context.stroke();
        }
    }
}
