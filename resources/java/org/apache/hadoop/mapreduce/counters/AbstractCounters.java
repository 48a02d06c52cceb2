package org.apache.hadoop.mapreduce.counters;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.mapreduce.Counter;

/** Groups of counters: Hadoop's first, and then the program's own by name. Asking for one that is missing makes it. */
public abstract class AbstractCounters<C extends Counter, G extends CounterGroupBase<C>> implements Iterable<G> {
    private static final int MOST_COUNTERS = 120;
    private static final int MOST_GROUPS = 50;
    private static final int LONGEST_NAME = 128;

    private final Map<String, G> groups = new HashMap<>();
    private int ownCounters;

    protected abstract G newGroup(String name);

    void admitCounter() {
        if (++ownCounters > MOST_COUNTERS)
            throw new LimitExceededException("Too many counters: " + ownCounters + " max=" + MOST_COUNTERS);
    }

    public G getGroup(String name) {
        G group = groups.get(name);
        if (group != null)
            return group;
        if (name.equals("org.apache.hadoop.mapred.Task$Counter"))
            return getGroup(AbstractCounterGroup.FRAMEWORK);
        if (name.length() > LONGEST_NAME)
            return getGroup(name.substring(0, LONGEST_NAME - 1));
        int own = groups.size() + (groups.containsKey(AbstractCounterGroup.FRAMEWORK) ? 0 : 1);
        if (own > MOST_GROUPS && !name.equals(AbstractCounterGroup.FRAMEWORK))
            throw new LimitExceededException("Too many counter groups: " + own + " max=" + MOST_GROUPS);
        group = newGroup(name);
        groups.put(name, group);
        return group;
    }

    public C findCounter(String group, String name) {
        return getGroup(group).findCounter(name);
    }

    public C findCounter(Enum<?> name) {
        return findCounter(name.getDeclaringClass().getName(), name.name());
    }

    public Iterable<String> getGroupNames() {
        List<String> names = new ArrayList<>(groups.keySet());
        names.sort(null);
        if (names.remove(AbstractCounterGroup.FRAMEWORK))
            names.add(0, AbstractCounterGroup.FRAMEWORK);
        return names;
    }

    private List<G> toList() {
        List<G> all = new ArrayList<>();
        for (String name : getGroupNames())
            all.add(groups.get(name));
        return all;
    }

    @Override
    public Iterator<G> iterator() {
        return toList().iterator();
    }

    public int countCounters() {
        int count = 0;
        for (G group : this)
            count += group.size();
        return count;
    }

    public void incrAllCounters(AbstractCounters<C, G> other) {
        for (G group : other)
            getGroup(group.getName()).incrAllCounters(group);
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder("Counters: " + countCounters());
        for (G group : this) {
            text.append("\n\t" + group.getDisplayName());
            for (Counter counter : group)
                text.append("\n\t\t" + counter.getDisplayName() + "=" + counter.getValue());
        }
        return text.toString();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof AbstractCounters && ((AbstractCounters<?, ?>) other).toList().equals(toList());
    }

    @Override
    public int hashCode() {
        return groups.hashCode();
    }
}
