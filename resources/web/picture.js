import { byId } from './dom.js';
import { between } from './motion.js';
import { paintMarks } from './painter.js';
import { sceneOf, unwind } from './reel.js';
import { Kind } from './types.js';

/** @import { Reader } from './reader.js' */
/** @import { Hotspot, Mark, Scene } from './types.js' */

const leastSwipe = 50;
/** How far from a small card a finger may land, in pixels of the scene. */
const fingerReach = 10;

/**
 * Puts a halo behind the cards of a record, and lets none of them be faint.
 * @param {Scene} scene
 * @param {number[]} lineage
 * @param {string} color As #rrggbb.
 */
function highlight(scene, lineage, color) {
    const fill = [...[1, 3, 5].map((start) => parseInt(color.slice(start, start + 2), 16)), 1];
    const unmarked = new Set(lineage);
    scene.marks = scene.marks.flatMap((mark) => {
        if (!lineage.includes(mark.traveller))
            return [mark];
        /** @type {Mark} */
        const bright = { ...mark, opacity: 1 };
        if (mark.kind !== Kind.box || !unmarked.delete(mark.traveller))
            return [bright];
        const points = mark.points.map((number, index) => number + (index < 2 ? -4 : 4));
        return [{ ...bright, id: -1 - mark.traveller, points, fill, stroke: null, radius: mark.radius + 3 }, bright];
    });
}

/** The canvas: it paints the player's moment, and passes on clicks, taps and swipes. */
export class PictureView {
    /** @param {Reader} reader */
    constructor(reader) {
        this.reader = reader;
        this.canvas = byId('picture', HTMLCanvasElement);
        this.shape = 0;
        /** @type {{reel?: number[][], frames: number[][]}} */
        this.unwound = { frames: [] };
        /** The scenes of the present move. @type {Map<number, Scene>} */
        this.scenes = new Map();

        reader.addEventListener('setup', () => this.scenes.clear());
        reader.addEventListener('stop', () => {
            this.scenes.clear();
            this.paint();
        });
        reader.addEventListener('motion', () => this.paint());
        const upright = matchMedia('(max-width: 599px)');
        upright.addEventListener('change', () => this.setShape(Number(upright.matches)));
        this.setShape(Number(upright.matches));
        new ResizeObserver(() => this.paint()).observe(this.canvas);
        this.listenToPointer();
    }

    get size() {
        return this.reader.page.shapes[this.shape];
    }

    /** @param {number} shape */
    setShape(shape) {
        this.shape = shape;
        this.scenes.clear();
        document.body.classList.toggle('upright', shape === 1);
        document.body.style.setProperty('--ratio', String(this.size[0] / this.size[1]));
    }

    /** @param {number} frame */
    scene(frame) {
        const { edition, run, page, isDark, followed } = this.reader;
        const reel = edition.reels[this.shape];
        if (reel !== this.unwound.reel)
            this.unwound = { reel, frames: unwind(reel) };
        let scene = this.scenes.get(frame);
        if (!scene) {
            scene = sceneOf(this.unwound.frames[frame], run.table, isDark);
            if (followed >= 0)
                highlight(scene, run.records[followed].lineage, page.themes[Number(isDark)].highlight);
            this.scenes.set(frame, scene);
        }
        return scene;
    }

    paint() {
        const [width, height] = this.size;
        const pixels = Math.round(this.canvas.clientWidth * devicePixelRatio);
        const context = this.canvas.getContext('2d');
        if (!context || pixels === 0)
            return;
        if (this.canvas.width !== pixels || this.canvas.height !== Math.round(pixels * height / width)) {
            this.canvas.width = pixels;
            this.canvas.height = Math.round(pixels * height / width);
        }
        context.setTransform(pixels / width, 0, 0, pixels / width, 0, 0);
        context.clearRect(0, 0, width + 1, height + 1);
        const { from, to, progress } = this.reader.player.hop;
        paintMarks(context, between(this.scene(from), this.scene(to), progress), this.reader.language);
    }

    /**
     * The topmost hotspot under the pointer that `answers`.
     * @param {MouseEvent} event
     * @param {(spot: Hotspot) => boolean} answers
     * @param {number} [reach]
     */
    hotspotAt(event, answers, reach = 0) {
        const box = this.canvas.getBoundingClientRect();
        const x = (event.clientX - box.left) * this.size[0] / box.width;
        const y = (event.clientY - box.top) * this.size[0] / box.width;
        return this.scene(this.reader.player.hop.to).hotspots.filter(answers)
            .filter(({ points: [left, top, right, bottom] }) =>
                x >= left - reach && x <= right + reach && y >= top - reach && y <= bottom + reach)
            .pop();
    }

    listenToPointer() {
        const { canvas, reader } = this;
        /** @param {Hotspot} spot */
        const isClickable = (spot) => spot.record >= 0 || (!reader.isLocked && (spot.step >= 0 || spot.job >= 0));
        canvas.addEventListener('pointermove', (event) => {
            canvas.style.cursor = this.hotspotAt(event, isClickable) ? 'pointer' : '';
            canvas.title = this.hotspotAt(event, (spot) => spot.tooltip !== '')?.tooltip ?? '';
        });
        /** @type {PointerEvent | undefined} */
        let down;
        canvas.addEventListener('pointerdown', (event) => {
            // A second finger makes it a pinch.
            down = event.isPrimary && event.button === 0 ? event : undefined;
        });
        canvas.addEventListener('pointerup', (event) => {
            if (!down)
                return;
            const across = event.clientX - down.clientX;
            const distance = Math.hypot(across, event.clientY - down.clientY);
            down = undefined;
            const reach = event.pointerType === 'touch' ? fingerReach : 0;
            const spot = this.hotspotAt(event, isClickable) ?? this.hotspotAt(event, isClickable, reach);
            if (Math.abs(across) >= Math.max(leastSwipe, 0.8 * distance))
                reader.player.step(across < 0 ? 1 : -1);
            else if (spot && distance < leastSwipe / 3)
                this.open(spot);
        });
    }

    /** @param {Hotspot} spot */
    open({ step, job, record }) {
        if (step >= 0)
            this.reader.jumpTo(step);
        else if (job >= 0)
            this.reader.showRun(this.reader.chain[job]);
        else
            this.reader.follow(record);
    }
}
