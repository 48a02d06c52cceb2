import { installCaption, installHeader, installKeys, installTransport } from './controls.js';
import { byId } from './dom.js';
import { LessonView } from './lesson.js';
import { PictureView } from './picture.js';
import { Reader, unpackRun } from './reader.js';
import { installFollowBar, installOutput } from './records.js';
import { unpack } from './reel.js';

/** @import { PageData } from './types.js' */

async function start() {
    /** @type {PageData} */
    const page = await unpack(byId('page-data').textContent ?? '');
    const reader = new Reader(page, await unpackRun(0));
    new PictureView(reader);
    installHeader(reader);
    installCaption(reader);
    installTransport(reader);
    installKeys(reader);
    installFollowBar(reader);
    installOutput(reader);
    await (page.lesson ? new LessonView(reader, page.lesson).goTo(0) : reader.showRun(0));
    byId('advice').hidden = true;
    byId('app').hidden = false;
}

start();
