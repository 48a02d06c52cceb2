import java.util.List;

public class NameClash {
    void add(List<String> words) {}

    void add(List<Integer> numbers) {} // error
}
