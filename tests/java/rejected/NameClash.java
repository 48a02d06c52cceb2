import java.util.List;

public class NameClash {
    void add(List<String> words) {}

    void add(List<Integer> numbers) {} // error

    public static void main(String[] args) {
        new NameClash().add(null);
    }
}
