import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

public class LibraryNames {
    /** Its methods have the names of hidden ones in the library, and must override none of them. */
    static class Counts extends HashMap<String, Integer> {
        int count = -1;

        void grew() {
            System.out.println("never");
        }

        void forget() {
            System.out.println("never");
        }

        int own() {
            return count;
        }
    }

    static class Recent extends LinkedHashMap<String, Integer> {
        void grew() {
            System.out.println("never");
        }

        protected boolean removeEldestEntry(Map.Entry<String, Integer> eldest) {
            return size() > 1;
        }
    }

    static int modCount = 7;

    static boolean matches(Object a, Object b) {
        return true;
    }

    public static void main(String[] args) throws Exception {
        Counts counts = new Counts();
        counts.put("a", 1);
        System.out.println(counts.clone() + " " + counts.size() + counts.own());
        Recent recent = new Recent();
        recent.put("a", 1);
        recent.put("b", 2);
        System.out.println(recent);
        new HashMap<String, String>() {
            { System.out.println(modCount); }
        };
        new ArrayList<String>() {
            { System.out.println(matches(1, 2)); }
        };
        System.out.println(new AbstractMap.SimpleEntry<>("k", 1).getKey().length());
    }
}
