// The header, the caption, and all that moves the player.

import { byId, make, offer, setLabel, whenChosen } from './dom.js';
import { scripts } from './painter.js';
import { grainCount } from './types.js';

/** @import { Reader } from './reader.js' */

const speeds = [0.25, 0.5, 1, 2, 4];

/** @param {Reader} reader */
export function installHeader(reader) {
    const { page } = reader;
    whenChosen('language', (language) => reader.setLanguage(language));
    whenChosen('variation', (variation) => reader.showVariation(variation));
    whenChosen('job', (run) => reader.showRun(run));
    byId('theme').addEventListener('click', () => reader.toggleTheme());
    reader.addEventListener('setup', () => {
        const root = document.documentElement;
        root.lang = scripts[reader.language][0];
        root.style.colorScheme = reader.isDark ? 'dark' : 'light';
        for (const [name, color] of Object.entries(page.themes[Number(reader.isDark)]))
            root.style.setProperty(`--${name}`, color);
        document.title = byId('title').textContent = page.title[reader.language];
        for (const element of document.querySelectorAll('[data-label], [data-text]')) {
            if (element instanceof HTMLElement && element.dataset.label)
                setLabel(element, reader.word(element.dataset.label));
            else if (element instanceof HTMLElement && element.dataset.text)
                element.textContent = reader.word(element.dataset.text);
        }
        offer('language', [...page.languages.entries()], reader.language);
        offer('variation', [...page.variations.entries()], reader.variation);
        const chain = reader.isLocked ? [] : reader.chain;
        offer('job', chain.map((run) => [run, page.runs[run].name[reader.language]]), reader.runNumber);
    });
}

/** @param {Reader} reader */
export function installCaption(reader) {
    const show = () => {
        const stop = reader.player.spokenStop;
        const [title, event, outcome] = reader.edition.captions[stop.caption];
        // A screen reader could not keep up with playing.
        byId('caption').setAttribute('aria-live', reader.player.isPlaying ? 'off' : 'polite');
        setLabel(byId('picture'), title);
        if (byId('event').textContent === event && byId('outcome').textContent === outcome)
            return;
        byId('event').textContent = event;
        byId('outcome').textContent = outcome;
        byId('caption').classList.toggle('fails', stop.fails ?? false);
        byId('caption').scrollTop = 0;
    };
    reader.addEventListener('stop', show);
    reader.addEventListener('motion', show);
}

/** @param {Reader} reader */
function grainsOf(reader) {
    const held = [...Array(grainCount).keys()].filter((grain) => reader.edition.tracks[grain].length > 0);
    /** @type {[number, string][]} */
    const grains = reader.isLocked ? [] : held.map((grain) => [grain, reader.word(`grain${grain}`)]);
    if (reader.passage >= 0)
        grains.unshift([reader.passage, reader.word('passage')]);
    return grains;
}

/** @param {Reader} reader */
export function installTransport(reader) {
    const { player } = reader;
    const position = byId('position', HTMLInputElement);
    byId('back').addEventListener('click', () => player.step(-1));
    byId('forward').addEventListener('click', () => player.step(1));
    byId('play').addEventListener('click', () => (player.isPlaying ? player.pause() : player.play()));
    position.addEventListener('input', () => player.scrubTo(position.valueAsNumber));
    whenChosen('grain', (grain) => player.setGrain(grain));
    whenChosen('speed', (speed) => {
        player.speed = speed;
    });
    const phases = reader.page.stations.map((_, station) => make('button', {
        onclick: () => reader.jumpTo(reader.run.stationSteps[player.stop.stationSteps][station]),
    }));
    byId('phases').append(...phases);

    reader.addEventListener('stop', () => {
        byId('play').classList.toggle('on', player.isPlaying);
        setLabel(byId('play'), reader.word(player.isPlaying ? 'pause' : 'play'));
        position.max = String(player.stops.length - 1);
        position.value = String(player.index);
        byId('count').textContent = `${player.index + 1} / ${player.stops.length}`;
        offer('grain', grainsOf(reader), player.grain);
        offer('speed', speeds.map((speed) => [speed, `${speed}×`]), player.speed);
        phases.forEach((button, station) => {
            button.textContent = reader.page.stations[station][reader.language];
            button.disabled = reader.isLocked || reader.run.stationSteps[player.stop.stationSteps][station] < 0;
            if (station === player.stop.station)
                button.setAttribute('aria-current', 'step');
            else
                button.removeAttribute('aria-current');
        });
    });
}

/** @param {Reader} reader */
export function installKeys(reader) {
    const { player } = reader;
    /** @type {Record<string, () => void>} */
    const actions = {
        ' ': () => byId('play').click(),
        arrowright: () => player.step(1),
        arrowleft: () => player.step(-1),
        // A presenter's clicker sends these two.
        pagedown: () => player.step(1),
        pageup: () => player.step(-1),
        home: () => player.scrubTo(0),
        end: () => player.scrubTo(player.stops.length - 1),
        f: () => reader.follow(reader.followed < 0 ? player.stop.record : -1),
        n: () => reader.stepWithFollowed(),
    };
    addEventListener('keydown', (event) => {
        const action = actions[event.key.toLowerCase()];
        const ownKeys = event.key === ' ' ? 'select, button, summary, #lesson input' : '#lesson input';
        const isTaken = event.target instanceof Element && event.target.matches(ownKeys);
        if (!action || isTaken || event.ctrlKey || event.metaKey || event.altKey)
            return;
        event.preventDefault();
        action();
    });
    // After a click, Space should play, and not press that button again.
    addEventListener('click', (event) => {
        if (event.detail > 0 && document.activeElement instanceof HTMLButtonElement)
            document.activeElement.blur();
    });
}
