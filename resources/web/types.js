// What app/render/web writes, and the scenes that are made of it.

/** @typedef {string[]} Versions A text in each language. */

/**
 * @typedef {object} PageData
 * @property {Versions} title
 * @property {string[]} languages Their own names.
 * @property {number} [language]
 * @property {boolean} [isDark]
 * @property {Record<string, string>[]} themes Light and dark.
 * @property {Record<string, Versions>} words
 * @property {Versions[]} stations
 * @property {[number, number][]} shapes The size of the wide picture and of the upright one.
 * @property {string[]} variations
 * @property {{variation: number, name: Versions}[]} runs
 * @property {LessonData} [lesson]
 */

/**
 * @typedef {object} LessonData
 * @property {Versions} summary
 * @property {LessonPage[]} pages
 * @property {string} countedAnswer A pattern for a number with its unit.
 * @property {{text: Versions, hints: Versions[], run?: number}} [task]
 *
 * @typedef {object} LessonPage
 * @property {number} run
 * @property {number} track
 * @property {number} followed
 * @property {Versions} text
 * @property {Versions} explanation
 * @property {Prediction} [prediction]
 *
 * @typedef {{question: Versions, choices: Versions[], rightChoice: number, answer: string}} Prediction
 */

/**
 * @typedef {object} RunData
 * @property {ItemTable} table
 * @property {Edition[]} editions One for each language.
 * @property {{key: string, lineage: number[], path: [number, number][], steps: number[]}[]} records
 *     A path has pairs of a waypoint and its step.
 * @property {number[][]} stationSteps For each station, its first step or -1.
 *
 * @typedef {{items: number[][], styles: number[][], texts: string[]}} ItemTable
 *
 * @typedef {object} Edition
 * @property {Stop[][]} tracks One for each grain, perhaps empty, and then one for each page of a lesson.
 * @property {[string, string, string][]} captions Title, event and outcome.
 * @property {number[][][]} reels For each shape, the pieces of each frame.
 * @property {string[]} waypoints
 * @property {{name: string, lines: [string, number][], leftOut: number}[]} files A line has its record.
 * @property {string[]} notes
 *
 * @typedef {object} Stop See TrackStop in app/render/web/tracks.h. Times are in milliseconds.
 * @property {number} step
 * @property {number[]} way
 * @property {number} still
 * @property {number} travel
 * @property {number} rest
 * @property {number} caption
 * @property {number} [captionDelay]
 * @property {boolean} [fails]
 * @property {string} [counted]
 * @property {number} station
 * @property {number} stationSteps
 * @property {number} record
 */

/**
 * These follow app/scene/scene.h.
 * @typedef {{x: number, y: number}} Point
 * @typedef {number[] | null} Color Red, green and blue up to 255, and alpha up to 1. Null is not painted.
 *
 * @typedef {object} Mark
 * @property {number} kind
 * @property {number} id
 * @property {number} traveller
 * @property {number} layer
 * @property {number} opacity
 * @property {number[]} points Pairs of x and y: those of a path, or else two opposite corners.
 * @property {string} text For a path, a letter for each point: M, L, or C and two dashes for a curve.
 * @property {Color} fill
 * @property {Color} stroke
 * @property {number} strokeWidth
 * @property {number} radius
 * @property {boolean} dashed
 * @property {number} pixels
 * @property {boolean} bold
 * @property {boolean} code
 *
 * @typedef {{points: number[], tooltip: string, record: number, step: number, job: number}} Hotspot
 *
 * @typedef {object} Scene
 * @property {Mark[]} marks
 * @property {Hotspot[]} hotspots
 * @property {Map<number, Point>} places
 * @property {Map<number, Point>} docks
 * @property {{first: number, second: number, lift: number}} swap
 * @property {boolean} movesInStep
 */

export const Kind = { box: 0, text: 1, path: 2, hotspot: 3, place: 4, dock: 5, swap: 6, inStep: 7 };
export const Layer = { raisedCards: 3, passingCards: 5 };
export const grainCount = 4;
