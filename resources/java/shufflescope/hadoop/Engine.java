package shufflescope.hadoop;

/**
 * The calls into the native engine: see core/project/engine_natives.h. The driver describes a job and has its tasks
 * run. For each task the engine then calls Task, which comes back here for every record.
 */
public final class Engine {
    private Engine() {
    }

    // The driver's side.

    /** Remembers the user's line on which a class was chosen for a setting. */
    public static native void noteChoice(String setting, String className);

    /** Lets the host bind those of a job's input paths that are not there. Gives PathBinder::inputByOwnName. */
    static native String needInput(String[] paths);

    /** Whether one of the user's classes gives that class a method of that name. */
    static native boolean overrides(String className, String method);

    static native boolean isOwn(String className);

    /** The number of the next job, from 1. It stops the program if there have been too many. */
    static native int nextJobNumber();

    /** The user's own choice in place of the driver's, or else `configured`. */
    static native int reducers(int configured);

    /** 0 unless the user wants splits cut into tasks of so many records. */
    static native long recordsPerMap();

    /** Hadoop sends the settings as XML, and throws if one holds a control character, such as Hive's separator. */
    static native void requireXmlText(String[] settings);

    /** Tells the user that the byte counters are those of a job that does not compress its map output. */
    static native void noteMapOutputCompression();

    /** Tells the user that a task has done what works on a cluster and fails in the local runner. */
    static native void noteCacheFileOpenedByUri();

    static native void beginJob(String name, String[] inputs, String output, int reducers, int bufferMegabytes,
            double spillPercent, int mergeFactor);

    /** `role` is a ConfiguredClass::Role. */
    static native void addClass(int role, String setting, String className);

    /** `end` is a Split::End. */
    static native void addSplit(byte[] stored, String file, long length, String mapperClass, long start, int end,
            long limit, long blockBytes);

    /** Runs every task with these settings, which are names and values in turn. False if one has failed. */
    static native boolean runTasks(String[] settings);

    static native void failJob(Throwable cause);

    /** Gives the counters, as group, name and value in turn. */
    static native String[] endJob();

    /** Tells whoever looks for mistakes of something that may be one. `cause` may be null. */
    static native void notice(String what, String[] details, Throwable cause);

    // A task's side.

    /** Counts a record of the input. */
    static native void countRow(long bytesRead);

    /** For a record that is read but not mapped. It stops a reader that never ends. */
    static native void passRow(long rowsSoFar, long splitLength);

    /** The row is the `count`th line of those from byte `anchor` on. `key` is as in ShownRow. */
    static native void showRow(String file, long anchor, long count, byte[] text, int length, String key);

    static native void showEndOfRows();

    /** A mapper that is watched writes a record, and the partitioner is about to be asked. */
    static native void beginRecord();

    /** A record is its key's bytes, and then its value's up to `end`. */
    static native void showRecord(byte[] record, int keyLength, int end);

    /** Counts and emits the record that the wire has written. */
    static native void emitRecord(Wire wire, Object counter, int partition, int hash);

    static native void emitCombined(byte[] record, int keyLength, int end);

    static native boolean nextGroup();

    static native boolean hasNextInGroup();

    /** Moves to the group's next record, which at first is the one that it started on. False if there is none. */
    static native boolean takeRecord(boolean isSkipped);

    /**
     * Copies the current record into `room`, or a new array if that is too small. `sizes` gets the key's and the
     * value's.
     */
    static native byte[] copyRecord(byte[] room, int[] sizes);

    static native void countOutput();

    /** As countOutput, with the line. `file` is null unless the line goes to one of MultipleOutputs' files. */
    static native void showOutput(String file, byte[] line, int length, boolean keyIsNumber, boolean valueIsNumber);

    /** Whether an export wants to see the next line of output beside its fields, to name the columns. */
    static native boolean wantsLineSample();

    /** A side that the line lacks has -1 for its end or start. The fields are as Fields.of gives them. */
    static native void sampleLine(byte[] line, int length, int keyEnd, int valueStart, byte[] separator,
            String[] keyFields, String[] valueFields);

    // Short cuts for a task that is not watched. Each does in one call what the Java would do in several. Those that
    // read or write a record also count it. See core/project/short_cut_natives.cpp.

    /** The task's nextKeyValue, if its next row is a plain line in the buffer. If it returns false, it has done nothing. */
    static native boolean takeBufferedLine(NewMapTask task);

    /** Whether the two objects are of the wire's classes. If so, it also empties the wire. */
    static native boolean emptyWireIfItTakes(Wire wire, Object key, Object value);

    /** Whether decodeRecord can stand in for the readFields of both objects. */
    static native boolean canDecode(Object key, Object value);

    /** Fills the two objects from the current record. If it returns false, their readFields has to run after all. */
    static native boolean decodeRecord(Groups groups);

    /** Adds a line of output to the batch, and says whether that is full now. */
    static native boolean addToBatch(LineBatch batch, Object key, Object value);
}
