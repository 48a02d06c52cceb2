// The class Journeys of app/scene/motion.cpp. Change both together: ./dev test-web compares their frames.

/** @import { Point, Scene } from './types.js' */

export const swapShare = 0.75;
const latestStart = 0.55;
const mostAtOnce = 3;

/** @type {(progress: number, begin: number, end: number) => number} */
export const ramp = (progress, begin, end) => Math.min(1, Math.max(0, (progress - begin) / (end - begin)));

/** @type {(progress: number) => number} */
export const eased = (progress) => (1 - Math.cos(Math.PI * progress)) / 2;

/**
 * As Qt rounds: halves go away from 0.
 * @param {number} number
 */
const rounded = (number) => Math.sign(number) * Math.round(Math.abs(number)) + 0;

/** @type {(who: number, scene: Scene, other: Scene) => Point} */
const endOf = (who, scene, other) =>
    scene.places.get(who) ?? scene.docks.get(who) ?? other.docks.get(who) ?? other.places.get(who) ?? { x: 0, y: 0 };

/** Works out where each traveller is on its way. */
export class Journeys {
    /**
     * @param {Scene} from
     * @param {Scene} to
     * @param {number} progress
     */
    constructor(from, to, progress) {
        this.from = from;
        this.to = to;
        /** The swap that the first scene announces takes place on this way. */
        this.swaps = this.carriesOut(from);
        this.progress = this.swaps ? ramp(progress, 0, swapShare) : progress;
        this.delays = this.stagger();
    }

    /** @param {number} who */
    start(who) {
        return endOf(who, this.from, this.to);
    }

    /** @param {number} who */
    finish(who) {
        return endOf(who, this.to, this.from);
    }

    /** @param {number} who */
    way(who) {
        return { x: this.finish(who).x - this.start(who).x, y: this.finish(who).y - this.start(who).y };
    }

    /** @param {number} who */
    isInBoth(who) {
        return this.from.places.has(who) && this.to.places.has(who);
    }

    /** @param {number} who */
    progressOf(who) {
        const delay = this.delays.get(who) ?? 0;
        return ramp(this.progress, delay, delay + 1 - (this.delays.size > 0 ? latestStart : 0));
    }

    /** @param {number} who */
    now(who) {
        const progress = this.progressOf(who);
        const start = this.start(who);
        const way = this.way(who);
        const lift = Math.max(this.liftOf(this.from, who), this.liftOf(this.to, who));
        if (lift > 0) {
            const out = eased(Math.min(ramp(progress, 0, 0.3), ramp(1 - progress, 0, 0.3)));
            const along = eased(ramp(progress, 0.2, 0.8));
            return { x: start.x + way.x * along, y: start.y + way.y * along - lift * out * (way.x < 0 ? -1 : 1) };
        }
        const t = eased(progress);
        return { x: start.x + way.x * (1.5 * t * (1 - t) + t * t * t), y: start.y + way.y * t * t * (3 - 2 * t) };
    }

    /** @param {Scene} scene */
    carriesOut({ swap: { first, second } }) {
        return this.isInBoth(first) && this.isInBoth(second) &&
            (this.start(first).x < this.start(second).x) !== (this.finish(first).x < this.finish(second).x);
    }

    /**
     * @param {Scene} scene
     * @param {number} who
     */
    liftOf(scene, who) {
        return (scene.swap.first === who || scene.swap.second === who) && this.carriesOut(scene) ? scene.swap.lift : 0;
    }

    /** Each traveller's delay. Those that go the same way go together, and the groups set out in turn. */
    stagger() {
        /** @type {Map<string, {x: number, y: number, group: number[]}>} */
        const byWay = new Map();
        for (const who of new Set([...this.from.places.keys(), ...this.to.places.keys()])) {
            const x = rounded(this.way(who).x);
            const y = rounded(this.way(who).y);
            const turn = byWay.get(`${x} ${y}`) ?? { x, y, group: [] };
            turn.group.push(who);
            if (x !== 0 || y !== 0)
                byWay.set(`${x} ${y}`, turn);
        }
        /** @type {Map<number, number>} */
        const delays = new Map();
        if (byWay.size <= mostAtOnce || (this.from.movesInStep && this.to.movesInStep))
            return delays;
        const turns = [...byWay.values()].map((turn) => {
            const goal = this.finish(Math.min(...turn.group));
            return { ...turn, order: goal.x + goal.y };
        });
        turns.sort((a, b) => a.order - b.order || a.x - b.x || a.y - b.y);
        turns.forEach(({ group }, turn) => {
            for (const who of group)
                delays.set(who, latestStart * turn / (turns.length - 1));
        });
        return delays;
    }
}
