import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

public class InferredStreams {
    public static void main(String[] args) throws Exception {
        List<String> words = Arrays.asList("pear", "fig", "plum", "fig", "apple");
        System.out.println(words.stream()
                                   .map(String::length)
                                   .filter(n -> n > 3)
                                   .map(n -> n * 1.5)
                                   .collect(Collectors.toList())
                                   .get(0)
                                   .intValue());
        Map<Integer, List<String>> byLength = words.stream().collect(Collectors.groupingBy(String::length));
        System.out.println(byLength);
        Map<String, Long> counts =
                words.stream().collect(Collectors.groupingBy(Function.identity(), TreeMap::new, Collectors.counting()));
        System.out.println(counts);
        System.out.println(
                words.stream()
                        .collect(Collectors.groupingBy(
                                w -> w.charAt(0), Collectors.mapping(w -> w.toUpperCase(), Collectors.joining("+"))))
                        .get('p')
                        .length());
        Map<String, Long> top = counts.entrySet()
                                        .stream()
                                        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                                        .limit(2)
                                        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue,
                                                (a, b) -> a, LinkedHashMap::new));
        System.out.println(top);
        System.out.println(words.stream()
                                   .flatMap(w -> Arrays.stream(w.split("")))
                                   .distinct()
                                   .sorted()
                                   .collect(Collectors.joining()));
        System.out.println(words.stream().mapToInt(String::length).average().orElse(0));
        System.out.println(words.stream().reduce(0, (n, w) -> n + w.length(), Integer::sum) + 1);
        String[] array = words.stream().toArray(String[] ::new);
        System.out.println(array.length);
        System.out.println(IntStream.range(0, 3)
                                   .mapToObj(i -> new int[] {i, i * i})
                                   .max(Comparator.comparingInt(p -> p[1]))
                                   .get()[1]);
        TreeSet<String> set = words.stream().collect(Collectors.toCollection(TreeSet::new));
        System.out.println(set.first());
        System.out.println(byLength.values().stream().flatMap(List::stream).count());
        int groups = words.stream().collect(Collectors.collectingAndThen(Collectors.toSet(), Set::size));
        System.out.println(groups);
        System.out.println(
                Optional.of("x").map(s -> s + s).flatMap(s -> Optional.of(s.length())).orElseGet(() -> 0) * 2);
        List<String> copy = words.stream().collect(ArrayList::new, ArrayList::add, ArrayList::addAll);
        System.out.println(copy);
        Map<String, List<Integer>> index = new HashMap<>();
        index.computeIfAbsent("k", k -> new ArrayList<>()).add(1);
        System.out.println(index);
    }
}
