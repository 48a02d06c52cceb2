package java.util.regex;

/**
 * A part of a pattern, as steps for the native matcher. A jump counts from the start of its own step, so fragments
 * can be put together without change. A slot is an int that the matcher restores when it goes back.
 */
final class Fragment {
    /** The end of the pattern, or of the body of a LOOK. */
    static final int END = 0;
    /** set: one character. */
    private static final int ONE_OF = 1;
    /** least, most, set: as many characters as it can. */
    private static final int RUN = 2;
    /** first way, second way. */
    private static final int FORK = 3;
    private static final int JUMP = 4;
    /** slot: a group starts. */
    private static final int MARK = 5;
    /** slot of the mark, the group's two slots: it has ended. */
    private static final int CAPTURE = 6;
    /** two slots, for the number of turns and for where the latest began. */
    private static final int START_LOOP = 7;
    /** slots, least, most, whether lazy, way out. A TURN follows. */
    private static final int LOOP = 8;
    private static final int TURN = 9;
    /** letter, flags. */
    private static final int ANCHOR = 10;
    /** a group's slots, flags: the same text again. */
    private static final int AGAIN = 11;
    /** kind, shortest, longest, way on. The body follows. */
    private static final int LOOK = 12;

    static final int ATOMIC = 0, AHEAD = 1, NOT_AHEAD = 2, BEHIND = 3, NOT_BEHIND = 4;
    static final int ENDLESS = Integer.MAX_VALUE;
    /** As `longest`: Java cannot tell, and so does not look behind for it. */
    static final long UNKNOWN = Long.MAX_VALUE;

    final int[] code;
    /** How many characters it can match. */
    final long shortest;
    final long longest;
    /** Whether it is a group in which the matcher has a choice. */
    private boolean hasChoice;
    private boolean isGroup;

    private Fragment(long shortest, long longest, boolean hasChoice, int[]... code) {
        this.code = join(code);
        this.shortest = Math.min(shortest, ENDLESS);
        this.longest = longest;
        this.hasChoice = hasChoice;
    }

    static Fragment empty() { return new Fragment(0, 0, false); }
    static Fragment oneOf(int[] set) { return new Fragment(1, 1, false, step(ONE_OF), set); }
    static Fragment anchor(int letter, int flags) { return new Fragment(0, 0, false, step(ANCHOR, letter, flags)); }
    static Fragment again(int slots, int flags) { return new Fragment(0, UNKNOWN, false, step(AGAIN, slots, flags)); }

    Fragment then(Fragment next) {
        long both = longest == UNKNOWN || next.longest == UNKNOWN ? UNKNOWN : longest + next.longest;
        return new Fragment(shortest + next.shortest, both, hasChoice || next.hasChoice, code, next.code);
    }

    Fragment or(Fragment other) {
        return new Fragment(Math.min(shortest, other.shortest), Math.max(longest, other.longest), true,
                step(FORK, 3, code.length + 5), code, step(JUMP, other.code.length + 2), other.code);
    }

    Fragment grouped() {
        Fragment group = then(empty());
        group.isGroup = true;
        return group;
    }

    Fragment captured(int mark, int slots) {
        return new Fragment(shortest, longest, hasChoice, step(MARK, mark), code, step(CAPTURE, mark, slots)).grouped();
    }

    Fragment look(int kind, int unitsPerCharacter) {
        int[] head = step(LOOK, kind, (int) shortest, (int) Math.min(Math.min(longest, ENDLESS) * unitsPerCharacter, ENDLESS), code.length + 6);
        boolean moves = kind == ATOMIC;
        return new Fragment(moves ? shortest : 0, moves ? longest : 0, moves && hasChoice, head, code, step(END));
    }

    Fragment atomic() { return look(ATOMIC, 1); }

    Fragment repeated(int least, int most, boolean isLazy, int slots) {
        if (least == 0 && most == 1)
            return isLazy ? empty().or(this) : or(empty());
        boolean isUnknown = longest > ENDLESS || isGroup && hasChoice;
        long all = isUnknown ? UNKNOWN : Math.min(longest * most, 2L * ENDLESS);
        int[] steps;
        if (!isLazy && code.length > 0 && code[0] == ONE_OF && code.length == 1 + code[2]) {
            steps = join(step(RUN, least), code);
            steps[2] = most;
        } else {
            steps = join(step(START_LOOP, slots), step(LOOP, slots, least, most, isLazy ? 1 : 0, code.length + 10),
                    step(TURN, slots), code, step(JUMP, -code.length - 8));
        }
        return new Fragment(shortest * least, all, hasChoice || least != most, steps);
    }

    private static int[] step(int... words) { return words; }

    static int[] join(int[]... parts) {
        int length = 0;
        for (int[] part : parts)
            length += part.length;
        int[] all = new int[length];
        length = 0;
        for (int[] part : parts) {
            System.arraycopy(part, 0, all, length, part.length);
            length += part.length;
        }
        return all;
    }
}
