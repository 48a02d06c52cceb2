package java.util.stream;

import java.util.Iterator;

/** One stage of a stream. Asked for an element, it asks the stage before it for no more than it needs. */
interface Flow {
    Object END = new Object();

    /** Gives END when there are no more, and is not asked again after that. */
    Object next();

    static Flow of(Iterator<?> each) {
        return () -> each.hasNext() ? each.next() : END;
    }
}
