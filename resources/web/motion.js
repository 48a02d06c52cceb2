// The function between() of app/scene/motion.cpp. Change both together: ./dev test-web compares their frames.

import { Journeys, eased, ramp, swapShare } from './journeys.js';
import { Kind, Layer } from './types.js';

/** @import { Color, Mark, Point, Scene } from './types.js' */

/** @type {(from: number, to: number, share: number) => number} */
const mix = (from, to, share) => from + (to - from) * share;

/** @type {(from: number[], to: number[], share: number) => number[]} */
const mixEach = (from, to, share) => to.map((number, index) => mix(from[index], number, share));

/** @type {(from: Color, to: Color, share: number) => Color} */
const mixColors = (from, to, share) => (from && to ? mixEach(from, to, share) : to);

/** @type {(points: number[], x: number, y: number) => number[]} */
const shifted = (points, x, y) => points.map((number, index) => number + (index % 2 === 0 ? x : y));

/**
 * @param {Mark} from
 * @param {Mark} to
 * @param {number} share
 * @returns {Mark}
 */
function morph(from, to, share) {
    let points = mixEach(from.points, to.points, share);
    if (from.kind === Kind.text && from.text !== to.text && share > 0) {
        /** @param {number} axis */
        const offset = (axis) => (points[axis] + points[axis + 2] - to.points[axis] - to.points[axis + 2]) / 2;
        points = to.traveller === -1 ? to.points : shifted(to.points, offset(0), offset(1));
    }
    return {
        ...(share > 0 ? to : from),
        points,
        opacity: mix(from.opacity, to.opacity, share),
        fill: mixColors(from.fill, to.fill, share),
        stroke: mixColors(from.stroke, to.stroke, share),
        strokeWidth: mix(from.strokeWidth, to.strokeWidth, share),
        pixels: Math.round(mix(from.pixels, to.pixels, share)),
    };
}

/**
 * Moves a traveller's mark, which was laid out around `centre`, to where the traveller is now.
 * @param {Mark} mark
 * @param {Journeys} journeys
 * @param {Point} centre
 */
function carry(mark, journeys, centre) {
    const now = journeys.now(mark.traveller);
    const way = journeys.way(mark.traveller);
    mark.points = shifted(mark.points, now.x - centre.x, now.y - centre.y);
    if (journeys.liftOf(journeys.from, mark.traveller) > 0)
        mark.layer = Layer.passingCards;
    else if (Math.abs(way.x) + Math.abs(way.y) > 150)
        mark.layer = Math.max(mark.layer, Layer.raisedCards);
}

/** @param {Mark[]} marks */
export function sortByLayer(marks) {
    /** @param {Mark} mark */
    const owner = (mark) => (mark.traveller === -1 ? -(2 ** 31) : mark.traveller);
    /** @param {Mark} mark */
    const isOnTop = (mark) => Number(mark.traveller !== -1 && mark.kind === Kind.text);
    return marks.sort((a, b) => a.layer - b.layer || owner(a) - owner(b) || isOnTop(a) - isOnTop(b));
}

/**
 * The marks on the way from one scene to another.
 * @param {Scene} from
 * @param {Scene} to
 * @param {number} progress From 0 to 1.
 */
export function between(from, to, progress) {
    if (progress >= 1)
        return to.marks;
    const journeys = new Journeys(from, to, progress);
    const later = journeys.swaps ? ramp(progress, swapShare, 1) : progress;
    /** @param {Mark} mark */
    const progressOf = (mark) =>
        (mark.traveller === -1 || journeys.swaps ? later : journeys.progressOf(mark.traveller));
    const earlier = new Map(from.marks.map((mark) => [mark.id, mark]));

    const marks = [];
    /** @type {Map<number, number>} */
    const layers = new Map();
    for (const target of to.marks) {
        const source = earlier.get(target.id);
        const stays = source?.kind === target.kind && source.points.length === target.points.length;
        const share = eased(progressOf(target));
        const mark = stays ? morph(source, target, share) : { ...target };
        if (stays)
            earlier.delete(target.id);
        else
            mark.opacity *= ramp(progressOf(target), 0.12, 0.4);
        if (mark.traveller !== -1) {
            const start = journeys.start(mark.traveller);
            const finish = journeys.finish(mark.traveller);
            const centre = { x: mix(start.x, finish.x, share), y: mix(start.y, finish.y, share) };
            carry(mark, journeys, stays ? centre : finish);
            layers.set(mark.traveller, mark.layer);
        }
        marks.push(mark);
    }
    for (const source of from.marks.filter((mark) => earlier.has(mark.id))) {
        const mark = { ...source };
        const who = mark.traveller;
        const way = journeys.way(who);
        const departs = who !== -1 && !journeys.isInBoth(who) && (way.x !== 0 || way.y !== 0);
        mark.opacity *= 1 - (departs ? ramp(progressOf(mark), 0.35, 0.8) : ramp(progressOf(mark), 0, 0.25));
        if (who !== -1) {
            carry(mark, journeys, journeys.start(who));
            mark.layer = layers.get(who) ?? mark.layer;
        }
        if (mark.opacity > 0)
            marks.push(mark);
    }
    return sortByLayer(marks);
}
