/**
 * Gives each reducer a range of keys, so that the part files, read in turn, are one sorted list. It always follows the
 * job's sort order. Hadoop's TotalOrderPartitioner does not: by default it places Text keys by their bytes.
 */
public class {{RangePartitioner}} extends Partitioner<{{Key}}, {{Value}}> {
    /** The least key of each reducer after the first, in sort order. */
    private static final {{Key}}[] SPLIT_POINTS = {
        {{points}}
    };

    private final WritableComparator order = {{order}};

    @Override
    public int getPartition({{Key}} key, {{Value}} value, int numPartitions) {
        int found = Arrays.binarySearch(SPLIT_POINTS, key, order::compare);
        int pointsNotAbove = found >= 0 ? found + 1 : -found - 1;
        return Math.min(pointsNotAbove, numPartitions - 1);
    }

    {{factory}}
}
