package java.util.regex;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns a regular expression into steps, by recursive descent: alternatives, sequences, repetitions, atoms. */
final class PatternParser extends PatternReader {
    private static final String FLAG_LETTERS = "dixm?sucU";

    /** For each group, the first of the two slots that hold its start and end. Group 0 is the whole match. */
    private final List<Integer> groupSlots = new ArrayList<>();
    final Map<String, Integer> groupNames = new HashMap<>();
    int groupCount;
    int slotCount;
    private final int unitsPerCharacter;

    PatternParser(String regex, int flags) {
        super(regex, flags);
        unitsPerCharacter = regex.codePointCount(0, regex.length()) < regex.length() ? 2 : 1;
        slotsOf(0);
    }

    int[] parse() {
        checkFlags();
        Fragment whole = takeAlternatives();
        if (peek() != END)
            throw error("Unmatched closing ')'");
        return Fragment.join(whole.code, new int[] {Fragment.END});
    }

    /** A reference can come before its group. */
    int slotsOf(int group) {
        while (groupSlots.size() <= group)
            groupSlots.add(newSlots(2));
        return groupSlots.get(group);
    }

    private int newSlots(int count) { return (slotCount += count) - count; }

    private void checkFlags() {
        if (has(Pattern.CANON_EQ | Pattern.UNICODE_CHARACTER_CLASS))
            refuse();
    }

    private Fragment takeAlternatives() {
        List<Fragment> alternatives = new ArrayList<>();
        do {
            alternatives.add(takeSequence());
        } while (takes('|'));
        Fragment all = alternatives.remove(alternatives.size() - 1);
        for (int i = alternatives.size() - 1; i >= 0; i--)
            all = alternatives.get(i).or(all);
        return all;
    }

    private Fragment takeSequence() {
        Fragment sequence = Fragment.empty();
        while (peek() != END && peek() != '|' && peek() != ')') {
            Fragment atom = takeAtom();
            if (atom != null)
                sequence = sequence.then(takeRepetition(atom));
        }
        return sequence;
    }

    private Fragment takeRepetition(Fragment atom) {
        int least = 0;
        int most = Fragment.ENDLESS;
        if (takes('?')) {
            most = 1;
        } else if (takes('+')) {
            least = 1;
        } else if (takes('{')) {
            if (!isDigit(ahead(0))) {
                at++;
                throw error("Illegal repetition");
            }
            least = takeCount();
            most = !takes(',') ? least : peek() == '}' ? most : takeCount();
            if (take() != '}')
                throw error("Unclosed counted closure");
            if (most < least)
                throw error("Illegal repetition range");
        } else if (!takes('*')) {
            return atom;
        }
        if (takes('+'))
            return atom.atomic().repeated(least, most, false, newSlots(2)).atomic();
        return atom.repeated(least, most, takes('?'), newSlots(2));
    }

    private int takeCount() {
        long count = 0;
        while (isDigit(peek())) {
            if ((count = count * 10 + take() - '0') > Integer.MAX_VALUE)
                throw error("Illegal repetition range");
        }
        return (int) count;
    }

    /** Null for a group that only sets flags. */
    private Fragment takeAtom() {
        switch (peek()) {
            case '(':
                at++;
                return takeGroup();
            case '[':
                at++;
                return Fragment.oneOf(takeClass());
            case '.':
                at++;
                return Fragment.oneOf(CharacterSet.dot(flags));
            case '^': case '$':
                return Fragment.anchor(take(), flags);
            case '?': case '*': case '+':
                throw error("Dangling meta character '" + (char) take() + "'");
            case '{':
                return Fragment.empty();
            case '\\':
                Fragment escape = takeEscape();
                if (escape != null)
                    return escape;
        }
        int c = takeCharacter();
        return Fragment.oneOf(range(c, c));
    }

    /** Null, with nothing taken, if it stands for one character. */
    private Fragment takeEscape() {
        int[] set = takeSetEscape();
        if (set != null)
            return Fragment.oneOf(set);
        int letter = ahead(1);
        at += 2;
        if (letter >= '1' && letter <= '9') {
            int group = letter - '0';
            while (isDigit(peek()) && group * 10 + peek() - '0' <= groupCount)
                group = group * 10 + take() - '0';
            return Fragment.again(slotsOf(group), flags);
        }
        switch (letter) {
            case 'A': return Fragment.anchor('^', 0);
            case 'Z': return Fragment.anchor('$', flags & Pattern.UNIX_LINES);
            case 'z': case 'G': case 'b': case 'B': return Fragment.anchor(letter, flags);
            case 'R':
                Fragment both = Fragment.oneOf(range('\r', '\r')).then(Fragment.oneOf(range('\n', '\n')));
                return both.or(Fragment.oneOf(CharacterSet.ofEscape('v')));
            case 'k':
                if (take() != '<')
                    throw error("\\k is not followed by '<' for named capturing group");
                String name = takeName();
                if (!groupNames.containsKey(name))
                    throw error("named capturing group <" + name + "> does not exist");
                return Fragment.again(slotsOf(groupNames.get(name)), flags);
        }
        at -= 2;
        return null;
    }

    private String takeName() {
        StringBuilder name = new StringBuilder();
        int c = take();
        if (!isLetter(c))
            throw error("capturing group name does not start with a Latin letter");
        for (; isLetter(c) || isDigit(c); c = take())
            name.append((char) c);
        if (c != '>')
            throw error("named capturing group is missing trailing '>'");
        return name.toString();
    }

    /** After an opening round bracket. */
    private Fragment takeGroup() {
        int outerFlags = flags;
        goDeeper(1);
        Fragment group = takes('?') ? takeSpecialGroup() : takeCapture();
        goDeeper(-1);
        if (group == null)
            return null;
        if (take() != ')')
            throw error("Unclosed group");
        flags = outerFlags;
        return group;
    }

    private Fragment takeCapture() {
        int slots = slotsOf(++groupCount);
        return takeAlternatives().captured(newSlots(1), slots);
    }

    private Fragment takeSpecialGroup() {
        switch (take()) {
            case '>': return takeAlternatives().atomic();
            case '=': return takeAlternatives().look(Fragment.AHEAD, 1);
            case '!': return takeAlternatives().look(Fragment.NOT_AHEAD, 1);
            case '$': case '@': throw error("Unknown group type");
            case '<':
                if (peek() == '=' || peek() == '!')
                    return takeLookBehind(take() == '=' ? Fragment.BEHIND : Fragment.NOT_BEHIND);
                String name = takeName();
                if (groupNames.put(name, groupCount + 1) != null)
                    throw error("Named capturing group <" + name + "> is already defined");
                return takeCapture();
        }
        at--;
        flags |= takeFlags();
        checkFlags();
        if (takes('-'))
            flags &= ~takeFlags();
        if (takes(')'))
            return null;
        if (take() != ':')
            throw error("Unknown inline modifier");
        return takeAlternatives().grouped();
    }

    /** A flag's bit is its letter's place in FLAG_LETTERS. */
    private int takeFlags() {
        int bits = 0;
        while (isLetter(peek()) && FLAG_LETTERS.indexOf(peek()) >= 0)
            bits |= 1 << FLAG_LETTERS.indexOf(take());
        return bits;
    }

    private Fragment takeLookBehind(int kind) {
        Fragment body = takeAlternatives();
        if (body.longest == Fragment.UNKNOWN)
            throw error("Look-behind group does not have an obvious maximum length");
        // Java's sum overflows here, and what it then matches follows no rule.
        if (body.longest > Fragment.ENDLESS)
            refuse();
        return body.look(kind, unitsPerCharacter);
    }
}
