// All text reaches the document through these, as text nodes. Nothing is ever parsed as HTML.

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
    const found = document.getElementById(id);
    if (!(found instanceof (type ?? HTMLElement)))
        throw new Error(`The page has no such element: ${id}`);
    return /** @type {T} */ (found);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
}

/**
 * @param {HTMLElement} element
 * @param {string} label
 */
export function setLabel(element, label) {
    element.setAttribute('aria-label', label);
    if (element.tagName === 'BUTTON')
        element.title = label;
}

/**
 * Fills a list, and hides it if there is nothing to choose.
 * @param {string} id
 * @param {[number, string][]} options
 * @param {number} chosen
 */
export function offer(id, options, chosen) {
    const select = byId(id, HTMLSelectElement);
    // A list that is open would close if it were filled anew.
    if (JSON.stringify(options) !== select.dataset.options)
        select.replaceChildren(...options.map(([value, text]) => new Option(text, String(value))));
    select.dataset.options = JSON.stringify(options);
    select.value = String(chosen);
    select.hidden = options.length < 2;
}

/**
 * @param {string} id
 * @param {(value: number) => void} choose
 */
export function whenChosen(id, choose) {
    const select = byId(id, HTMLSelectElement);
    select.addEventListener('change', () => choose(Number(select.value)));
}

/**
 * A lesson's text, which may have paragraphs, `code` and **bold**.
 * @param {string} text
 */
export function paragraphsOf(text) {
    /** @type {(piece: string) => (Node | string)[]} */
    const inline = (piece) => piece.split(/(`[^`]+`|\*\*.+?\*\*)/).map((part, index) => {
        if (index % 2 === 0)
            return part;
        return part.startsWith('`') ? make('code', {}, part.slice(1, -1)) : make('b', {}, ...inline(part.slice(2, -2)));
    });
    return text.split(/\n\s*\n/).filter((paragraph) => paragraph.trim() !== '')
        .map((paragraph) => make('p', {}, ...inline(paragraph.trim())));
}
