package shufflescope.snippets;

import java.util.Iterator;

/** The values of the group that a snippet is combining or reducing. They can be walked once. */
final class Values implements Iterable<Object>, Iterator<Object> {
    @Override
    public Iterator<Object> iterator() {
        return this;
    }

    @Override
    public native boolean hasNext();

    @Override
    public native Object next();
}
