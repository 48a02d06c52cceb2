import { grainCount } from './types.js';

/** @import { Stop } from './types.js' */

/** The time that cards take when the reader steps by hand, in milliseconds. */
const handStep = 550;

/** A place among the stops of a run, and the clock that moves it. */
export class Player {
    /**
     * @param {object} on
     * @param {() => void} on.change The stop, the track or the playing has changed.
     * @param {() => void} on.motion
     * @param {(direction: number, wasPlaying: boolean) => void} on.runOff It was to go past an end of its track.
     */
    constructor(on) {
        this.on = on;
        /** @type {Stop[][]} */
        this.tracks = [];
        /** The track that steps follow. */
        this.grain = 0;
        /** The present stop. After a jump it is on another track. */
        this.place = { track: 0, index: 0 };
        /** The frames of the present move, from the one that it left. @type {number[]} */
        this.way = [];
        /** The stop that the move left, while its caption stays. @type {Stop | undefined} */
        this.left = undefined;
        this.travel = 0;
        this.duration = 0;
        this.elapsed = 0;
        this.lastTime = 0;
        this.isTicking = false;
        this.isPlaying = false;
        this.speed = 1;
    }

    get stop() {
        return this.tracks[this.place.track][this.place.index];
    }

    get stops() {
        return this.tracks[this.grain];
    }

    get progress() {
        return this.elapsed >= this.travel ? 1 : this.elapsed / this.travel;
    }

    get spokenStop() {
        return this.left && this.progress < (this.stop.captionDelay ?? 0) ? this.left : this.stop;
    }

    /** The index of the last stop of the track that is not ahead. */
    get index() {
        if (this.place.track === this.grain)
            return this.place.index;
        return this.stops.filter((stop) => stop.step <= this.stop.step).length - 1;
    }

    /** The one move that is under way. */
    get hop() {
        const moves = this.way.length - 1;
        const done = Math.min(moves - 1, Math.floor(this.progress * moves));
        return { from: this.way[done], to: this.way[done + 1], progress: this.progress * moves - done };
    }

    /**
     * Rests at a stop of other tracks.
     * @param {Stop[][]} tracks
     * @param {number} grain
     * @param {{track: number, index: number}} place
     */
    load(tracks, grain, place) {
        this.tracks = tracks;
        this.grain = grain;
        this.isPlaying = false;
        this.moveTo(place, 'jump');
    }

    /** @param {number} grain */
    setGrain(grain) {
        this.grain = grain;
        if (grain >= grainCount)
            this.scrubTo(0);
        else
            this.on.change();
    }

    /**
     * @param {{track: number, index: number}} place
     * @param {'play' | 'step' | 'jump'} manner
     */
    moveTo(place, manner) {
        const stop = this.tracks[place.track][place.index];
        const isNext = manner !== 'jump' && place.track === this.place.track && place.index === this.place.index + 1;
        const isPlanned = manner === 'play' || (isNext && place.track === 0);
        const frames = !isPlanned ? [stop.still] : isNext ? stop.way : stop.way.slice(-1);
        this.way = [manner === 'jump' ? stop.still : this.way[this.way.length - 1], ...frames];
        this.left = isNext ? this.stop : undefined;
        this.place = place;
        const travel = manner === 'jump' ? 0 : isPlanned ? stop.travel : handStep;
        this.travel = matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : travel;
        this.duration = travel + stop.rest;
        this.elapsed = 0;
        this.runClock();
        this.on.change();
    }

    runClock() {
        this.lastTime = performance.now();
        if (!this.isTicking)
            requestAnimationFrame(() => this.tick());
        this.isTicking = true;
    }

    tick() {
        const wasMoving = this.progress < 1;
        this.isTicking = false;
        this.elapsed += (performance.now() - this.lastTime) * this.speed;
        if (this.isPlaying && this.elapsed >= this.duration) {
            this.playNext();
            return;
        }
        if (this.isPlaying || this.progress < 1)
            this.runClock();
        if (wasMoving)
            this.on.motion();
    }

    playNext() {
        if (this.index + 1 < this.stops.length) {
            this.moveTo({ track: this.grain, index: this.index + 1 }, 'play');
        } else {
            this.pause();
            this.on.runOff(1, true);
        }
    }

    play() {
        if (this.index + 1 === this.stops.length && this.progress >= 1)
            this.scrubTo(0);
        // The reader has had the present caption's time already, unless it has only just appeared.
        if (!this.isTicking)
            this.elapsed += (performance.now() - this.lastTime) * this.speed;
        this.isPlaying = true;
        this.runClock();
        this.on.change();
    }

    /** Cards that are on their way still arrive. */
    pause() {
        this.isPlaying = false;
        this.on.change();
    }

    /** @param {number} direction 1 or -1. */
    step(direction) {
        this.isPlaying = false;
        const isBeside = this.place.track !== this.grain && this.stops[this.index]?.step !== this.stop.step;
        const index = this.index + (direction < 0 && isBeside ? 0 : direction);
        if (this.stops[index]) {
            this.moveTo({ track: this.grain, index }, 'step');
        } else {
            this.pause();
            this.on.runOff(direction, false);
        }
    }

    /** @param {number} index */
    scrubTo(index) {
        this.isPlaying = false;
        this.moveTo({ track: this.grain, index }, 'jump');
    }

    /**
     * Goes to a step of the job or, if the page does not hold it, to the next that it does.
     * @param {number} step
     * @param {'step' | 'jump'} manner
     */
    goToStep(step, manner) {
        const track = this.tracks.slice(0, grainCount).filter((stops) => stops.length > 0).length - 1;
        const index = this.tracks[track].findIndex((stop) => stop.step >= step);
        this.isPlaying = false;
        this.moveTo({ track, index: index < 0 ? this.tracks[track].length - 1 : index }, manner);
    }
}
