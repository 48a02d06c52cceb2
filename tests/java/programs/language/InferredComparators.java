import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.TreeMap;

public class InferredComparators {
    static class Row {
        final String name;
        final int score;

        Row(String name, int score) {
            this.name = name;
            this.score = score;
        }

        String getName() {
            return name;
        }

        int getScore() {
            return score;
        }

        public String toString() {
            return name + score;
        }
    }

    public static void main(String[] args) throws Exception {
        List<Row> rows = new ArrayList<>(Arrays.asList(new Row("b", 2), new Row("a", 2), new Row("cc", 1)));
        rows.sort(Comparator.comparing(Row::getName));
        System.out.println(rows);
        rows.sort(Comparator.comparingInt(Row::getScore)
                          .reversed()
                          .thenComparing(Row::getName, Comparator.reverseOrder()));
        System.out.println(rows);
        Collections.sort(rows, Comparator.comparing(r -> r.name.length()));
        System.out.println(rows);
        rows.sort(Comparator.comparing((Row r) -> r.score).thenComparing(r -> r.name));
        System.out.println(rows);
        rows.sort(Comparator.<Row>comparingDouble(r -> - r.score).thenComparingInt(r -> - r.name.charAt(0)));
        System.out.println(rows);
        rows.sort(Collections.reverseOrder(Comparator.comparing(Row::getName)));
        System.out.println(rows);
        System.out.println(Collections.max(rows, Comparator.comparing(Row::getScore)).name);
        PriorityQueue<Row> queue = new PriorityQueue<>((a, b) -> a.score - b.score);
        queue.addAll(rows);
        System.out.println(queue.peek());
        Map<String, Integer> counts =
                new TreeMap<>(Comparator.comparing(String::length).thenComparing(Comparator.naturalOrder()));
        for (String word : "bb a bb c".split(" ")) counts.merge(word, 1, Integer::sum);
        List<Map.Entry<String, Integer>> entries = new ArrayList<>(counts.entrySet());
        entries.sort(
                Map.Entry.<String, Integer>comparingByValue().reversed().thenComparing(Map.Entry.comparingByKey()));
        System.out.println(entries);
        entries.sort(Map.Entry.comparingByValue(Comparator.reverseOrder()));
        System.out.println(entries);
        entries.sort(Comparator.comparing(Map.Entry::getKey));
        System.out.println(entries);
        entries.sort(Collections.reverseOrder(Map.Entry.comparingByKey()));
        System.out.println(entries);
    }
}
