package shufflescope.hadoop;

/** The settings by which core/findings has a copy of a job run in another way than Hadoop would run it. */
final class Checks {
    /** A reducer gets a new object for each value, and a new key object for each group. */
    static final String FRESH_OBJECTS = "shufflescope.check.fresh-objects";

    /** Each record that a map writes is read back at once: see RoundTrip. */
    static final String ROUND_TRIP = "shufflescope.check.round-trip";

    /** A mapper that throws on a row is started again on the next, up to so many times. */
    static final String BAD_ROWS = "shufflescope.check.bad-rows";

    /** A reducer gets each value with this text in the leaf of this number. */
    static final String FILLED_TEXT = "shufflescope.check.filled-text";
    static final String FILLED_LEAF = "shufflescope.check.filled-leaf";

    private Checks() {
    }
}
