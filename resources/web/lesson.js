import { byId, make, paragraphsOf } from './dom.js';

/** @import { Reader } from './reader.js' */
/** @import { LessonData, LessonPage, Prediction, Versions } from './types.js' */

/**
 * As isSameAnswer in core/lesson/rehearsal.h.
 * @param {string} typed
 * @param {string} answer
 * @param {string} countedAnswer
 */
export function isSameAnswer(typed, answer, countedAnswer) {
    /** @param {string} text */
    const plain = (text) => text.normalize('NFKC').toLowerCase().trim().replace(/\s+/g, ' ').replaceAll(', ', ',');
    return plain(typed) === plain(answer) || new RegExp(countedAnswer).exec(plain(typed))?.[1] === plain(answer);
}

/** A lesson's pages, each a turn of predict, watch, explain, and then the text of its task. */
export class LessonView {
    /**
     * @param {Reader} reader
     * @param {LessonData} lesson
     */
    constructor(reader, lesson) {
        this.reader = reader;
        this.lesson = lesson;
        this.place = 0;
        /** A prediction is the number of a choice, or what was typed. */
        this.visits = lesson.pages.map(() => ({ prediction: '', hasArrived: false }));
        this.panel = byId('lesson');
        this.panel.hidden = false;
        this.counted = make('p', { id: 'counted' });
        reader.addEventListener('setup', () => this.show());
        reader.addEventListener('stop', () => this.followPlayer());
        reader.addEventListener('motion', () => this.followPlayer());
    }

    /** @returns {LessonPage | undefined} None at the task. */
    get page() {
        return this.lesson.pages[this.place];
    }

    /** @param {number} place */
    async goTo(place) {
        const { reader } = this;
        const page = this.lesson.pages[place];
        const run = page ? page.run : this.lesson.task?.run;
        const isDone = page && this.visits[place].hasArrived;
        await reader.showRun(run ?? reader.runNumber, {
            grain: page?.track ?? 0,
            findStop: (stops) => (isDone ? stops.length - 1 : 0),
            prepare: () => {
                this.place = place;
                reader.passage = page?.track ?? -1;
                reader.followed = page?.followed ?? -1;
                reader.isLocked = page ? Boolean(page.prediction) && !isDone : run === undefined;
                byId('stage').hidden = run === undefined;
            },
        });
    }

    followPlayer() {
        const { player, passage } = this.reader;
        const visit = this.visits[this.place];
        this.counted.textContent = visit?.hasArrived ? '' : player.stop.counted ?? '';
        const isAtEnd = player.place.track === passage && player.place.index === player.tracks[passage].length - 1;
        if (!visit || visit.hasArrived || !isAtEnd || player.progress < 1)
            return;
        visit.hasArrived = true;
        this.reader.isLocked = false;
        player.isPlaying = false;
        this.reader.tell('setup');
        this.offerExplanation();
    }

    /** On a phone the picture has taken the screen. It stays, with a button that leads back to the text. */
    offerExplanation() {
        const answer = this.panel.querySelector('#verdict, #explanation:not([hidden])');
        if (!answer || answer.getBoundingClientRect().top >= 0)
            return;
        const button = this.button('toExplanation', () => answer.scrollIntoView(), { className: 'primary' });
        this.panel.append(button);
        const observer = new IntersectionObserver((entries) => {
            if (entries.some((entry) => entry.intersectionRatio > 0.9)) {
                button.remove();
                observer.disconnect();
            }
        }, { threshold: 0.95 });
        observer.observe(answer);
    }

    /** @param {number} place */
    isRight(place) {
        const { prediction } = this.lesson.pages[place];
        const given = this.visits[place].prediction;
        if (!prediction || given === '')
            return false;
        return prediction.choices.length > 0 ? Number(given) === prediction.rightChoice
            : isSameAnswer(given, prediction.answer, this.lesson.countedAnswer);
    }

    /**
     * @param {string} id
     * @param {Versions | string} text
     */
    prose(id, text) {
        const paragraphs = paragraphsOf(typeof text === 'string' ? text : text[this.reader.language]);
        return make('div', { id, hidden: paragraphs.length === 0 }, ...paragraphs);
    }

    /**
     * @param {string} id Also the name of its text.
     * @param {() => void} onclick
     * @param {Partial<HTMLButtonElement>} [properties]
     */
    button(id, onclick, properties = {}) {
        return make('button', { id, onclick, ...properties }, this.reader.word(id));
    }

    /** @param {Prediction} prediction */
    answersView({ choices }) {
        const visit = this.visits[this.place];
        if (choices.length === 0) {
            const label = this.reader.word('prediction');
            const typed = make('input', {
                id: 'typed', type: 'text', maxLength: 200, autocomplete: 'off', value: visit.prediction,
                placeholder: label, ariaLabel: label,
            });
            typed.oninput = () => {
                visit.prediction = typed.value.trim();
            };
            typed.onkeydown = (event) => {
                if (event.key === 'Enter' && !event.isComposing)
                    this.watch();
            };
            return typed;
        }
        return make('div', { role: 'radiogroup' }, ...choices.map((choice, number) => {
            const checked = visit.prediction === String(number);
            const radio = make('input', { type: 'radio', name: 'choice', checked });
            radio.onchange = () => {
                visit.prediction = String(number);
            };
            return make('label', {}, radio, this.prose(`choice-${number}`, choice));
        }));
    }

    /** @param {Prediction} prediction */
    verdictView({ choices, rightChoice, answer }) {
        const { reader } = this;
        const given = this.visits[this.place].prediction;
        const right = choices[rightChoice]?.[reader.language] ?? answer;
        if (given === '')
            return this.prose('verdict', reader.word('answer', right));
        const said = choices[Number(given)]?.[reader.language] ?? given;
        const isRight = this.isRight(this.place);
        const text = isRight ? reader.word('right', right) : reader.word('wrong', said, right);
        const verdict = this.prose('verdict', text);
        verdict.className = isRight ? 'right' : 'wrong';
        return verdict;
    }

    watch() {
        const { player, passage } = this.reader;
        if (player.grain !== passage)
            player.setGrain(passage);
        if (document.activeElement instanceof HTMLElement)
            document.activeElement.blur();
        byId('stage').scrollIntoView({ block: 'nearest' });
        player.play();
        // The button is pressed to see something move, so the first caption does not get its time.
        player.playNext();
    }

    /** @param {LessonPage} page */
    pageViews({ text, prediction, explanation, track }) {
        const { player } = this.reader;
        const { hasArrived } = this.visits[this.place];
        const views = [this.prose('text', text)];
        if (prediction) {
            views.push(this.prose('question', prediction.question));
            views.push(hasArrived ? this.verdictView(prediction) : this.answersView(prediction));
        }
        const skip = () => {
            player.grain = track;
            player.scrubTo(player.stops.length - 1);
        };
        const hasWay = player.tracks[track].length > 1;
        const buttons = make('div', { className: 'row', hidden: !hasWay },
            this.button('watch', () => this.watch(), { className: hasArrived ? '' : 'primary' }),
            this.button('skip', skip, { hidden: hasArrived }));
        return [...views, this.counted, this.prose('explanation', hasArrived ? explanation : ''), buttons];
    }

    /** @param {NonNullable<LessonData['task']>} task */
    taskViews({ text, hints }) {
        const { reader } = this;
        return [
            this.prose('text', text),
            ...hints.map((hint, number) => make('details', {},
                make('summary', {}, reader.word('hint', number + 1)), this.prose(`hint-${number}`, hint))),
            make('p', { className: 'quiet' }, reader.word('taskNeedsApp')),
        ];
    }

    show() {
        const { reader, lesson, page, place } = this;
        const last = lesson.pages.length - (lesson.task ? 0 : 1);
        const hasArrived = this.visits[place]?.hasArrived ?? true;
        const heading = make('div', { className: 'row' },
            make('span', {}, page ? reader.word('pageOf', place + 1, lesson.pages.length) : reader.word('task')),
            this.button('previousPage', () => this.goTo(place - 1), { disabled: place === 0 }),
            this.button('nextPage', () => this.goTo(place + 1),
                { disabled: place === last, className: hasArrived && place < last ? 'primary' : '' }));
        const summary = this.prose('summary', place === 0 ? lesson.summary : '');
        summary.className = 'quiet';
        const asked = [...lesson.pages.keys()].filter((number) => lesson.pages[number].prediction);
        const right = asked.filter((number) => this.visits[number].hasArrived && this.isRight(number));
        const hasScore = place === last && hasArrived && asked.length > 0;
        const score = hasScore ? reader.word('score', right.length, asked.length) : '';
        const body = page ? this.pageViews(page) : lesson.task ? this.taskViews(lesson.task) : [];
        this.panel.replaceChildren(heading, summary, ...body, make('p', { id: 'score' }, score));
    }
}
