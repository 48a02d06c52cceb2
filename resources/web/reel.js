// Reads the scenes that app/render/web/reel.h describes.

import { Kind } from './types.js';

/** @import { Color, ItemTable, Mark, Point, Scene } from './types.js' */

/**
 * The JSON in one of the page's blocks of data.
 * @param {string} base64
 * @returns {Promise<any>}
 */
export function unpack(base64) {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'))).json();
}

/**
 * The numbers of the items of every frame.
 * @param {number[][]} reel
 */
export function unwind(reel) {
    /** @type {number[]} */
    let before = [];
    let tableCursor = 0;
    return reel.map((pieces) => {
        const items = [];
        let cursor = 0;
        for (let piece = 0; piece < pieces.length; piece += 2) {
            const length = pieces[piece + 1];
            if (length > 0)
                cursor += pieces[piece];
            else
                tableCursor += pieces[piece];
            for (let taken = 0; taken < Math.abs(length); ++taken)
                items.push(length > 0 ? before[cursor++] : tableCursor++);
        }
        before = items;
        return items;
    });
}

/**
 * @param {number} argb
 * @returns {Color}
 */
function colorOf(argb) {
    return argb === 0 ? null : [(argb >> 16) & 255, (argb >> 8) & 255, argb & 255, (argb >>> 24) / 255];
}

/**
 * @param {number[]} steps In eighths of a pixel, each from the point before. A size is the step to the far corner.
 * @param {Point} [origin]
 */
function pointsOf(steps, origin = { x: 0, y: 0 }) {
    const last = [origin.x, origin.y];
    return steps.map((step, index) => (last[index % 2] += step / 8));
}

/**
 * @param {number[]} item
 * @param {ItemTable} table
 * @param {Scene} scene Its places are known.
 * @param {boolean} isDark
 * @returns {Mark}
 */
function markOf([kind, styleNumber, traveller, id, ...rest], table, scene, isDark) {
    const style = table.styles[styleNumber];
    const [layer, opacity, strokeWidth, radius, dashed, pixels, bold, code] = style.slice(4);
    return {
        kind, id, traveller, layer, pixels,
        text: kind === Kind.box ? '' : table.texts[rest[0]],
        points: pointsOf(rest.slice(kind === Kind.box ? 0 : 1), scene.places.get(traveller)),
        fill: colorOf(style[isDark ? 2 : 0]),
        stroke: colorOf(style[isDark ? 3 : 1]),
        opacity: opacity / 1000,
        strokeWidth: strokeWidth / 8,
        radius: radius / 8,
        dashed: dashed === 1,
        bold: bold === 1,
        code: code === 1,
    };
}

/**
 * @param {number[]} items
 * @param {ItemTable} table
 * @param {boolean} isDark
 */
export function sceneOf(items, table, isDark) {
    /** @type {Scene} */
    const scene = {
        marks: [], hotspots: [], places: new Map(), docks: new Map(),
        swap: { first: -1, second: -1, lift: 0 }, movesInStep: false,
    };
    for (const item of items.map((number) => table.items[number])) {
        const [kind, ...fields] = item;
        if (kind === Kind.place || kind === Kind.dock) {
            const [who, x, y] = fields;
            (kind === Kind.place ? scene.places : scene.docks).set(who, { x: x / 256, y: y / 256 });
        } else if (kind === Kind.hotspot) {
            const [record, step, job, tooltip, ...rect] = fields;
            const points = pointsOf(rect, scene.places.get(record));
            scene.hotspots.push({ record, step, job, points, tooltip: table.texts[tooltip] });
        } else if (kind === Kind.swap) {
            scene.swap = { first: fields[0], second: fields[1], lift: fields[2] / 8 };
        } else if (kind === Kind.inStep) {
            scene.movesInStep = true;
        } else {
            scene.marks.push(markOf(item, table, scene, isDark));
        }
    }
    return scene;
}
