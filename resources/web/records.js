// The path of the record that is followed, and the job's output.

import { byId, make, setLabel } from './dom.js';

/** @import { Reader } from './reader.js' */
/** @import { Edition } from './types.js' */

/** @param {Reader} reader */
export function installFollowBar(reader) {
    const bar = byId('follow');
    const next = make('button', { id: 'next-of-record', className: 'link', onclick: () => reader.stepWithFollowed() });
    const close = make('button', { id: 'stop-following', className: 'link', onclick: () => reader.follow(-1) }, '✕');
    const path = make('span', {});
    bar.append(make('span', { className: 'actions' }, next, close), path);
    reader.addEventListener('stop', () => {
        const record = reader.run.records[reader.followed];
        bar.hidden = !record;
        if (!record)
            return;
        const now = reader.player.stop.step;
        // While a question is open, the rest of the path may be its answer.
        const places = record.path.filter(([, step]) => !reader.isLocked || step <= now).map(([waypoint, step]) =>
            make('button', { className: step > now ? 'link ahead' : 'link', onclick: () => reader.jumpTo(step) },
                reader.edition.waypoints[waypoint]));
        path.replaceChildren(make('mark', {}, record.key), ' ', ...places.flatMap((place) => ['→', place]).slice(1));
        next.textContent = reader.word('nextOfRecord');
        next.disabled = reader.nextStepOfFollowed === undefined;
        setLabel(close, reader.word('stopFollowing'));
    });
}

/**
 * @param {Reader} reader
 * @param {Edition['files'][number]} file
 */
function fileView(reader, { name, lines, leftOut }) {
    const list = make('div', { className: 'lines' });
    for (const [text, record] of lines) {
        const line = list.appendChild(make('div', {}, text));
        if (record >= 0) {
            line.dataset.record = String(record);
            line.onclick = () => reader.follow(record);
        }
    }
    const note = leftOut > 0 ? reader.word('leftOut', leftOut) : lines.length === 0 ? reader.word('empty') : '';
    return make('div', { className: 'file' }, make('h3', {}, name), list, make('p', {}, note));
}

/** @param {Reader} reader */
export function installOutput(reader) {
    /** @type {Edition | undefined} */
    let shown;
    reader.addEventListener('setup', () => {
        const { edition } = reader;
        byId('output').hidden = reader.isLocked || edition.files.length === 0;
        byId('notes').hidden = reader.isLocked;
        if (edition !== shown) {
            byId('files').replaceChildren(...edition.files.map((file) => fileView(reader, file)));
            byId('notes').replaceChildren(...edition.notes.map((note) => make('p', {}, note)));
        }
        shown = edition;
        const lineage = reader.run.records[reader.followed]?.lineage ?? [];
        for (const line of byId('files').querySelectorAll('[data-record]'))
            line.classList.toggle('followed', lineage.includes(Number(line.getAttribute('data-record'))));
    });
}
