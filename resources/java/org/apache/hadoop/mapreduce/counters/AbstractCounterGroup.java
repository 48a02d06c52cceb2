package org.apache.hadoop.mapreduce.counters;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.TaskCounter;

/** Counters by name. The program's own are listed by name, and Hadoop's as TaskCounter has them. */
public abstract class AbstractCounterGroup<T extends Counter> implements CounterGroupBase<T> {
    static final String FRAMEWORK = "org.apache.hadoop.mapreduce.TaskCounter";
    private static final int LONGEST_NAME = 64;

    private final String name;
    private final AbstractCounters<?, ?> owner;
    private final Map<String, T> counters = new HashMap<>();
    private String displayName;

    protected AbstractCounterGroup(String name, AbstractCounters<?, ?> owner) {
        this.name = name;
        this.owner = owner;
        displayName = isFramework() ? "Map-Reduce Framework" : name;
    }

    protected abstract T newCounter(String name, String displayName);

    boolean isFramework() {
        return name.equals(FRAMEWORK);
    }

    @Override
    public String getName() {
        return name;
    }

    @Override
    public String getDisplayName() {
        return displayName;
    }

    @Override
    public void setDisplayName(String displayName) {
        this.displayName = displayName;
    }

    @Override
    public int size() {
        return counters.size();
    }

    @Override
    public T findCounter(String name) {
        return findCounter(name, true);
    }

    @Override
    public T findCounter(String name, String displayName) {
        boolean isNew = findCounter(name, false) == null;
        T counter = findCounter(name, true);
        if (isNew && !isFramework())
            counter.setDisplayName(displayName);
        return counter;
    }

    @Override
    public T findCounter(String name, boolean creates) {
        if (name.length() > LONGEST_NAME)
            name = name.substring(0, LONGEST_NAME - 1);
        T counter = counters.get(name);
        if (counter != null || !creates)
            return counter;
        if (!isFramework())
            owner.admitCounter();
        counter = newCounter(name, isFramework() ? titleOf(TaskCounter.valueOf(name)) : name);
        counters.put(name, counter);
        return counter;
    }

    private static String titleOf(TaskCounter counter) {
        switch (counter) {
        case SPILLED_RECORDS:
            return "Spilled Records";
        case SHUFFLED_MAPS:
            return "Shuffled Maps ";
        case FAILED_SHUFFLE:
            return "Failed Shuffles";
        case MERGED_MAP_OUTPUTS:
            return "Merged Map outputs";
        default:
            return counter.name().charAt(0) + counter.name().substring(1).toLowerCase().replace('_', ' ');
        }
    }

    @Override
    public void incrAllCounters(CounterGroupBase<T> other) {
        for (Counter counter : other)
            findCounter(counter.getName(), counter.getDisplayName()).increment(counter.getValue());
    }

    @Override
    public Iterator<T> iterator() {
        List<T> listed = new ArrayList<>(counters.values());
        listed.sort((a, b)
                            -> isFramework()
                        ? TaskCounter.valueOf(a.getName()).compareTo(TaskCounter.valueOf(b.getName()))
                        : a.getName().compareTo(b.getName()));
        return listed.iterator();
    }

    private List<T> toList() {
        List<T> all = new ArrayList<>();
        for (T counter : this)
            all.add(counter);
        return all;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof AbstractCounterGroup && ((AbstractCounterGroup<?>) other).toList().equals(toList());
    }

    @Override
    public int hashCode() {
        return counters.hashCode();
    }
}
