import { byId } from './dom.js';
import { Player } from './player.js';
import { unpack } from './reel.js';
import { grainCount } from './types.js';

/** @import { PageData, RunData, Stop } from './types.js' */

/** The nearest language to the browser's. */
function browserLanguage() {
    if (!/^zh/i.test(navigator.language))
        return 0;
    return /^zh-(hant|tw|hk|mo)/i.test(navigator.language) ? 2 : 1;
}

/** @type {(run: number) => Promise<RunData>} */
export const unpackRun = (run) => unpack(byId(`run-data-${run}`).textContent ?? '');

/**
 * What the reader has chosen. Every view follows its events: "setup" for another run, language, theme or followed
 * record, "stop" for another place of the player, and "motion" for each frame on the way.
 */
export class Reader extends EventTarget {
    /**
     * @param {PageData} page
     * @param {RunData} firstRun
     */
    constructor(page, firstRun) {
        super();
        this.page = page;
        this.language = page.language ?? browserLanguage();
        this.isDark = page.isDark ?? matchMedia('(prefers-color-scheme: dark)').matches;
        this.runNumber = 0;
        this.run = firstRun;
        this.requests = 0;
        this.followed = -1;
        /** The track of the lesson's page, or -1. */
        this.passage = -1;
        /** A question is open, so nothing beyond its passage may be seen. */
        this.isLocked = false;
        this.player = new Player({
            change: () => this.tell('stop'),
            motion: () => this.tell('motion'),
            runOff: (direction, wasPlaying) => this.goOnInChain(direction, wasPlaying),
        });
        this.player.tracks = this.edition.tracks;
        this.player.way = [this.player.stop.still, this.player.stop.still];
    }

    get edition() {
        return this.run.editions[this.language];
    }

    get variation() {
        return this.page.runs[this.runNumber].variation;
    }

    /** The numbers of the runs of the present chain. */
    get chain() {
        return [...this.page.runs.keys()].filter((run) => this.page.runs[run].variation === this.variation);
    }

    /** @param {'setup' | 'stop' | 'motion'} change */
    tell(change) {
        this.dispatchEvent(new Event(change));
        if (change === 'setup')
            this.tell('stop');
    }

    /**
     * One of the page's own texts, with its markers filled.
     * @param {string} name
     * @param {(string | number)[]} values
     */
    word(name, ...values) {
        return this.page.words[name][this.language].replace(/%(\d)/g, (_, number) => String(values[number - 1]));
    }

    /** @param {number} language */
    setLanguage(language) {
        this.language = language;
        this.player.load(this.edition.tracks, this.player.grain, this.player.place);
        this.tell('setup');
    }

    toggleTheme() {
        this.isDark = !this.isDark;
        this.tell('setup');
    }

    /** @param {number} record -1 for none. One that is followed already is let go. */
    follow(record) {
        this.followed = record === this.followed ? -1 : record;
        this.tell('setup');
    }

    /** @returns {number | undefined} */
    get nextStepOfFollowed() {
        const record = this.isLocked ? undefined : this.run.records[this.followed];
        return record?.steps.find((step) => step > this.player.stop.step);
    }

    stepWithFollowed() {
        if (this.nextStepOfFollowed !== undefined)
            this.player.goToStep(this.nextStepOfFollowed, 'step');
    }

    /** @param {number} step */
    jumpTo(step) {
        if (!this.isLocked)
            this.player.goToStep(step, 'jump');
    }

    /**
     * Resolves to false if another run was asked for meanwhile.
     * @param {number} number
     * @param {object} [start]
     * @param {number} [start.grain] By default the present one, if the run has it.
     * @param {(stops: Stop[]) => number} [start.findStop]
     * @param {() => void} [start.prepare] Called once the run is at hand, before any view sees it.
     */
    async showRun(number, { grain = this.player.grain, findStop = () => 0, prepare } = {}) {
        const request = ++this.requests;
        const run = number === this.runNumber ? this.run : await unpackRun(number);
        if (request !== this.requests)
            return false;
        Object.assign(this, { run, runNumber: number, followed: -1, passage: -1 });
        prepare?.();
        const tracks = this.edition.tracks;
        const track = grain === this.passage || (grain < grainCount && tracks[grain].length > 0) ? grain : 0;
        this.player.load(tracks, track, { track, index: findStop(tracks[track]) });
        this.tell('setup');
        return true;
    }

    /**
     * Keeps the place, so that the reader sees what the variation changes there.
     * @param {number} variation
     */
    showVariation(variation) {
        const { stop, stops, index } = this.player;
        const isAtEnd = index === stops.length - 1;
        const earlier = stops.slice(0, index).filter((other) => other.station === stop.station).length;
        /** @param {Stop[]} others */
        const findStop = (others) => {
            const alike = [...others.keys()].filter((other) => others[other].station === stop.station);
            return isAtEnd ? others.length - 1 : alike[Math.min(earlier, alike.length - 1)] ?? 0;
        };
        return this.showRun(this.page.runs.findIndex((run) => run.variation === variation), { findStop });
    }

    /**
     * @param {number} direction
     * @param {boolean} plays
     */
    async goOnInChain(direction, plays) {
        const next = this.runNumber + direction;
        if (this.player.grain >= grainCount || !this.chain.includes(next))
            return;
        if (await this.showRun(next, { findStop: (stops) => (direction > 0 ? 0 : stops.length - 1) }) && plays)
            this.player.play();
    }
}
