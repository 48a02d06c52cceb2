package shufflescope.time;

import java.time.ZoneId;

/** Lets java.time see the zone of what java.time.format has parsed. */
public interface HasZone {
    /** Null if the text and the formatter had none. */
    ZoneId zone();
}
